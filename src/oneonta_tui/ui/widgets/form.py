"""A list of options, each with a value to step through."""

from collections.abc import Callable, Mapping
from types import SimpleNamespace

from msgspec import Struct

from oneonta_tui.cards.options import Option, Value
from oneonta_tui.ui.canvas import Canvas, Rect, clipped
from oneonta_tui.ui.colors import AQUA, BLACK, BLUE, GREY, SILVER, SKY, WHITE, YELLOW
from oneonta_tui.ui.events import Mouse
from oneonta_tui.ui.screen import FORM_TIPS
from oneonta_tui.ui.widgets.menu import WHEEL_KEYS

_VALUE_WIDTH = 18
ROW_WIDTH = 44
HELP_WIDTH = 78


class _Step(Struct, frozen=True):
    """A click target: select a row, and move its value by this much."""

    row: int
    by: int


class Form:
    tips = FORM_TIPS

    def __init__(
        self,
        options: Mapping[str, Option],
        values: Mapping[str, Value],
        changed: Callable[[str, Value], None] | None = None,
    ) -> None:
        """With no `changed`, the values can only be read."""
        self.options = options
        self.values = dict(values)
        self.selected = 0
        self._changed = changed
        self._typed = ""

    @property
    def name(self) -> str:
        return [*self.options][self.selected]

    @property
    def option(self) -> Option:
        return self.options[self.name]

    @property
    def help(self) -> str:
        return self.option.help if self.applies(self.option) else "Not used with these choices."

    def fill(self, options: Mapping[str, Option], values: Mapping[str, Value]) -> None:
        self.options, self.values = options, dict(values)
        self.selected = min(self.selected, len(options) - 1)

    def select(self, row: int) -> None:
        self.selected, self._typed = row, ""

    def applies(self, option: Option) -> bool:
        return option.applies is None or option.applies(SimpleNamespace(**self.values))

    def press(self, key: str) -> None:
        typed, self._typed = self._typed, ""
        if key in ("up", "down", "tab"):
            self.selected = (self.selected + (-1 if key == "up" else 1)) % len(self.options)
        elif key in ("left", "right", " ", "-", "+"):
            self._step(-1 if key in ("left", "-") else 1)
        elif key in ("y", "n"):
            self._set(key == "y")
        elif key in [*"0123456789"]:
            self._type(typed, key)

    def click(self, action: object | None, mouse: Mouse) -> None:
        if mouse.action in WHEEL_KEYS:
            self.press(WHEEL_KEYS[mouse.action])
        elif isinstance(action, _Step) and mouse.action != "release":
            if action.row >= len(self.options):
                return  # The row has gone since it was drawn.
            self.select(action.row)
            if action.by:
                self._step(action.by if mouse.action == "left" else -action.by)

    def size_in(self, room: Rect, most: int = 0) -> tuple[int, int]:
        """Columns and rows. Spare room goes to each option's help, beside it or below it, and then
        to blank rows. A form that may grow to `most` options keeps one shape as it does."""
        count = len(self.options)
        pitch = (room.height + 1) // max(most, count, 1)
        has_help = all(option.help for option in self.options.values())
        if has_help and room.width >= HELP_WIDTH and pitch >= 3:
            return HELP_WIDTH, 3 * count - 1
        height = 2 * count - 1 if pitch >= 2 else count
        if has_help and room.width >= ROW_WIDTH + HELP_WIDTH:
            return ROW_WIDTH + HELP_WIDTH, height
        if has_help and room.width >= HELP_WIDTH and room.height >= 2 * max(most, count):
            return HELP_WIDTH, 2 * count
        return ROW_WIDTH, height

    def draw(self, canvas: Canvas, area: Rect) -> None:
        """`area` has a size from `size_in`. If it is shorter, the rows scroll."""
        pitch = -(-area.height // max(len(self.options), 1))
        first = max(self.selected - area.height + 1, 0)
        for at, (name, option) in [*enumerate(self.options.items())][first : first + area.height]:
            row = Rect(area.x, area.y + pitch * (at - first), ROW_WIDTH)
            if area.width == HELP_WIDTH:
                canvas.text(row.x + 2, row.y + 1, option.help, SILVER)
                canvas.target(Rect(row.x, row.y + 1, area.width), _Step(at, 0))
            elif area.width > HELP_WIDTH:
                canvas.text(row.right + 2, row.y, option.help, SILVER)
            applies = self.applies(option)
            label, value = (WHITE, YELLOW) if applies else (SKY, SKY)
            if at == self.selected:
                label = value = BLACK if applies else GREY
            canvas.fill(row, AQUA if at == self.selected else BLUE)
            canvas.text(row.x + 1, row.y, option.label, label)
            x = row.right - _VALUE_WIDTH - 3
            shown = clipped(option.show(self.values[name]), _VALUE_WIDTH - 2)
            middle = Rect(x + 1, row.y, _VALUE_WIDTH)
            canvas.centered(middle, row.y, shown if applies else f"({shown})", value)
            canvas.target(row, _Step(at, 0))
            if applies and self._changed and len(option.values) > 1:
                canvas.text(x, row.y, "◄", value)
                canvas.text(middle.right, row.y, "►", value)
                canvas.target(Rect(x - 1, row.y, 3), _Step(at, -1))
                canvas.target(Rect(x + 2, row.y, _VALUE_WIDTH + 1), _Step(at, 1))
        if first:
            canvas.text(area.x + ROW_WIDTH, area.y, "▲", AQUA)
        if first + area.height < len(self.options):
            canvas.text(area.x + ROW_WIDTH, area.bottom - 1, "▼", AQUA)

    def _type(self, before: str, digit: str) -> None:
        """Digits add up to a number for as long as it may still become one of the values."""
        numbers = [value for value in self.option.values if type(value) is int]
        self._typed = before + digit if int(before + digit) <= max(numbers, default=0) else digit
        self._set(int(self._typed) or (0 if 0 in numbers else 10))

    def _step(self, by: int) -> None:
        values, value = self.option.values, self.values[self.name]
        at = values.index(value) if value in values else 0
        self._set(values[(at + by) % len(values)])

    def _set(self, value: Value) -> None:
        is_new = self.option.allows(value) and value != self.values[self.name]
        if self._changed and is_new and self.applies(self.option):
            self.values[self.name] = value
            self._changed(self.name, value)
