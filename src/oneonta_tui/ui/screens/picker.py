"""The nine characters in a grid, one column for each level."""

from collections.abc import Callable, Sequence

from oneonta_tui.bots.bot import LEVELS, has_styles
from oneonta_tui.bots.characters import CHARACTERS, STYLE_NAMES
from oneonta_tui.table.seating import Seating
from oneonta_tui.ui.app import App
from oneonta_tui.ui.art.portraits import PORTRAIT_HEIGHT, PORTRAIT_WIDTH, draw_portrait
from oneonta_tui.ui.canvas import Canvas, Rect
from oneonta_tui.ui.colors import AQUA, BLACK, BLUE, LIME, SILVER, WHITE, YELLOW
from oneonta_tui.ui.events import Mouse
from oneonta_tui.ui.personas import PERSONAS
from oneonta_tui.ui.screen import BACK_TIP, Screen, Tip
from oneonta_tui.ui.widgets.prompt import Pick, draw_status

_NAMES = [*CHARACTERS]
_ROWS = len(_NAMES) // len(LEVELS)
_STEPS = {"up": -1, "down": 1, "tab": 1, "left": -_ROWS, "right": _ROWS}


def draw_character(
    canvas: Canvas, area: Rect, seating: Seating, name: str, role: str, number: str = ""
) -> None:
    character = CHARACTERS[name]
    draw_portrait(canvas, area.x, area.y, name)
    x = area.x + PORTRAIT_WIDTH + 1
    style = f"{STYLE_NAMES[character.boldness]} bidder" if has_styles(seating.mode.game) else ""
    canvas.spans(x, area.y, [(number, AQUA), (name, YELLOW)])
    canvas.text(x, area.y + 1, character.level, WHITE)
    canvas.text(x, area.y + 2, style, SILVER)
    canvas.text(x, area.y + 3, role[: area.right - x], LIME)


class PickerScreen(Screen):
    _selected: int
    heading = "Pick the players"
    tips = (Tip("down", "←↑↓→", "Look"), Tip("enter", "Enter", "Pick"), BACK_TIP)

    def __init__(
        self, app: App, seating: Seating, seats: Sequence[int], changed: Callable[[], None]
    ) -> None:
        """Asks for each of `seats` in turn."""
        super().__init__(app)
        self.title = seating.mode.game.title.upper()
        self._seating = seating
        self._seats = [*seats]
        self._changed = changed
        self._select_sitter()

    @property
    def stage(self) -> object:
        return len(self._seats)

    def draw(self, canvas: Canvas) -> None:
        seated = {name: seat for seat, name in enumerate(self._seating.characters, 1)}
        for at, name in enumerate(_NAMES):
            column, row = divmod(at, _ROWS)
            area = Rect(3 + 25 * column, 3 + (PORTRAIT_HEIGHT + 1) * row, 24, PORTRAIT_HEIGHT)
            canvas.centered(area, 2, f"{LEVELS[column].title()}s", WHITE)
            canvas.fill(area, BLUE if at == self._selected else BLACK)
            role = self._seating.role(seated[name]) if name in seated else ""
            draw_character(canvas, area, self._seating, name, role, f"{at + 1} ")
            if at == self._selected:
                canvas.text(area.right - 1, area.y, "◄", YELLOW)
            canvas.target(area, Pick(str(at + 1)))
        story = Rect(3, 18, 74, 3)
        canvas.fill(story, WHITE)
        name = _NAMES[self._selected]
        canvas.text(story.x + 1, story.y, name, BLUE)
        for y, line in enumerate(PERSONAS[name].story, story.y + 1):
            canvas.text(story.x + 1, y, line, BLACK)
        draw_status(canvas, f"{self._seating.role(self._seats[0])}: who shall it be?")

    def press(self, key: str) -> None:
        if key in _STEPS:
            self._selected = (self._selected + _STEPS[key]) % len(_NAMES)
        elif key in [*"123456789"]:
            self._pick(int(key) - 1)
        elif key in ("enter", " "):
            self._pick(self._selected)
        else:
            super().press(key)

    def click(self, action: object | None, mouse: Mouse) -> None:
        """The first click on someone shows their story, and the second picks them."""
        if mouse.action == "right":
            self.dismiss()
        elif mouse.action == "left" and isinstance(action, Pick):
            if int(action.key) - 1 == self._selected:
                self._pick(self._selected)
            else:
                self._selected = int(action.key) - 1

    def _select_sitter(self) -> None:
        self._selected = _NAMES.index(self._seating.characters[self._seats[0] - 1])

    def _pick(self, at: int) -> None:
        self._seating.sit(self._seats.pop(0), _NAMES[at])
        self._changed()
        if self._seats:
            self._select_sitter()
        else:
            self.dismiss()
