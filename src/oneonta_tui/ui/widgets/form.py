"""A list of options, each with a value to step through."""

from collections.abc import Callable, Mapping

from msgspec import Struct

from oneonta_tui.rules.options import Option, Value
from oneonta_tui.ui.canvas import Canvas, Rect
from oneonta_tui.ui.colors import AQUA, BLACK, BLUE, WHITE, YELLOW
from oneonta_tui.ui.events import Mouse
from oneonta_tui.ui.widgets.menu import WHEEL_KEYS

_VALUE_WIDTH = 16


class _Step(Struct, frozen=True):
    """A click target: select a row, and move its value by this much."""

    row: int
    by: int


class Form:
    def __init__(
        self,
        options: Mapping[str, Option],
        values: Mapping[str, Value],
        changed: Callable[[str, Value], None],
    ) -> None:
        self.options = options
        self.values = dict(values)
        self.selected = 0
        self._changed = changed

    @property
    def name(self) -> str:
        return [*self.options][self.selected]

    @property
    def option(self) -> Option:
        return self.options[self.name]

    def press(self, key: str) -> None:
        if key in ("up", "down", "tab"):
            self.selected = (self.selected + (-1 if key == "up" else 1)) % len(self.options)
        elif key in ("left", "right", " ", "-", "+"):
            self._step(-1 if key in ("left", "-") else 1)
        elif key in ("y", "n"):
            self._set(key == "y")
        elif key in [*"0123456789"]:
            self._set(int(key) or 10)

    def click(self, action: object | None, mouse: Mouse) -> None:
        if mouse.action in WHEEL_KEYS:
            self.press(WHEEL_KEYS[mouse.action])
        elif isinstance(action, _Step) and mouse.action != "release":
            self.selected = action.row
            self._step(action.by if mouse.action == "left" else -action.by)

    def draw(self, canvas: Canvas, area: Rect) -> None:
        for at, (name, option) in enumerate(self.options.items()):
            row = Rect(area.x, area.y + at, area.width)
            is_selected = at == self.selected
            canvas.fill(row, AQUA if is_selected else BLUE)
            canvas.text(row.x + 1, row.y, option.label, BLACK if is_selected else WHITE)
            x = row.right - _VALUE_WIDTH - 3
            value = f"◄{option.show(self.values[name]):^{_VALUE_WIDTH}}►"
            canvas.text(x, row.y, value, BLACK if is_selected else YELLOW)
            canvas.target(row, _Step(at, 0))
            canvas.target(Rect(x - 1, row.y, 3), _Step(at, -1))
            canvas.target(Rect(x + 2, row.y, _VALUE_WIDTH + 1), _Step(at, 1))

    def _step(self, by: int) -> None:
        values = self.option.values
        self._set(values[(values.index(self.values[self.name]) + by) % len(values)])

    def _set(self, value: Value) -> None:
        if self.option.allows(value) and value != self.values[self.name]:
            self.values[self.name] = value
            self._changed(self.name, value)
