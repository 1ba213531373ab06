"""Fits the 80x25 picture into whatever window there is."""

from textwrap import wrap

from msgspec import Struct

from oneonta_tui.ui.canvas import HEIGHT, SPARE_ROW, WIDTH, Canvas, Cell
from oneonta_tui.ui.colors import WHITE, Look
from oneonta_tui.ui.events import Mouse


class Window(Struct, frozen=True):
    columns: int
    rows: int

    @property
    def too_small(self) -> bool:
        return self.columns < WIDTH or self.rows < HEIGHT - 1

    @property
    def left(self) -> int:
        return (self.columns - WIDTH) // 2

    @property
    def top(self) -> int:
        return max(self.rows - HEIGHT, 0) // 2

    def visible_rows(self, canvas: Canvas) -> list[list[Cell]]:
        if self.rows >= HEIGHT:
            return canvas.rows
        return canvas.rows[:SPARE_ROW] + canvas.rows[SPARE_ROW + 1 :]

    def on_canvas(self, mouse: Mouse) -> Mouse:
        y = mouse.y - self.top
        if self.rows < HEIGHT and y >= SPARE_ROW:
            y += 1
        return Mouse(mouse.action, mouse.x - self.left, y)

    def plea(self, look: Look, quitting: bool) -> Canvas:
        """What is shown while the window is too small."""
        canvas = Canvas(look, max(self.columns, 1), max(self.rows, 1))
        message = (
            "Quit? Y or N"
            if quitting
            else f"Window too small: it is {self.columns}x{self.rows} and Oneonta needs "
            f"{WIDTH}x{HEIGHT - 1}. Enlarge it to go on; your game is waiting. Q quits."
        )
        lines = wrap(message, min(canvas.width, 44))
        top = max(canvas.height - len(lines), 0) // 2
        for y, line in enumerate(lines, top):
            canvas.text((canvas.width - len(line)) // 2, y, line, WHITE)
        return canvas
