"""The rules of the game in play, to read but not to change."""

from collections.abc import Sequence

from oneonta_tui.cards.game import Game, Rules
from oneonta_tui.cards.options import options_of
from oneonta_tui.registry import mode_of
from oneonta_tui.ui.app import App
from oneonta_tui.ui.canvas import Canvas
from oneonta_tui.ui.events import Mouse
from oneonta_tui.ui.screen import BACK_TIP, Screen, Tip
from oneonta_tui.ui.widgets.boxes import draw_window, middle
from oneonta_tui.ui.widgets.form import Form
from oneonta_tui.ui.widgets.prompt import draw_status


class RulesScreen(Screen):
    floats = True

    def __init__(
        self, app: App, game: Game, rules: Rules, title: str = "This game's rules"
    ) -> None:
        super().__init__(app)
        self._title = title
        mode = mode_of(game, rules)
        declared = options_of(game.rules_type)
        values = {name: getattr(rules, name) for name in declared}
        self._form = Form(mode.options, values)

    @property
    def tips(self) -> Sequence[Tip]:
        return (Tip("down", "↑↓", "Explain"), BACK_TIP)

    def draw(self, canvas: Canvas) -> None:
        area = middle(48, len(self._form.options) + 4)
        draw_window(canvas, area, self._title)
        self._form.draw(canvas, area.inset(2, 2))
        draw_status(canvas, self._form.help)

    def press(self, key: str) -> None:
        if key in ("esc", "enter", "l"):
            self.dismiss()
        else:
            self._form.press(key)

    def click(self, action: object | None, mouse: Mouse) -> None:
        if action is None and mouse.action in ("left", "right"):
            self.dismiss()
        else:
            self._form.click(action, mouse)
