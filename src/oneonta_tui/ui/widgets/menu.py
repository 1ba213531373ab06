"""A numbered list of things to do."""

from collections.abc import Callable, Sequence
from itertools import count

from msgspec import Struct

from oneonta_tui.table.questions import digit_key
from oneonta_tui.ui.canvas import Canvas, Rect
from oneonta_tui.ui.colors import AQUA, BLACK, BLUE, WHITE, YELLOW
from oneonta_tui.ui.events import Mouse
from oneonta_tui.ui.widgets.prompt import Pick

WHEEL_KEYS = {"wheel_up": "up", "wheel_down": "down"}
LIST_MOUSE_KEYS = {**WHEEL_KEYS, "right": "esc"}


class Entry(Struct, frozen=True):
    label: str
    act: Callable[[], object]
    note: str = ""
    key: str = ""  # A letter, in place of the next number.
    aside: str = ""  # A word or two at the end of its row.


class Menu:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self.entries = entries
        self.selected = 0
        numbers = count(1)
        self._keys = [entry.key or digit_key(next(numbers)) for entry in entries]

    @property
    def entry(self) -> Entry:
        return self.entries[self.selected]

    def press(self, key: str) -> None:
        if key in ("up", "down", "tab"):
            self.selected = (self.selected + (-1 if key == "up" else 1)) % len(self.entries)
        elif key in ("home", "end"):
            self.selected = 0 if key == "home" else len(self.entries) - 1
        elif key in self._keys:
            self.selected = self._keys.index(key)
            self.entry.act()
        elif key in ("enter", " "):
            self.entry.act()

    def click(self, action: object | None, mouse: Mouse) -> None:
        if mouse.action in WHEEL_KEYS:
            self.press(WHEEL_KEYS[mouse.action])
        elif mouse.action == "left" and isinstance(action, Pick):
            self.press(action.key)

    def height_in(self, rows: int) -> int:
        """With a blank row between entries, if there are rows enough."""
        spaced = 2 * len(self.entries) - 1
        return spaced if spaced <= rows else len(self.entries)

    def draw(self, canvas: Canvas, area: Rect) -> None:
        pitch = 1 if self.height_in(area.height) == len(self.entries) else 2
        for at, (key, entry) in enumerate(zip(self._keys, self.entries, strict=True)):
            row = Rect(area.x, area.y + pitch * at, area.width)
            if at == self.selected:
                canvas.fill(row, AQUA)
                canvas.text(row.x, row.y, f"► {key.upper()}  {entry.label}", BLACK)
            else:
                canvas.spans(
                    row.x, row.y, [(f"  {key.upper()}  ", YELLOW), (entry.label, WHITE)], BLUE
                )
            canvas.right(row.right, row.y, entry.aside, BLACK if at == self.selected else AQUA)
            canvas.target(row, Pick(key))
