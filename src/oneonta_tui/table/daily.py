"""A try at the daily deal: the first one counts, and each ends with lines to share."""

from collections import deque
from datetime import date

from oneonta_tui.bots.bot import Thinking
from oneonta_tui.play.daily import best_play, share_lines
from oneonta_tui.play.seat import Unranked
from oneonta_tui.play.session import Session
from oneonta_tui.storage.dailies import Dailies
from oneonta_tui.table.news import DailyBegun, DailyResult, News
from oneonta_tui.text import signed


class DailyTry:
    def __init__(self, dailies: Dailies, session: Session, game_id: str, news: deque[News]) -> None:
        self._dailies = dailies
        self._session = session
        self._game_id = game_id
        self._news = news
        self._day = date.fromisoformat(session.daily)
        self._is_first = dailies.begin(self._day, game_id)
        if self._is_first:
            news.append(DailyBegun(f"The daily deal of {self._day}: the first try counts"))
        else:
            session.forfeit_rank(Unranked.RETRY)
            first = dailies.days()[self._day].score
            scored = "was left unfinished" if first is None else f"scored {signed(first)}"
            news.append(DailyBegun(f"Practice: your first try {scored}"))

    def finish(self) -> Thinking[None]:
        """Stores the score at once. What it returns then compares that with best play."""
        own = [round(deal.latest.view(0).margin) for deal in self._session.log.deals]
        self._store(own, None)
        return self._compare(own)

    def _store(self, own: list[int], best: int | None) -> None:
        self._dailies.finish(self._day, self._game_id, sum(own), best, bool(self._session.unranked))

    def _compare(self, own: list[int]) -> Thinking[None]:
        best = yield from best_play(self._session.log)
        self._store(own, sum(best))
        note = "" if self._is_first else "Practice, not the first try"
        lines = share_lines(str(self._day), own, best, self._dailies.streak(self._day), note)
        if self._is_first and self._session.unranked:
            lines[-1] += " (with help)"
        self._news.append(DailyResult("\n".join(lines), own, best, self._is_first))
