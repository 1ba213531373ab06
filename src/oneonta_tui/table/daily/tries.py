"""A try at a daily deal: the first one on its day counts, and each ends with lines to share."""

from collections import deque
from datetime import date

from oneonta_tui.bots.bot import Thinking
from oneonta_tui.cards.mode import Mode
from oneonta_tui.play.daily import best_play, share_lines
from oneonta_tui.play.log import Log
from oneonta_tui.play.seat import Unranked
from oneonta_tui.play.session import Session
from oneonta_tui.registry import mode_of
from oneonta_tui.storage.game_store import Folder
from oneonta_tui.storage.profile import Profile
from oneonta_tui.table.daily import calendar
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
        self._day = day = date.fromisoformat(session.daily)
        first = dailies.days().get(day)
        # A first try that was begun on its day may be finished on another.
        self._is_late = day < calendar.today() and not (first and first.game_id == game_id)
        self._is_first = not self._is_late and dailies.begin(day, game_id)
        if self._is_first:
            news.append(DailyBegun(f"The daily deal of {day}: the first try counts"))
        elif self._is_late:
            session.forfeit_rank(Unranked.LATE)
            news.append(DailyBegun(f"The daily deal of {day}: a past day is not ranked"))
        else:
            session.forfeit_rank(Unranked.RETRY)
            score = dailies.days()[day].score
            scored = "was left unfinished" if score is None else f"scored {signed(score)}"
            news.append(DailyBegun(f"Practice: your first try {scored}"))

    def finish(self) -> Thinking[None]:
        """Stores the score at once. What it returns then compares that with best play."""
        score, unranked = sum(_own_scores(self._session.log)), self._session.unranked
        if self._is_first:
            self._dailies.finish(self._day, self._game_id, score, None, bool(unranked))
        elif self._is_late and Unranked.DEMO not in unranked:
            self._dailies.finish_late(self._day, score)
        return self._compare()

    def _compare(self) -> Thinking[None]:
        log = self._session.log
        if self._is_first and (
            result := (yield from first_result(self._profile, self._mode, self._day, log))
        ):
            self._news.append(result)
            return
        own, best = _own_scores(log), (yield from best_play(log))
        by_deal = [*zip(own, best, strict=True)]
        note = "Played later, not ranked" if self._is_late else "Practice, not the first try"
        lines = share_lines(self._mode, str(self._day), sum(own), sum(best), by_deal, note)
        self._news.append(DailyResult("\n".join(lines), by_deal, False))


def first_result(
    profile: Profile, mode: Mode, day: date, log: Log | None = None
) -> Thinking[DailyResult | None]:
    """Of a finished first try. What was not stored is worked out from its log, or the history."""
    dailies = profile.dailies[mode.name]
    first = dailies.days().get(day)
    if not first or first.score is None:
        return None
    by_deal, best = first.by_deal, first.best_play
    if not by_deal and (log := log or _log_in_history(profile, first.game_id)):
        ideal = yield from best_play(log)
        by_deal, best = (*zip(_own_scores(log), ideal, strict=True),), sum(ideal)
        dailies.finish(day, first.game_id, first.score, best, first.helped, by_deal)
    if best is None:
        return None
    note = f"Streak: {counted(dailies.streak(day), 'day')}{' (with help)' * first.helped}"
    lines = share_lines(mode, str(day), first.score, best, by_deal, note)
    return DailyResult("\n".join(lines), by_deal, True)


def _own_scores(log: Log) -> list[int]:
    return [round(deal.latest.view(0).margin) for deal in log.deals]


def _log_in_history(profile: Profile, game_id: str) -> Log | None:
    file = profile.games.find(Folder.FINISHED, game_id)
    record = peek(file) if file else None
    return record.log if record and record.daily else None
