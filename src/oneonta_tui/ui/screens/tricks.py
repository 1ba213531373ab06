"""The tricks so far: who led to each, and who won it."""

from oneonta_tui.cards.game import Rules, View
from oneonta_tui.ui.app import App
from oneonta_tui.ui.art.cards import card_span
from oneonta_tui.ui.canvas import Canvas, Rect, clipped
from oneonta_tui.ui.colors import BLACK, GREY, SILVER, YELLOW
from oneonta_tui.ui.screens.ledger import LedgerScreen
from oneonta_tui.ui.screens.trick_grid import draw_trick_grid, grid_in
from oneonta_tui.ui.table_screen.scene import Scene

_MARGIN = 9


class TricksScreen(LedgerScreen):
    key = "t"

    def __init__(self, app: App, scene: Scene[View], rules: Rules) -> None:
        views, names = [*scene.earlier, scene.view], scene.names
        self._views = views if views[-1].tricks or len(views) == 1 else views[:-1]
        self._names = names
        self._deal_word = scene.game.deal_word.title()
        super().__init__(app, "Tricks", len(self._views), rules.cards + 1)

    @property
    def _column(self) -> int:
        return self.column_for(len(self._names), 14)

    @property
    def width(self) -> int:
        return _MARGIN + 1 + self._column * len(self._names)

    def picture_in(self, canvas: Canvas, room: Rect) -> Rect | None:
        return grid_in(canvas, room, self._views[0])

    def draw_picture(self, canvas: Canvas, area: Rect, deal: int) -> None:
        draw_trick_grid(canvas, area, self._views[deal], self._names)
        canvas.text(area.x, area.y, f"{self._deal_word} {self._views[deal].shown_number}", SILVER)

    def draw_header(self, canvas: Canvas, row: Rect) -> None:
        if self._column < 13:
            canvas.right(row.right, row.y - 1, "L is the LEAD, W the card that WON", SILVER)
        for seat, name in enumerate(self._names):
            canvas.text(self._left(row, seat), row.y, clipped(name, self._column - 1), YELLOW)

    def draw_line(self, canvas: Canvas, row: Rect, deal: int, line: int) -> None:
        view = self._views[deal]
        if line == 0:
            canvas.fill(row, SILVER)
            canvas.text(row.x + 1, row.y, f"{self._deal_word} {view.shown_number}"[:_MARGIN], BLACK)
            for seat, won in enumerate(view.won):
                canvas.text(self._left(row, seat), row.y, f"won {won}", BLACK)
        elif line <= len(view.tricks):
            canvas.text(row.x + 4, row.y, f"{line:>2}", GREY)
            self._draw_trick(canvas, row, view, line - 1)
        elif line == 1:
            canvas.centered(row, row.y, "No trick has been played.", GREY)

    def _left(self, row: Rect, seat: int) -> int:
        return row.x + _MARGIN + 1 + self._column * seat

    def _draw_trick(self, canvas: Canvas, row: Rect, view: View, index: int) -> None:
        trick = view.tricks[index]
        lead, won = (" LEAD", "WON") if self._column >= 13 else (" L", "W")
        for play in trick.plays:
            x = canvas.spans(
                self._left(row, play.seat), row.y, [card_span(play.card, view, canvas.look)]
            )
            has_won = play.seat == trick.winner
            if play is trick.plays[0]:
                x = canvas.text(x, row.y, lead, GREY)
            if has_won:
                canvas.text(x + 1, row.y, won, BLACK, YELLOW)
