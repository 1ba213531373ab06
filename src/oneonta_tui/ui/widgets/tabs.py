"""A row of names along the top of the stage, of which one is chosen."""

from collections.abc import Sequence

from msgspec import Struct

from oneonta_tui.ui.canvas import Canvas, Rect
from oneonta_tui.ui.colors import BLACK, BLUE, WHITE, YELLOW
from oneonta_tui.ui.events import Mouse
from oneonta_tui.ui.layout import above


class _Tab(Struct, frozen=True):
    at: int


class Tabs:
    def __init__(self, names: Sequence[str], at: int = 0) -> None:
        self._names = names
        self.at = at

    def draw(self, canvas: Canvas) -> Rect:
        """Returns the room below."""
        row, room = above(canvas.stage.inset(1, 0), 1)
        x = (canvas.width - 2 - sum(len(name) + 5 for name in self._names)) // 2 + 2
        for at, name in enumerate(self._names):
            style = (BLACK, YELLOW) if at == self.at else (WHITE, BLUE)
            end = canvas.text(x, row.y, f"  {name}  ", *style)
            canvas.target(Rect(x, row.y, end - x), _Tab(at))
            x = end + 1
        return room

    def press(self, key: str) -> None:
        if key in ("left", "right", "tab"):
            self.at = (self.at + (-1 if key == "left" else 1)) % len(self._names)

    def click(self, action: object | None, mouse: Mouse) -> None:
        if mouse.action == "left" and isinstance(action, _Tab):
            self.at = action.at
