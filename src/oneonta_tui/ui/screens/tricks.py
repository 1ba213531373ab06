"""The tricks of one deal: who led to each, and who won it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from oneonta_tui.rules.cards import card_label
from oneonta_tui.rules.game import View
from oneonta_tui.rules.tricks import Trick
from oneonta_tui.ui.canvas import Canvas, Rect, clipped
from oneonta_tui.ui.cards import ink_of
from oneonta_tui.ui.colors import AQUA, BLACK, GREY, WHITE, YELLOW
from oneonta_tui.ui.events import Mouse
from oneonta_tui.ui.screen import Screen
from oneonta_tui.ui.widgets.boxes import draw_window, middle

if TYPE_CHECKING:
    from oneonta_tui.ui.app import App

_COLUMN = 16


class TricksScreen(Screen):
    floats = True

    def __init__(self, app: "App", title: str, view: View, names: Sequence[str]) -> None:
        super().__init__(app)
        self._title = title
        self._view = view
        self._names = names

    def draw(self, canvas: Canvas) -> None:
        tricks = self._view.tricks
        rows = max(len(tricks), 1)
        area = middle(10 + _COLUMN * len(self._names), rows + 6)
        draw_window(canvas, area, self._title)
        sheet = Rect(area.x + 2, area.y + 3, area.width - 4, rows)
        canvas.fill(sheet, WHITE)
        for seat, name in enumerate(self._names):
            x = sheet.x + 5 + _COLUMN * seat
            canvas.text(x, sheet.y - 1, clipped(name, _COLUMN - 1), YELLOW)
            canvas.text(x, sheet.bottom, f"won {self._view.won[seat]}", AQUA)
        if not tricks:
            canvas.centered(sheet, sheet.y, "No trick has been played yet.", BLACK)
        for at, trick in enumerate(tricks):
            canvas.text(sheet.x + 1, sheet.y + at, f"{at + 1:>2}", GREY)
            self._draw_trick(canvas, sheet.x + 5, sheet.y + at, trick)

    def press(self, key: str) -> None:
        if key in ("esc", "enter", " ", "t"):
            self.dismiss()

    def click(self, action: object | None, mouse: Mouse) -> None:
        if mouse.action in ("left", "right"):
            self.dismiss()

    def _draw_trick(self, canvas: Canvas, left: int, y: int, trick: Trick) -> None:
        for play in trick.plays:
            x = left + _COLUMN * play.seat
            mark = "*" if self._view.ranking.is_trump(play.card) else ""
            canvas.text(x, y, f"{card_label(play.card):>3}{mark}", ink_of(play.card))
            if play is trick.plays[0]:
                canvas.text(x + 5, y, "LEAD", GREY)
            if play.seat == trick.winner:
                canvas.text(x + 10, y, "WON", BLACK, YELLOW)
