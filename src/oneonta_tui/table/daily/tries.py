"""A try at a daily deal: the first one on its day counts, and each ends with lines to share."""

from collections import deque
from collections.abc import Sequence
from datetime import date

from oneonta_tui.bots.bot import Thinking
from oneonta_tui.cards.mode import Mode
from oneonta_tui.play.daily import ExpertGame, share_lines, standard_of
from oneonta_tui.play.log import Log
from oneonta_tui.play.records import Record
from oneonta_tui.play.seat import Unranked
from oneonta_tui.play.session import Session
from oneonta_tui.registry import mode_of
from oneonta_tui.storage.game_store import Folder
from oneonta_tui.storage.profile import Profile
from oneonta_tui.table.daily import calendar
from oneonta_tui.table.daily.secret_deals import check_try
from oneonta_tui.table.duplicate.comparison import RivalScores, scores_of
from oneonta_tui.table.news import DailyBegun, DailyResult, News
from oneonta_tui.table.saves import peek
from oneonta_tui.text import counted, signed


class DailyTry:
    def __init__(self, profile: Profile, session: Session, game_id: str, news: deque[News]) -> None:
        self._profile = profile
        self._mode = mode_of(session.log.game, session.log.rules)
        self._dailies = dailies = profile.dailies[self._mode.name]
        self._session = session
        self._game_id = game_id
        self._news = news
        self.expert = ExpertGame(session.record())
        # In a solitaire the coach has already shown best play when a deal ends.
        self.rival = None
        if not self._mode.is_solitaire:
            self.rival = RivalScores("Expert", "The expert", self.expert.scores)
        self._day = day = date.fromisoformat(session.daily)
        first = dailies.days().get(day)
        # A first try that was begun on its day may be finished on another.
        self._is_late = day < calendar.today() and not (first and first.game_id == game_id)
        self._is_first = not self._is_late and dailies.begin(day, game_id)
        if self._is_first:
            check_try(profile, session)
            news.append(DailyBegun(f"The daily deal of {day}: {self._stakes}"))
        elif self._is_late:
            session.forfeit_rank(Unranked.LATE)
            news.append(DailyBegun(f"The daily deal of {day}: a past day is not ranked"))
        else:
            session.forfeit_rank(Unranked.RETRY)
            score = first.score if first else None
            scored = "was left unfinished" if score is None else f"scored {signed(score)}"
            news.append(DailyBegun(f"Practice: your first try {scored}"))

    @property
    def _stakes(self) -> str:
        if self._profile.club and self._profile.club.is_guest:
            return "a guest's cards, not for the board"
        if Unranked.RETRY in self._session.unranked:
            return "dealt twice, so not ranked"
        return "the first try counts"

    def finish(self) -> Thinking[None]:
        """Stores the score at once. What it returns then compares that with best play."""
        score, unranked = sum(scores_of(self._session.log, 0)), self._session.unranked
        if self._is_first:
            self._dailies.finish(self._day, self._game_id, score, None, bool(unranked))
            if self._profile.club and not unranked:
                self._profile.club.finish_daily(self._mode.name, self._day, score)
        elif self._is_late and Unranked.DEMO not in unranked:
            self._dailies.finish_late(self._day, score)
        return self._compare()

    def _compare(self) -> Thinking[None]:
        by_deal = yield from _beside(self._session.log, self.expert)
        if self._is_first and (
            result := (yield from first_result(self._profile, self._mode, self._day, by_deal))
        ):
            self._news.append(result)
            return
        own, best = zip(*by_deal, strict=True)
        note = "Played later, not ranked" if self._is_late else "Practice, not the first try"
        lines = share_lines(self._mode, str(self._day), sum(own), sum(best), by_deal, note)
        self._news.append(DailyResult("\n".join(lines), by_deal, False, standard_of(self._mode)))


def first_result(
    profile: Profile, mode: Mode, day: date, found: Sequence[tuple[int, int]] = ()
) -> Thinking[DailyResult | None]:
    """Of a finished first try. What was not stored is `found`, or worked out from the history."""
    dailies = profile.dailies[mode.name]
    first = dailies.days().get(day)
    if not first or first.score is None:
        return None
    by_deal, best = first.by_deal or found, first.best_play
    if not by_deal and (record := _in_history(profile, first.game_id)):
        by_deal = yield from _beside(record.log, ExpertGame(record))
    if by_deal and not first.by_deal:
        best = sum(ideal for _, ideal in by_deal)
        dailies.finish(day, first.game_id, first.score, best, first.helped, by_deal)
    if best is None:
        return None
    note = f"Streak: {counted(dailies.streak(day), 'day')}{' (with help)' * first.helped}"
    if profile.club and (board := profile.club.board(mode.name, day)).own:
        note += f", place {board.own.place} of {board.entrants}"
    lines = share_lines(mode, str(day), first.score, best, by_deal, note)
    return DailyResult("\n".join(lines), by_deal, True, standard_of(mode))


def _beside(log: Log, expert: ExpertGame) -> Thinking[Sequence[tuple[int, int]]]:
    own = scores_of(log, 0)
    return (*zip(own, (yield from expert.through(len(own))), strict=False),)


def _in_history(profile: Profile, game_id: str) -> Record | None:
    file = profile.games.find(Folder.FINISHED, game_id)
    record = peek(file) if file else None
    return record if record and record.daily else None
