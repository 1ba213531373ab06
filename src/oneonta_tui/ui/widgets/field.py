"""One line of typed text."""

from oneonta_tui.ui.canvas import Canvas, Rect, width_of
from oneonta_tui.ui.colors import BLACK, GREY, WHITE


class TextField:
    def __init__(self, width: int, fallback: str) -> None:
        self._typed = ""
        self.width = width
        self._fallback = fallback

    @property
    def text(self) -> str:
        return " ".join(self._typed.split()) or self._fallback

    def press(self, key: str) -> None:
        if key == "backspace":
            self._typed = self._typed[:-1]
        elif len(key) == 1 and key.isprintable():
            longer = self._typed + key
            if max(len(longer), width_of(longer)) <= self.width:
                self._typed = longer

    def draw(self, canvas: Canvas, x: int, y: int) -> int:
        """Returns the next column."""
        area = Rect(x, y, self.width + 2)
        canvas.fill(area, WHITE)
        end = canvas.text(x + 1, y, f"{self._typed}_", BLACK)
        if not self._typed:
            canvas.text(end, y, self._fallback, GREY)
        return area.right
