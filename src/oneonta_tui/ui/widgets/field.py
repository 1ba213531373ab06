"""One line of typed text."""

from collections.abc import Callable

from oneonta_tui.text import (
    LONGEST_GRAPHEME,
    LONGEST_NAME,
    NAME_CODE_POINTS,
    graphemes,
    one_line,
    printable,
)
from oneonta_tui.ui.canvas import Canvas, Rect, width_of
from oneonta_tui.ui.colors import BLACK, GREY, WHITE


def edited(typed: str, key: str, fits: Callable[[str], bool]) -> str:
    """The text after this key. Backspace takes all that shows as one character."""
    if key == "backspace":
        return "".join([*graphemes(typed)][:-1])
    if len(key) != 1:
        return typed
    longer = typed + key
    *_, last = graphemes(longer)
    shows = printable(longer) == longer and width_of(last) and len(last) <= LONGEST_GRAPHEME
    return longer if shows and fits(longer) else typed


def pasted(typed: str, text: str, fits: Callable[[str], bool]) -> tuple[str, bool]:
    """The text with as much of the paste as fits, and whether that was all of it."""
    for grapheme in graphemes(text if typed else text.lstrip()):
        longer = typed
        for char in grapheme[:LONGEST_GRAPHEME]:
            longer = edited(longer, char, lambda _: True)
        if not fits(longer):
            return typed, False
        typed = longer
    return typed, True


class TextField:
    def __init__(self, width: int, fallback: str) -> None:
        self._typed = ""
        self.width = width
        self._fallback = fallback

    @property
    def text(self) -> str:
        return one_line(self._typed) or self._fallback

    def press(self, key: str) -> None:
        self._typed = edited(self._typed, key, self._fits)

    def paste(self, text: str) -> bool:
        """Returns whether all of it fitted."""
        self._typed, is_whole = pasted(self._typed, text, self._fits)
        return is_whole

    def draw(self, canvas: Canvas, x: int, y: int) -> int:
        """Returns the next column."""
        area = Rect(x, y, self.width + 2)
        canvas.fill(area, WHITE)
        end = canvas.text(x + 1, y, f"{self._typed}_", BLACK)
        if not self._typed:
            canvas.text(end, y, self._fallback, GREY)
        return area.right

    def _fits(self, text: str) -> bool:
        most = self.width * NAME_CODE_POINTS // LONGEST_NAME
        return len(text) <= most and width_of(text) <= self.width
