"""The options, for every game. Each change applies at once and is remembered."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from oneonta_tui.rules.options import Option, Value, options_of
from oneonta_tui.storage.settings import Settings
from oneonta_tui.ui.canvas import Canvas, Rect
from oneonta_tui.ui.colors import YELLOW
from oneonta_tui.ui.events import Mouse
from oneonta_tui.ui.portraits import PORTRAIT_WIDTH, draw_portrait
from oneonta_tui.ui.screen import BACK_TIP, Screen, Tip
from oneonta_tui.ui.screens.dialogs import NameDialog
from oneonta_tui.ui.widgets.boxes import draw_window
from oneonta_tui.ui.widgets.form import Form
from oneonta_tui.ui.widgets.prompt import draw_status

if TYPE_CHECKING:
    from oneonta_tui.ui.app import App

_WAIT = "wait for Enter"
_WIN_TRICK = Option(
    "Win Trick",
    (_WAIT, "1 s", "2 s", "3 s"),
    "How long a won trick stays: F4 and the delay in one. Enter always goes on.",
)
# Stepping it opens the name's own dialog.
_NAME = Option("Your name", ("", " "), "For the high scores and the table. Right changes it.")
_SET_BY_WIN_TRICK = ("autotrick", "delay")


class OptionsScreen(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        declared = {n: o for n, o in options_of(Settings).items() if n not in _SET_BY_WIN_TRICK}
        self._form = Form({"name": _NAME, "win_trick": _WIN_TRICK, **declared}, {}, self._change)
        self._read_settings()

    @property
    def heading(self) -> str:
        return "Options"

    @property
    def tips(self) -> Sequence[Tip]:
        return (Tip("down", "↑↓", "Choose"), Tip("right", "←→", "Change"), BACK_TIP)

    def advance(self, seconds: float) -> float | None:
        self._read_settings()  # The F-keys change them too.
        return None

    def draw(self, canvas: Canvas) -> None:
        area = Rect(2, 2, 48, len(self._form.options) + 4)
        draw_window(canvas, area)
        self._form.draw(canvas, area.inset(2, 2))
        settings = self.app.settings
        draw_portrait(canvas, 60, 3, settings.portrait)
        canvas.centered(Rect(60, 7, PORTRAIT_WIDTH), 7, settings.name or "You", YELLOW)
        draw_status(canvas, self._form.help)

    def press(self, key: str) -> None:
        if key == "enter" and self._form.name == "name":
            self._change("name", "")
        elif key in ("esc", "enter"):
            self.dismiss()
        else:
            self._form.press(key)

    def click(self, action: object | None, mouse: Mouse) -> None:
        self._form.click(action, mouse)

    def _read_settings(self) -> None:
        settings = self.app.settings
        values = {name: getattr(settings, name) for name in options_of(Settings)}
        stay = f"{settings.delay:g} s" if settings.autotrick else _WAIT
        self._form.values = {**values, "name": settings.name or "(none yet)", "win_trick": stay}

    def _change(self, name: str, value: Value) -> None:
        if name == "name":
            self.app.push(NameDialog(self.app))
        elif name != "win_trick":
            self.app.change_settings(**{name: value})
        elif value == _WAIT:
            self.app.change_settings(autotrick=False)
        else:
            self.app.change_settings(autotrick=True, delay=float(str(value).split()[0]))
