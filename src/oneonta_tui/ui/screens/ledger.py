"""A scrolling sheet over the table, with a few lines for each deal of the game."""

from collections.abc import Sequence

from oneonta_tui.ui.app import App
from oneonta_tui.ui.canvas import Canvas, Rect
from oneonta_tui.ui.colors import WHITE
from oneonta_tui.ui.screen import BACK_TIP, Screen, Tip
from oneonta_tui.ui.widgets.boxes import draw_window, middle
from oneonta_tui.ui.widgets.menu import LIST_MOUSE_KEYS
from oneonta_tui.ui.widgets.scroll import Scroll

_MOST_ROWS = 14
_MOUSE_KEYS = {**LIST_MOUSE_KEYS, "left": "esc"}


class LedgerScreen(Screen):
    """Only the lines in sight are ever made, so a game of any length opens at once."""

    floats = True
    key = ""  # The one that opened it closes it again.
    mouse_keys = _MOUSE_KEYS

    def __init__(self, app: App, title: str, width: int, deals: int, lines_each: int) -> None:
        super().__init__(app)
        self._title = title
        self._lines_each = lines_each
        rows = min(max(_MOST_ROWS // lines_each, 1), deals) * lines_each
        self._area = middle(width + 4, rows + 5)
        self._scroll = Scroll(deals * lines_each, rows)
        self._scroll.press("end")

    @property
    def tips(self) -> Sequence[Tip]:
        return (Tip("up", "↑↓", "Scroll"), BACK_TIP) if self._scroll.last_top else (BACK_TIP,)

    def draw_header(self, canvas: Canvas, row: Rect) -> None:
        """Above the sheet."""

    def draw_line(self, canvas: Canvas, row: Rect, deal: int, line: int) -> None:
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        area = self._area
        draw_window(canvas, area, self._title)
        sheet = Rect(area.x + 2, area.y + 3, area.width - 4, self._scroll.height)
        canvas.fill(sheet, WHITE)
        self.draw_header(canvas, Rect(sheet.x, sheet.y - 1, sheet.width))
        for y, at in enumerate(self._scroll.visible, sheet.y):
            self.draw_line(canvas, Rect(sheet.x, y, sheet.width), *divmod(at, self._lines_each))
        self._scroll.draw_bar(canvas, area.right - 1, sheet.y)

    def press(self, key: str) -> None:
        if key in ("esc", "enter", " ", self.key):
            self.dismiss()
        else:
            self._scroll.press({"left": "pageup", "right": "pagedown"}.get(key, key))
