"""The daily deal at the table: the first try counts, and it ends with lines to share."""

from collections.abc import Callable
from datetime import date
from typing import TYPE_CHECKING

from oneonta_tui.bots.bot import Thinking
from oneonta_tui.play.daily import best_play, share_lines
from oneonta_tui.play.seat import Unranked
from oneonta_tui.play.session import Session
from oneonta_tui.text import signed
from oneonta_tui.ui.canvas import Canvas, Rect
from oneonta_tui.ui.colors import AQUA, BLACK, SILVER, WHITE, YELLOW
from oneonta_tui.ui.table_screen.keeping import Keeping
from oneonta_tui.ui.widgets.boxes import draw_panel

if TYPE_CHECKING:
    from oneonta_tui.storage.journal import Journal
    from oneonta_tui.ui.app import App
    from oneonta_tui.ui.table_screen.screen import TableScreen

_PANEL_WIDTH = 41


class DailyKeeping(Keeping):
    closing_question = "Play an ordinary partie?"

    def __init__(
        self,
        app: "App",
        session: Session,
        play_again: Callable[[], None],
        journal: "Journal | None",
    ) -> None:
        super().__init__(app, session, play_again, journal)
        self._day = date.fromisoformat(session.daily)
        self._dailies = app.profile.dailies
        self._is_first = self._dailies.begin(self._day, self.game_id)
        self._own: list[int] = []
        self._best: list[int] = []
        self._lines: list[str] = []
        if self._is_first:
            app.announce(f"The daily deal of {self._day}: the first try counts")
        else:
            session.forfeit_rank(Unranked.RETRY)
            first = self._dailies.days()[self._day].score
            scored = "was left unfinished" if first is None else f"scored {signed(first)}"
            app.announce(f"Practice: your first try {scored}")

    def tend(self, table: "TableScreen") -> float | None:
        if table.playback.view.winners and not self._own:
            self._own = [round(deal.latest.view(0).margin) for deal in self.session.log.deals]
            self._note_result(None)
            self.app.tasks.start(self._compare())
        return super().tend(table)

    def draw(self, table: "TableScreen", canvas: Canvas) -> None:
        if not self._lines or not table.scene().is_scored:
            return
        free = table.board.result_area(canvas.size)
        area = Rect(free.right - _PANEL_WIDTH, free.y, _PANEL_WIDTH, free.height)
        draw_panel(canvas, area, "The daily deal")
        for y, (label, scores, ink) in enumerate(
            (("You", self._own, YELLOW), ("Best play", self._best, AQUA)), area.y + 2
        ):
            rounds = "".join(f"{signed(score):>4}" for score in scores)
            canvas.spans(
                area.x + 2,
                y,
                [(f"{label:<10}", ink), (rounds, WHITE), (f"{signed(sum(scores)):>7}", ink)],
            )
        canvas.centered(area, area.y + 4, "= as best play, + better, - worse", SILVER)
        card = Rect(area.x + 4, area.y + 5, area.width - 8, len(self._lines))
        canvas.fill(card, WHITE)
        for y, line in enumerate(self._lines, card.y):
            canvas.text(card.x + 1, y, line, BLACK)
        canvas.centered(area, card.bottom, "Quit to copy these lines.", SILVER)

    def _note_result(self, best: int | None) -> None:
        helped = bool(self.session.unranked)
        self._dailies.finish(self._day, self.game_id, sum(self._own), best, helped)

    def _compare(self) -> Thinking[None]:
        self._best = yield from best_play(self.session.log)
        self._note_result(sum(self._best))
        note = "" if self._is_first else "Practice, not the first try"
        self._lines = share_lines(
            str(self._day), self._own, self._best, self._dailies.streak(self._day), note
        )
        if self._is_first and self.session.unranked:
            self._lines[-1] += " (with help)"
        if self._is_first or not self.app.farewell:
            self.app.farewell = "\n".join(self._lines)
