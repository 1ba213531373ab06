"""The rules of the game in play, to read but not to change."""

from msgspec.structs import asdict

from oneonta_tui.cards.game import Game, Rules
from oneonta_tui.registry import mode_of
from oneonta_tui.table.houses import Houses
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
        mode = mode_of(game, rules)
        name = Houses(app.profile.house_rules, mode).name_of(rules)
        form = Form(mode.in_force(rules), asdict(rules))
        super().__init__(app, f"{title}: {name}" if name else title, form)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        draw_status(canvas, self._form.help)
