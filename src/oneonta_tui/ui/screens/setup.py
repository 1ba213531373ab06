"""The one screen between the title and a table."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from oneonta_tui.play.session import NewGame
from oneonta_tui.rules.options import Value
from oneonta_tui.rules.registry import Mode
from oneonta_tui.ui.canvas import Canvas, Rect
from oneonta_tui.ui.colors import BLACK, YELLOW
from oneonta_tui.ui.events import Key, Mouse
from oneonta_tui.ui.screen import BACK_TIP, Screen, Tip
from oneonta_tui.ui.screens import title_art
from oneonta_tui.ui.table.opening import open_table
from oneonta_tui.ui.widgets.boxes import draw_window
from oneonta_tui.ui.widgets.form import Form
from oneonta_tui.ui.widgets.prompt import draw_status

if TYPE_CHECKING:
    from oneonta_tui.ui.app import App


class SetupScreen(Screen):
    def __init__(self, app: "App", mode: Mode) -> None:
        super().__init__(app)
        self._mode = mode
        defaults = mode.rules({})
        saved = app.settings.setups.get(mode.name, {})
        values = {
            name: saved[name] if option.allows(saved.get(name)) else getattr(defaults, name)
            for name, option in mode.options.items()
        }
        self._form = Form(mode.options, values, self._remember)

    @property
    def tips(self) -> Sequence[Tip]:
        return (Tip("down", "↑↓", "Choose"), Tip("right", "←→", "Change"), BACK_TIP)

    def draw(self, canvas: Canvas) -> None:
        title_art.draw_logo(canvas)
        area = Rect(15, 10, 50, len(self._form.options) + 6)
        draw_window(canvas, area, self._mode.title)
        self._form.draw(canvas, area.inset(2, 2))
        button = Rect(area.x + 16, area.bottom - 3, area.width - 32)
        canvas.fill(button, YELLOW)
        canvas.centered(button, button.y, "Enter  Start", BLACK)
        canvas.target(button, Key("enter"))
        draw_status(canvas, self._form.option.help)

    def press(self, key: str) -> None:
        if key == "enter":
            rules = self._mode.rules(self._form.values)
            self.app.show_only(open_table(self.app, NewGame(self._mode.game, rules)))
        else:
            super().press(key)
            self._form.press(key)

    def click(self, action: object | None, mouse: Mouse) -> None:
        self._form.click(action, mouse)

    def _remember(self, name: str, value: Value) -> None:
        setups = {**self.app.settings.setups, self._mode.name: dict(self._form.values)}
        self.app.change_settings(setups=setups)
