"""Keeps a guest's way back on their screen, since a server that is killed can say no more."""

from collections.abc import Callable
from itertools import groupby

from oneonta_tui.ui.app import App
from oneonta_tui.ui.canvas import Canvas, width_of
from oneonta_tui.ui.colors import WHITE
from oneonta_tui.ui.shell import Shell

_LINE = "═"


class GuestShell(Shell):
    def __init__(self, app: App, code: Callable[[], str], ssh_line: Callable[[str], str]) -> None:
        super().__init__(app)
        self._code, self._ssh_line = code, ssh_line

    def draw(self) -> Canvas:
        """As much of it as fits in the top of the frame."""
        canvas = super().draw()
        if code := self._code():
            line = self._ssh_line(code)
            first, room = _longest_gap(canvas)
            for words in (f"To come back: {line}", line, f"Come back: {code}", code):
                if (width := width_of(words) + 2) <= room - 2:
                    canvas.text(first + (room - width) // 2, 0, f" {words} ", WHITE)
                    break
        return canvas


def _longest_gap(canvas: Canvas) -> tuple[int, int]:
    """Its first column, and its width."""
    runs = groupby(range(canvas.width), lambda x: canvas.rows[0][x][0] == _LINE)
    columns = max(([*run] for is_gap, run in runs if is_gap), key=len, default=[0])
    return columns[0], len(columns)
