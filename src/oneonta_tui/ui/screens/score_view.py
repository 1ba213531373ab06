"""The score, with the bidding and the tricks of every deal so far."""

from oneonta_tui.cards.game import Rules, View
from oneonta_tui.table.words import words_of
from oneonta_tui.ui.app import App
from oneonta_tui.ui.art.portraits import PORTRAIT_HEIGHT, PORTRAIT_WIDTH, draw_portrait
from oneonta_tui.ui.canvas import HEIGHT, WIDTH, Canvas, Rect, clipped
from oneonta_tui.ui.colors import BLACK, BLUE, GREY, LIME, PINK, RED, SILVER, SKY, WHITE, YELLOW
from oneonta_tui.ui.layout import beside
from oneonta_tui.ui.screens.ledger import LedgerScreen, latest_bids
from oneonta_tui.ui.table_screen.scene import Scene

_MARGIN = 10


class ScoreScreen(LedgerScreen):
    key = "v"

    def __init__(self, app: App, scene: Scene[View], rules: Rules) -> None:
        views, names, game = [*scene.earlier, scene.view], scene.names[: rules.players], scene.game
        self._views = views
        self._names = names
        self._faces = [scene.face(seat) for seat in range(len(names))]
        self._game = game
        self._words = words_of(game)
        super().__init__(app, "Score", len(views), 3)

    @property
    def _column(self) -> int:
        return self.column_for(len(self._names), 18)

    @property
    def width(self) -> int:
        return _MARGIN + 1 + self._column * len(self._names)

    def picture_in(self, canvas: Canvas, room: Rect) -> Rect | None:
        rows = (room.height + 1) // len(self._names) - 1
        scale = min(rows // PORTRAIT_HEIGHT, canvas.size.portrait_scale)
        width = min(room.width, 40 + canvas.width // 5)
        if (
            scale < 1
            or width < PORTRAIT_WIDTH * scale + 30
            or (canvas.width, canvas.height) == (WIDTH, HEIGHT)
        ):
            return None
        return room.middle(width, len(self._names) * (PORTRAIT_HEIGHT * scale + 1) - 1)

    def draw_picture(self, canvas: Canvas, area: Rect, deal: int) -> None:
        """The totals as bars, which start from zero."""
        totals = self._views[deal].points[: len(self._names)]
        pitch = (area.height + 1) // len(totals)
        scale = pitch // PORTRAIT_HEIGHT
        track = beside(area, PORTRAIT_WIDTH * scale)[1]
        low, high = min(0, *totals), max(10, *totals)
        for seat, total in enumerate(totals):
            y = area.y + pitch * seat
            draw_portrait(canvas, area.x, y, self._faces[seat], scale)
            y += 2 * scale - 1
            canvas.spans(track.x, y, [(self._names[seat], YELLOW), (f"  {total}", WHITE)])
            left, right = sorted(
                round((at - low) * track.width / (high - low)) for at in (0, total)
            )
            canvas.text(track.x, y + 1, "·" * track.width, SKY)
            canvas.text(track.x + left, y + 1, "█" * (right - left), LIME if total > 0 else PINK)

    def draw_header(self, canvas: Canvas, row: Rect) -> None:
        for seat, name in enumerate(self._names):
            x = row.x + _MARGIN + 1 + self._column * seat
            canvas.text(x, row.y, clipped(name, self._column - 1), YELLOW)

    def draw_line(self, canvas: Canvas, row: Rect, deal: int, line: int) -> None:
        view = self._views[deal]
        label = (f"{self._game.deal_word.title()} {view.shown_number}", "  tricks", "  total")[line]
        if line == 2:
            canvas.fill(row, SILVER)
        canvas.text(row.x + 1, row.y, label[:_MARGIN], GREY if line else BLUE)
        for seat in range(len(self._names)):
            x = row.x + _MARGIN + 1 + self._column * seat
            if line == 0:
                bids = latest_bids(self._words.bids_of(view, seat), self._column - 1)
                canvas.text(x, row.y, bids, BLACK)
            elif line == 1:
                canvas.text(x, row.y, str(view.won[seat]), BLACK)
            else:
                end = canvas.text(x, row.y, str(view.points[seat]), BLACK)
                if view.scored and (gain := view.scored[seat]):
                    forms = (f" ({gain:+})", f" {gain:+}")
                    text = next((form for form in forms if end + len(form) < x + self._column), "")
                    canvas.text(end, row.y, text, BLUE if gain > 0 else RED)
