"""The nine characters in a grid, one column for each level."""

from collections.abc import Callable, Sequence
from textwrap import wrap

from oneonta_tui.bots.bot import LEVELS, has_styles
from oneonta_tui.bots.characters import CHARACTERS, STYLE_NAMES
from oneonta_tui.table.seating import Seating
from oneonta_tui.ui.app import App
from oneonta_tui.ui.art.portraits import PORTRAIT_HEIGHT, PORTRAIT_WIDTH, draw_portrait
from oneonta_tui.ui.canvas import Canvas, Rect
from oneonta_tui.ui.colors import AQUA, BLACK, BLUE, LIME, SILVER, WHITE, YELLOW
from oneonta_tui.ui.events import Mouse
from oneonta_tui.ui.layout import above, beside, is_tall
from oneonta_tui.ui.personas import PERSONAS
from oneonta_tui.ui.screen import BACK_TIP, Screen, Tip
from oneonta_tui.ui.widgets.prompt import Pick, draw_status

_NAMES = [*CHARACTERS]
_ROWS = len(_NAMES) // len(LEVELS)
_WORDS = 16  # Columns.
_STEPS = {"up": -1, "down": 1, "tab": 1, "left": -_ROWS, "right": _ROWS}


def portrait_scale(width: int, height: int) -> int:
    """The largest for a panel of at most this size, with the words beside it."""
    return max(min(height // PORTRAIT_HEIGHT, (width - _WORDS) // PORTRAIT_WIDTH, 4), 1)


def draw_character(
    canvas: Canvas,
    area: Rect,
    seating: Seating,
    name: str,
    role: str,
    number: str = "",
    is_upright: bool = False,
) -> bool:
    """With their story, if there is room for all of it. Returns whether there was."""
    character, scale = CHARACTERS[name], portrait_scale(area.width, area.height)
    face, words = beside(area, PORTRAIT_WIDTH * scale, min(scale, 2))
    if is_upright:
        scale = area.height // PORTRAIT_HEIGHT - 1
        face, words = above(
            area.middle(max(PORTRAIT_WIDTH * scale, _WORDS), area.height), area.height - 4, 0
        )
    draw_portrait(canvas, face.x, face.y, name, scale)
    room = above(words, 4, scale > 2)[1] if scale > 1 else beside(words, _WORDS)[1]
    story = wrap(" ".join(PERSONAS[name].story), max(room.width - 1, 1))
    if len(story) > room.height - (scale > 2):
        story = []
    drop = max(room.height - len(story), 0) // 2 if scale > 1 else 0
    x, y = words.x, words.y + drop
    style = f"{STYLE_NAMES[character.boldness]} bidder" if has_styles(seating.mode.game) else ""
    canvas.spans(x, y, [(number, AQUA), (name, YELLOW)])
    canvas.text(x, y + 1, character.level, WHITE)
    canvas.text(x, y + 2, style, SILVER)
    canvas.text(x, y + 3, role[: words.width], LIME)
    for y, line in enumerate(story, room.y + drop):
        canvas.text(room.x, y, line, SILVER)
    return bool(story)


def _draw_story(canvas: Canvas, grid: Rect, name: str) -> None:
    """The name goes beside it where it can, which frees a row."""
    indent = 9 if grid.width >= 90 else 0
    width, height = 74 + indent, 2 if indent else 3
    area = Rect(grid.x + (grid.width - width) // 2, grid.bottom - height, width, height)
    canvas.fill(area, WHITE)
    canvas.text(area.x + 1, area.y, name, BLUE)
    for y, line in enumerate(PERSONAS[name].story, area.bottom - 2):
        canvas.text(area.x + 1 + indent, y, line, BLACK)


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
        stage = canvas.stage
        across = (stage.width - 3) // len(LEVELS)
        scale = portrait_scale(across - 1, (stage.height - 3) // _ROWS - 1)
        height = PORTRAIT_HEIGHT * scale
        # With no width for a larger portrait, the words go below it.
        is_upright = is_tall(stage) or (scale == 1 and stage.height >= 31)
        if is_upright:
            scale = min((across - 1) // PORTRAIT_WIDTH, (stage.height - 19) // 12)
            height = PORTRAIT_HEIGHT * scale + 4
        grid = stage.middle(across * len(LEVELS) - 1, min(_ROWS * (height + 1) + 4, stage.height))
        untold = None
        for at, name in enumerate(_NAMES):
            column, row = divmod(at, _ROWS)
            area = Rect(
                grid.x + across * column, grid.y + 1 + (height + 1) * row, across - 1, height
            )
            canvas.centered(area, grid.y, f"{LEVELS[column].title()}s", WHITE)
            canvas.fill(area, BLUE if at == self._selected else BLACK)
            role = self._seating.role(seated[name]) if name in seated else ""
            arrow = "► " if at == self._selected and scale > 1 else ""
            number = f"{arrow}{at + 1} "
            is_told = draw_character(canvas, area, self._seating, name, role, number, is_upright)
            if at == self._selected and not is_told:
                untold = name
            if at == self._selected and not arrow:
                canvas.text(area.right - 1, area.y, "◄", YELLOW)
            canvas.target(area, Pick(str(at + 1)))
        if untold:
            _draw_story(canvas, grid, untold)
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
