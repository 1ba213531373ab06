"""A scrolling sheet over the table, with a few lines for each deal of the game."""

from collections.abc import Sequence

from msgspec.structs import replace

from oneonta_tui.ui.app import App
from oneonta_tui.ui.canvas import Canvas, Rect
from oneonta_tui.ui.colors import WHITE
from oneonta_tui.ui.layout import above, beside
from oneonta_tui.ui.screen import BACK_TIP, Screen, Tip
from oneonta_tui.ui.widgets.boxes import draw_window, middle
from oneonta_tui.ui.widgets.menu import LIST_MOUSE_KEYS
from oneonta_tui.ui.widgets.scroll import Scroll

_LEAST_ROWS = 14
_MOUSE_KEYS = {**LIST_MOUSE_KEYS, "left": "esc"}


def latest_bids(bids: list[str], width: int) -> str:
    """As many of a seat's bids as fit. The last is the one that counts, so the first go."""
    while len(shown := ", ".join(bids)) > width and len(bids) > 1:
        bids = bids[1:]
    return (shown if len(shown) <= width else shown.removeprefix("bid "))[:width]


class LedgerScreen(Screen):
    """Only the lines in sight are ever made, so a game of any length opens at once."""

    floats = True
    key = ""  # The one that opened it closes it again.
    mouse_keys = _MOUSE_KEYS

    def __init__(self, app: App, title: str, deals: int, lines_each: int) -> None:
        super().__init__(app)
        self._title = title
        self._deals, self._lines_each = deals, lines_each
        self._scroll = Scroll(deals * lines_each, min(deals * lines_each, _LEAST_ROWS))
        self._scroll.press("end")

    @property
    def width(self) -> int:
        """Of the sheet."""
        raise NotImplementedError

    def column_for(self, seats: int, widest: int) -> int:
        return min(widest, (self.app.size.width - 18) // seats)

    @property
    def tips(self) -> Sequence[Tip]:
        return (Tip("up", "↑↓", "Scroll"), BACK_TIP) if self._scroll.last_top else (BACK_TIP,)

    def draw_header(self, canvas: Canvas, row: Rect) -> None:
        """Above the sheet."""

    def draw_line(self, canvas: Canvas, row: Rect, deal: int, line: int) -> None:
        raise NotImplementedError

    def picture_in(self, canvas: Canvas, room: Rect) -> Rect | None:
        """The place that a picture of one deal would take, if there is one and it fits."""
        return None

    def draw_picture(self, canvas: Canvas, area: Rect, deal: int) -> None:
        """Of the last deal in sight."""

    def draw(self, canvas: Canvas) -> None:
        each, room = self._lines_each, Rect(0, 0, canvas.width - 8, canvas.height - 11)
        aside = self.picture_in(
            canvas, replace(beside(room, self.width)[1], height=room.height + 1)
        )
        over = self.picture_in(canvas, above(room, each)[1])
        picture = max(filter(None, (aside, over)), key=lambda area: area.width, default=None)
        free = room.height - (picture.height + 1 if picture and picture is over else 0)
        deals = min(max(free // each, 1), self._deals)
        pages = (
            1 if picture else min(max(room.width // (self.width + 2), 1), -(-self._deals // deals))
        )
        rows = deals * each
        self._scroll.resize(min(pages * rows, self._scroll.length))
        width, height = pages * (self.width + 2) - 2, rows + 1
        if picture and picture is aside:
            width, height = width + 2 + picture.width, max(height, picture.height)
        elif picture:
            width, height = max(width, picture.width), height + 1 + picture.height
        area = middle(canvas, width + 4, height + 4)
        draw_window(canvas, area, self._title)
        sheets = area.inset(2, 2)
        if picture:
            place, sheets = (
                beside(sheets, picture.width) if picture is aside else above(sheets, picture.height)
            )
            last = self._scroll.visible[-1] // each
            self.draw_picture(canvas, place.middle(picture.width, picture.height), last)
        sheets = sheets.middle(pages * (self.width + 2) - 2, rows + 1)
        for page in range(pages):
            sheet = Rect(sheets.x + page * (self.width + 2), sheets.y + 1, self.width, rows)
            canvas.fill(sheet, WHITE)
            self.draw_header(canvas, Rect(sheet.x, sheets.y, sheet.width))
            for y, at in enumerate(self._scroll.visible[page * rows :][:rows], sheet.y):
                self.draw_line(canvas, Rect(sheet.x, y, sheet.width), *divmod(at, each))
        self._scroll.draw_bar(canvas, area.right - 1, sheets.y + 1, rows)

    def press(self, key: str) -> None:
        if key in ("esc", "enter", " ", self.key):
            self.dismiss()
        else:
            self._scroll.press({"left": "pageup", "right": "pagedown"}.get(key, key))
