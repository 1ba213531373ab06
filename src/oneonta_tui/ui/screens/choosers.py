"""The options that need more than one line: a colour, and the kinds of music."""

from collections.abc import Callable

from oneonta_tui.cards.options import ON_OFF, Option, Value
from oneonta_tui.storage.settings import COLOURS, TUNES
from oneonta_tui.ui.app import App
from oneonta_tui.ui.art.backgrounds import is_hard_to_read
from oneonta_tui.ui.canvas import Canvas, Rect
from oneonta_tui.ui.colors import BLACK, PINK, WHITE, contrast
from oneonta_tui.ui.dialogs import FormDialog
from oneonta_tui.ui.events import Mouse
from oneonta_tui.ui.screen import Screen, Tip
from oneonta_tui.ui.widgets.boxes import draw_window
from oneonta_tui.ui.widgets.form import Form
from oneonta_tui.ui.widgets.prompt import draw_status

_ACROSS = 18
# The colour cube as six squares in two rows, and then the greys.
_GRID = [
    16 + 36 * (3 * (y // 6) + x // 6) + 6 * (y % 6) + x % 6
    for y in range(12)
    for x in range(_ACROSS)
]
_GRID += COLOURS[216:]
_STEPS = {"left": -1, "right": 1, "up": -_ACROSS, "down": _ACROSS}


class ColourChooser(Screen):
    floats = True
    tips = (
        Tip("right", "←↑↓→", "Try"),
        Tip("enter", "Enter", "Keep"),
        Tip("esc", "Esc", "Cancel"),
    )

    def __init__(
        self, app: App, setting: str, title: str, places: Callable[[Canvas], tuple[Rect, Rect]]
    ) -> None:
        super().__init__(app)
        self._places = places
        self._setting = setting
        self._title = title
        self._before: int = getattr(app.settings, setting)

    def draw(self, canvas: Canvas) -> None:
        area, _ = self._places(canvas)  # Just covers the list of options.
        down = -(-len(_GRID) // _ACROSS)
        height = max(min((area.height - 4) // down, (area.width - 4) // (2 * _ACROSS)), 1)
        width = min((area.width - 4) // _ACROSS, 3 * height)
        grid = area.middle(width * _ACROSS, height * down)
        draw_window(canvas, area, self._title)
        for at, colour in enumerate(_GRID):
            cell = Rect(
                grid.x + width * (at % _ACROSS), grid.y + height * (at // _ACROSS), width, height
            )
            mark = "[]" if colour == getattr(self.app.settings, self._setting) else "  "
            ink = WHITE if contrast(WHITE, colour) > contrast(BLACK, colour) else BLACK
            canvas.fill(cell, colour)
            canvas.centered(cell, cell.y + (height - 1) // 2, mark, ink, colour)
            canvas.target(cell, colour)
        if is_hard_to_read(self.app.settings):
            draw_status(canvas, "The text will be hard to read on this background.", PINK)
        else:
            draw_status(canvas, "The table changes as you choose.")

    def press(self, key: str) -> None:
        if key in _STEPS:
            at = _GRID.index(getattr(self.app.settings, self._setting)) + _STEPS[key]
            self._set(_GRID[min(max(at, 0), len(_GRID) - 1)])
        elif key in ("enter", "esc"):
            if key == "esc":
                self._set(self._before)
            self.dismiss()

    def click(self, action: object | None, mouse: Mouse) -> None:
        if mouse.action == "left" and isinstance(action, int):
            self._set(action)
        elif mouse.action in ("left", "right"):
            self.press("enter" if mouse.action == "left" else "esc")

    def _set(self, colour: int) -> None:
        self.app.change_settings(**{self._setting: colour})


class TunesChooser(FormDialog):
    def __init__(self, app: App) -> None:
        options = {tune: Option(tune.title(), ON_OFF, "") for tune in TUNES}
        form = Form(options, {tune: tune in app.settings.tunes for tune in TUNES}, self._change)
        super().__init__(app, "Kinds of music", form)

    def _change(self, name: str, value: Value) -> None:
        self.app.change_settings(tunes=tuple(tune for tune in TUNES if self._form.values[tune]))
