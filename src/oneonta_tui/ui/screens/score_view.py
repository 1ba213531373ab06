"""The score, with the bidding and the tricks of every deal so far."""

from oneonta_tui.cards.game import Rules, View
from oneonta_tui.table.words import words_of
from oneonta_tui.ui.app import App
from oneonta_tui.ui.canvas import Canvas, Rect, clipped
from oneonta_tui.ui.colors import BLACK, BLUE, GREY, RED, SILVER, YELLOW
from oneonta_tui.ui.screens.ledger import LedgerScreen
from oneonta_tui.ui.table_screen.scene import Scene

_MARGIN = 10


class ScoreScreen(LedgerScreen):
    key = "v"

    def __init__(self, app: App, scene: Scene[View], rules: Rules) -> None:
        views, names, game = [*scene.earlier, scene.view], scene.names[: rules.players], scene.game
        self._views = views
        self._names = names
        self._game = game
        self._words = words_of(game)
        self._column = min(15, 62 // len(names))
        super().__init__(app, "Score", _MARGIN + 1 + self._column * len(names), len(views), 3)

    def draw_header(self, canvas: Canvas, row: Rect) -> None:
        for seat, name in enumerate(self._names):
            x = row.x + _MARGIN + 1 + self._column * seat
            canvas.text(x, row.y, clipped(name, self._column - 1), YELLOW)

    def draw_line(self, canvas: Canvas, row: Rect, deal: int, line: int) -> None:
        view = self._views[deal]
        label = (f"{self._game.deal_word.title()} {view.number}", "  tricks", "  total")[line]
        if line == 2:
            canvas.fill(row, SILVER)
        canvas.text(row.x + 1, row.y, label[:_MARGIN], GREY if line else BLUE)
        for seat in range(len(self._names)):
            x = row.x + _MARGIN + 1 + self._column * seat
            if line == 0:
                canvas.text(x, row.y, self._words.bids_of(view, seat)[: self._column - 1], BLACK)
            elif line == 1:
                canvas.text(x, row.y, str(view.won[seat]), BLACK)
            else:
                end = canvas.text(x, row.y, str(view.points[seat]), BLACK)
                if view.scored and (gain := view.scored[seat]):
                    room = x + self._column - end
                    canvas.text(end, row.y, f" ({gain:+})"[:room], BLUE if gain > 0 else RED)
