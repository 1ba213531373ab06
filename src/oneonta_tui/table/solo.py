"""A table with one person at it, who may therefore undo and save."""

from contextlib import suppress
from pathlib import Path

from oneonta_tui.bots.bot import Thinking
from oneonta_tui.cards.game import View
from oneonta_tui.play.rewinding import last_choice, trick_starts
from oneonta_tui.play.seat import Unranked, Update
from oneonta_tui.play.session import Change, NewGame, Session
from oneonta_tui.play.tasks import Tasks
from oneonta_tui.storage.journal import Journal
from oneonta_tui.storage.profile import Profile
from oneonta_tui.table import fair_play, saves
from oneonta_tui.table.autosave import AutosavedTable
from oneonta_tui.table.daily.secret_deals import check_try
from oneonta_tui.table.daily.tries import DailyTry
from oneonta_tui.table.duplicate.challenges import Sheet, friend_in
from oneonta_tui.table.duplicate.comparison import SideBySide, compare
from oneonta_tui.table.news import ChallengeBegun
from oneonta_tui.table.progress.ladder import Climb
from oneonta_tui.table.refusals import RefusedError, UnconfirmedError, Why


class SoloTable(AutosavedTable):
    def __init__(
        self, session: Session, profile: Profile, tasks: Tasks, journal: Journal | None = None
    ) -> None:
        super().__init__(session, session.sit(session.seat), profile, tasks, journal)
        self._daily = None
        self._rival = None
        if session.daily:
            self._daily = DailyTry(profile, session, self.game_id, self.news)
            self._rival = self._daily.rival
        elif session.challenge:
            self._rival = friend_in(session.challenge)
            self.news.append(ChallengeBegun("A challenge: your friend had these same cards"))
        if session.daily or session.challenge:
            self.closing_question = f"Play an ordinary {self.game.game_word}?"
        self._ladder_game: NewGame | None = None
        self._compared: tuple[View, SideBySide] | None = None
        self._expert_deals = 0
        self._begin()
        if fair_play.is_guarded(profile, session):
            self.write_now()  # A first try must be there to continue, however soon the server dies.
            session.watchers.append(self._drop_stale_journal)

    @property
    def ladder_win(self) -> Climb | None:
        """If this was one of the ladder's own games, and has climbed a rung."""
        climb = self.results.climb if self.results else None
        return climb if climb and climb.ladder.rival_in(self.session.record()) else None

    @property
    def has_rival(self) -> bool:
        return self._rival is not None

    def comparison(self, view: View) -> SideBySide | None:
        deals, rival = view.deals_finished, self._rival
        if not (rival and deals) or (self._daily and len(rival.scores) < deals):
            return None
        if not self._compared or self._compared[0] != view:  # It is asked for in every frame.
            self._compared = view, compare(self.session.log, view.seat, rival, deals)
        return self._compared[1]

    def sheet(self, view: View) -> Sheet:
        if view.winners or not self._rival:
            return super().sheet(view)
        if comparison := self.comparison(view):
            return Sheet("On the same cards", comparison)
        raise RefusedError(Why.NOTHING_TO_COMPARE)

    def rematch(self) -> "SoloTable":
        new = self._ladder_game or self.session.rematch
        session = fair_play.new_session(self.profile, new, self._tasks.start)
        return SoloTable(session, self.profile, self._tasks)

    def undo(self, sure: bool = False) -> None:
        self._go_back(last_choice(self.session.log.deals[-1], self.view.seat), sure)

    def replay_deal(self, sure: bool = False) -> None:
        self._go_back(0 if self.session.log.deals[-1].moves else None, sure)

    def tricks_begun(self) -> int:
        """How many there are to replay."""
        if starts := trick_starts(self.session.log.deals[-1]):
            return len(starts)
        raise RefusedError(Why.NO_TRICK_YET)

    def replay_trick(self, number: int, sure: bool = False) -> None:
        starts = dict(enumerate(trick_starts(self.session.log.deals[-1]), 1))
        self._go_back(starts.get(number), sure)

    def check_savable(self) -> None:
        if fair_play.is_guarded(self.profile, self.session):
            raise RefusedError(Why.NO_COPIES, self.game)

    def save(self, name: str, sure: bool = False) -> Path:
        self.check_savable()
        return saves.save(self.profile.games, self.session.record(), name, sure)

    def close(self) -> None:
        with suppress(ValueError):
            self.session.watchers.remove(self._drop_stale_journal)
        super().close()

    def _drop_stale_journal(self, _: Change) -> None:
        """If the disk refuses a move, continuing from the one before would be a free undo."""
        if self._journal and not self.is_safe:
            with suppress(OSError):
                self._journal.path.unlink()

    def _go_back(self, moves: int | None, sure: bool) -> None:
        if self.view.winners:
            raise RefusedError(Why.GAME_OVER, self.game)
        if moves is None:
            raise RefusedError(Why.NOTHING_TO_UNDO, self.game)
        if not (sure or Unranked.REPLAY in self.seat.unranked):
            raise UnconfirmedError(Why.UNDO_COSTS_RANK, self.game)
        self.session.rewind(moves)

    def _take(self, update: Update) -> None:
        super()._take(update)
        if self._daily and self._rival and update.view.number > self._expert_deals:
            self._expert_deals = update.view.number
            self._think(_to_its_end(self._daily.expert.through(update.view.number)), urgent=False)

    def _finish(self) -> None:
        check_try(self.profile, self.session)
        super()._finish()
        if (climb := self.ladder_win) and (rival := climb.ladder.next):
            self._ladder_game = climb.ladder.game_against(rival)
            self.closing_question = f"Play {rival} next?"
        if self._daily:
            self._tasks.start(self._daily.finish())  # It goes on if the player leaves at once.


def _to_its_end(thinking: Thinking[object]) -> Thinking[None]:
    yield from thinking
