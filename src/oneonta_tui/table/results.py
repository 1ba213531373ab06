"""Puts a finished game into the history, the standings and the high scores."""

from collections.abc import Sequence

from oneonta_tui.coach.review import Account, summed
from oneonta_tui.play.records import Record, encode
from oneonta_tui.registry import mode_of
from oneonta_tui.storage.disk import cause_of
from oneonta_tui.storage.game_store import Folder
from oneonta_tui.storage.home import TRIED_AGAIN
from oneonta_tui.storage.profile import Profile
from oneonta_tui.storage.scores import Score
from oneonta_tui.storage.standings import Result
from oneonta_tui.table.progress.ladder import climb

NAMELESS = "Player"


class Results:
    def __init__(self, profile: Profile, game_id: str, record: Record, is_new: bool) -> None:
        """A game that is not new was over when it was opened, and has been kept once already."""
        self._profile = profile
        self._game_id = game_id
        self._rules = record.log.rules
        self._mode = mode_of(record.log.game, self._rules)
        self._unranked = [*record.unranked]
        profile.backlog.repeat_warnings()
        self.is_kept = is_new and self._keep(record)
        self.score: Score | None = None
        if is_new and not profile.settings.welcomed:
            profile.change_settings(welcomed=True)
        if not self._unranked:
            self._count(record)
        self.climb = climb(profile, record)
        self.high_scores = self._read_high_scores()  # None in a game that has none.

    @property
    def place(self) -> int:
        """In the high scores, from 1. It is 0 for a game that is not among them."""
        scores = self.high_scores or ()
        ids = [score.id for score in scores]  # On a server, its owner may have a new name by now.
        return ids.index(self.score.id) + 1 if self.score and self.score.id in ids else 0

    @property
    def wants_name(self) -> bool:
        return bool(self.place) and not self._profile.settings.name

    @property
    def ranking(self) -> str:
        """What there is to say of its rank, if anything."""
        if self._unranked:
            return f"Not ranked: {self._unranked[0].value}."
        if self.high_scores is None:
            return self.climb.text if self.climb else ""
        if self._profile.club and self._profile.club.is_guest:
            return "Not ranked: a guest has no ssh key."
        if not self.place:
            own_tag = self.score and self.score.tag
            if own_tag and any(each.tag == own_tag for each in self.high_scores):
                return "Your best here still stands."
            return "Not among the ten best this time."
        assert self.score
        if self.score.points <= 0:
            return "A score to beat next time."
        if len(self.high_scores) == 1:
            return "The first score with these rules."
        if self.place == 1:
            return "A new high score!"
        return f"Place {self.place} of {len(self.high_scores)} in the high scores."

    def sign(self, name: str) -> None:
        """The score was stored before the name was asked, so that leaving loses nothing."""
        assert self.score
        self._profile.change_settings(name=name)
        self.score = self._profile.scores.rename(self._rules, self.score, name)
        self.high_scores = self._read_high_scores()

    def add_accounts(self, accounts: Sequence[Account]) -> None:
        if not self._unranked:
            points = [abs(account.skill) for account in accounts]
            self._profile.standings.add_given_away(self._mode.name, points, self._game_id)
        if self.score and self.place:
            whole = summed(accounts)
            self.score = self._profile.scores.rate(self._rules, self.score, whole.skill, whole.luck)
            self.high_scores = self._read_high_scores()

    def _read_high_scores(self) -> tuple[Score, ...] | None:
        return self._profile.scores.table(self._rules) if self._mode.scoring else None

    def _keep(self, record: Record) -> bool:
        store, game_id, text = self._profile.games, self._game_id, encode(record)

        def keep_late() -> None:
            store.put(Folder.FINISHED, game_id, text)
            store.drop(Folder.UNFINISHED, game_id)

        try:
            store.put(Folder.FINISHED, game_id, text)
        except OSError as error:
            cause = cause_of(error)
            self._profile.backlog.add("history", game_id, keep_late, cause)
            store.warn(f"{cause}, so this game cannot join the history. {TRIED_AGAIN}")
            return False
        return True

    def _count(self, record: Record) -> None:
        profile, winners = self._profile, record.log.state.winners
        views = [deal.latest.view(record.seat) for deal in record.log.deals]
        characters = {
            player.character: seat in winners
            for seat, player in enumerate(record.players)
            if player.character and player.name == player.character
        }
        feats = [feat for view in views for feat in view.feats]
        has_won = None if views[-1].is_solitaire else record.seat in winners
        profile.standings.add(Result(self._game_id, self._mode.name, has_won, characters, feats))
        if self._mode.scoring:
            name, points = profile.settings.name or NAMELESS, views[-1].points[record.seat]
            self.score = profile.scores.add(self._rules, name, points, self._game_id)
