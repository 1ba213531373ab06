"""Fits the picture into whatever window there is."""

from textwrap import wrap

from msgspec import Struct

from oneonta_tui.ui.canvas import SPARE_ROW, Canvas, Cell
from oneonta_tui.ui.colors import WHITE, Look
from oneonta_tui.ui.events import Mouse
from oneonta_tui.ui.sizes import CLASSIC, Size


class Window(Struct, frozen=True):
    columns: int
    rows: int
    size: Size = CLASSIC  # Of the picture.

    @property
    def too_small(self) -> bool:
        return not self.size.fits(self.columns, self.rows)

    @property
    def left(self) -> int:
        return (self.columns - self.size.width) // 2

    @property
    def top(self) -> int:
        return max(self.rows - self.size.height, 0) // 2

    def visible_rows(self, canvas: Canvas) -> list[list[Cell]]:
        if self.rows >= self.size.height:
            return canvas.rows
        return canvas.rows[:SPARE_ROW] + canvas.rows[SPARE_ROW + 1 :]

    def on_canvas(self, mouse: Mouse) -> Mouse:
        y = mouse.y - self.top
        if self.rows < self.size.height and y >= SPARE_ROW:
            y += 1
        return Mouse(mouse.action, mouse.x - self.left, y)

    def plea(self, look: Look, quitting: bool) -> Canvas:
        """What is shown while the window is too small."""
        canvas = Canvas(look, max(self.columns, 1), max(self.rows, 1))
        message = (
            "Quit? Y or N"
            if quitting
            else f"Window too small: it is {self.columns}x{self.rows} and Oneonta needs "
            f"{CLASSIC.width}x{CLASSIC.height - 1}. Enlarge it to go on; your game is waiting. "
            "Q quits."
        )
        lines = wrap(message, min(canvas.width, 44))
        top = max(canvas.height - len(lines), 0) // 2
        for y, line in enumerate(lines, top):
            canvas.text((canvas.width - len(line)) // 2, y, line, WHITE)
        return canvas
