"""The position in a list that is longer than its window."""

from oneonta_tui.ui.canvas import Canvas, Rect
from oneonta_tui.ui.colors import AQUA, YELLOW
from oneonta_tui.ui.events import Key


class Scroll:
    def __init__(self, length: int, height: int) -> None:
        self.length = length
        self.height = height
        self.top = 0

    @property
    def last_top(self) -> int:
        return max(self.length - self.height, 0)

    @property
    def visible(self) -> range:
        return range(self.top, min(self.top + self.height, self.length))

    def press(self, key: str) -> None:
        page = self.top // self.height
        tops = {
            "up": self.top - 1,
            "down": self.top + 1,
            "pageup": (self.top - 1) // self.height * self.height,
            "pagedown": (page + 1) * self.height,
            "home": 0,
            "end": self.length,
        }
        self.top = min(max(tops.get(key, self.top), 0), self.last_top)

    def resize(self, height: int) -> None:
        """The last line in sight stays in sight."""
        if height != self.height:
            self.top, self.height = self.top + self.height - height, height
            self.press("")

    def show(self, line: int) -> None:
        """Scroll just far enough for the line to be seen."""
        self.top = min(max(self.top, line - self.height + 1), line)

    def draw_bar(self, canvas: Canvas, x: int, y: int, rows: int = 0) -> None:
        """`rows` is the bar's height, where that is not the window's."""
        if not self.last_top:
            return
        track = (rows or self.height) - 2
        thumb = y + 1 + round(self.top / self.last_top * (track - 1))
        for row in range(y + 1, y + 1 + track):
            canvas.text(x, row, "█" if row == thumb else "░", AQUA)
            if row != thumb:
                canvas.target(Rect(x, row, 1), Key("pageup" if row < thumb else "pagedown"))
        for row, arrow, key in ((y, "▲", "up"), (y + track + 1, "▼", "down")):
            canvas.text(x, row, arrow, YELLOW)
            canvas.target(Rect(x - 1, row, 2), Key(key))
