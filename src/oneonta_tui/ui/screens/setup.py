"""The one screen between the title and a table."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from oneonta_tui.bots.bot import DEFAULT_LEVEL, LEVELS
from oneonta_tui.play.players import against_computer
from oneonta_tui.play.session import NewGame
from oneonta_tui.rules.options import Option, Value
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

_LEVEL = Option("Opponent", LEVELS, "How well the computer plays. No level sees your cards.")


class SetupScreen(Screen):
    def __init__(self, app: "App", mode: Mode) -> None:
        super().__init__(app)
        self._mode = mode
        defaults = mode.rules({})
        saved = app.settings.setups.get(mode.name, {})
        options = {**({"level": _LEVEL} if defaults.players > 1 else {}), **mode.options}
        values = {
            name: saved[name]
            if option.allows(saved.get(name))
            else getattr(defaults, name, DEFAULT_LEVEL)
            for name, option in options.items()
        }
        self._form = Form(options, values, self._remember)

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
        canvas.centered(button, button.y, "Start (Enter)", BLACK)
        canvas.target(button, Key("enter"))
        draw_status(canvas, self._form.option.help)

    def press(self, key: str) -> None:
        if key == "enter":
            chosen = dict(self._form.values)
            level = str(chosen.pop("level", DEFAULT_LEVEL))
            rules = self._mode.rules(chosen)
            new = NewGame(self._mode.game, rules, None, against_computer(rules, level))
            if not self.app.settings.welcomed:
                self.app.change_settings(welcomed=True)
            self.app.show_only(open_table(self.app, new))
        else:
            super().press(key)
            self._form.press(key)

    def click(self, action: object | None, mouse: Mouse) -> None:
        self._form.click(action, mouse)

    def _remember(self, name: str, value: Value) -> None:
        setups = {**self.app.settings.setups, self._mode.name: dict(self._form.values)}
        self.app.change_settings(setups=setups)
