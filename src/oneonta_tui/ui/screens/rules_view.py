"""The rules of the game in play, to read but not to change."""

from oneonta_tui.cards.game import Game, Rules
from oneonta_tui.cards.options import options_of
from oneonta_tui.registry import mode_of
from oneonta_tui.ui.app import App
from oneonta_tui.ui.canvas import Canvas
from oneonta_tui.ui.dialogs import FormDialog
from oneonta_tui.ui.screen import BACK_TIP, Tip
from oneonta_tui.ui.widgets.form import Form
from oneonta_tui.ui.widgets.prompt import draw_status


class RulesScreen(FormDialog):
    closing_keys = ("esc", "enter", "l")
    tips = (Tip("down", "↑↓", "Explain"), BACK_TIP)

    def __init__(
        self, app: App, game: Game, rules: Rules, title: str = "This game's rules"
    ) -> None:
        values = {name: getattr(rules, name) for name in options_of(game.rules_type)}
        form = Form(mode_of(game, rules).options, values)
        super().__init__(app, title, form)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        draw_status(canvas, self._form.help)
