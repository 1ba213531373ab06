"""A table with one person at it, who may therefore undo and save."""

from pathlib import Path

from oneonta_tui.play.rewinding import last_choice, trick_starts
from oneonta_tui.play.seat import Unranked
from oneonta_tui.play.session import NewGame, Session
from oneonta_tui.play.tasks import Tasks
from oneonta_tui.storage.journal import Journal
from oneonta_tui.storage.profile import Profile
from oneonta_tui.table import saves
from oneonta_tui.table.autosave import AutosavedTable
from oneonta_tui.table.daily.tries import DailyTry
from oneonta_tui.table.progress.ladder import Climb
from oneonta_tui.table.refusals import RefusedError, UnconfirmedError, Why


class SoloTable(AutosavedTable):
    def __init__(
        self, session: Session, profile: Profile, tasks: Tasks, journal: Journal | None = None
    ) -> None:
        super().__init__(session, session.sit(session.seat), profile, tasks, journal)
        self._daily = None
        if session.daily:
            self._daily = DailyTry(profile, session, self.game_id, self.news)
            self.closing_question = f"Play an ordinary {self.game.game_word}?"
        self._ladder_game: NewGame | None = None
        self._begin()

    @property
    def ladder_win(self) -> Climb | None:
        """If this was one of the ladder's own games, and has climbed a rung."""
        climb = self.results.climb if self.results else None
        return climb if climb and climb.ladder.rival_in(self.session.record()) else None

    def rematch(self) -> "SoloTable":
        session = Session.new(self._ladder_game or self.session.rematch, self._tasks.start)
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

    def save(self, name: str, sure: bool = False) -> Path:
        return saves.save(self.profile.games, self.session.record(), name, sure)

    def _go_back(self, moves: int | None, sure: bool) -> None:
        if self.view.winners:
            raise RefusedError(Why.GAME_OVER, self.game)
        if moves is None:
            raise RefusedError(Why.NOTHING_TO_UNDO, self.game)
        if not (sure or Unranked.REPLAY in self.seat.unranked):
            raise UnconfirmedError(Why.UNDO_COSTS_RANK, self.game)
        self.session.rewind(moves)

    def _finish(self) -> None:
        super()._finish()
        if (climb := self.ladder_win) and (rival := climb.ladder.next):
            self._ladder_game = climb.ladder.game_against(rival)
            self.closing_question = f"Play {rival} next?"
        if self._daily:
            self._tasks.start(self._daily.finish())  # It goes on if the player leaves at once.
