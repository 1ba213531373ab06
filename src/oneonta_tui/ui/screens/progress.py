"""Accuracy and puzzle rating over time, and what to work on."""

from collections.abc import Sequence

from oneonta_tui.table.progress.trends import Series, Trends, trends_of
from oneonta_tui.text import counted, sentence_case
from oneonta_tui.ui.app import App
from oneonta_tui.ui.canvas import Canvas, Rect, clipped
from oneonta_tui.ui.colors import AQUA, BLACK, LIME, SILVER, WHITE, YELLOW
from oneonta_tui.ui.events import Key, Mouse
from oneonta_tui.ui.layout import above, beside, is_flat
from oneonta_tui.ui.screen import BACK_TIP, Screen, Tip
from oneonta_tui.ui.widgets.boxes import draw_button, draw_panel
from oneonta_tui.ui.widgets.plot import draw_plot
from oneonta_tui.ui.widgets.prompt import draw_status
from oneonta_tui.ui.widgets.tabs import Tabs

_LOOK_AGAIN_SECONDS = 0.5


class ProgressScreen(Screen):
    heading = "Progress"
    mouse_keys = {"right": "esc"}  # noqa: RUF012

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.uncovered()
        sizes = [len(each.accuracy.values) + len(each.rating.values) for each in self._pages]
        names = [each.mode.standings_title for each in self._pages]
        self._tabs = Tabs(names, sizes.index(max(sizes)))

    @property
    def tips(self) -> Sequence[Tip]:
        drill = Tip("enter", "Enter", "Drill it" if self._trends.weakness else "Puzzles")
        return Tip("right", "←→", "Game"), drill, Tip("n", "N", "New game"), BACK_TIP

    @property
    def _trends(self) -> Trends:
        return self._pages[self._tabs.at]

    def uncovered(self) -> None:
        self._revision = self.app.catching_up.revision
        self._pages = trends_of(self.app.profile)

    def advance(self, seconds: float) -> float | None:
        if self._revision != self.app.catching_up.revision:
            self.uncovered()
        return _LOOK_AGAIN_SECONDS if self.app.catching_up.left else None

    def draw(self, canvas: Canvas) -> None:
        trends, room = self._trends, self._tabs.draw(canvas)
        room = above(room, room.height - (room.height > 20))[0]
        plots, advice = above(room, room.height - 3, 0)
        if is_flat(plots):
            games, puzzles = beside(plots, (plots.width - 2) // 2)
        else:
            games, puzzles = above(plots, (plots.height + 1) // 2, 0)
        if trends.accuracy.values:
            _draw_series(canvas, games, trends.accuracy_words, trends.accuracy, 10, AQUA)
        else:
            _invite(canvas, games, "Accuracy", trends.accuracy_words, "New game (N)", "n")
        if trends.rating.values:
            _draw_series(canvas, puzzles, trends.rating_words, trends.rating, 50, LIME)
        else:
            _invite(canvas, puzzles, "Puzzle rating", trends.rating_words, "Puzzles (P)", "p")
        _draw_weakness(canvas, advice, trends)
        if left := self.app.catching_up.left:
            draw_status(canvas, f"The coach is going through {counted(left, 'earlier game')}...")
        else:
            draw_status(canvas, "Accuracy is 100% if no move of yours gave anything away.")

    def press(self, key: str) -> None:
        mode, weakness = self._trends.mode, self._trends.weakness
        if key in ("enter", "p"):
            self.app.open("puzzles", mode, weakness.theme if weakness and key == "enter" else None)
        elif key == "n":
            self.app.open("setup", mode)
        else:
            super().press(key)
            self._tabs.press(key)

    def click(self, action: object | None, mouse: Mouse) -> None:
        super().click(action, mouse)
        self._tabs.click(action, mouse)


def _draw_series(
    canvas: Canvas, area: Rect, title: str, series: Series, step: int, ink: int
) -> None:
    draw_panel(canvas, area, title)
    margin = area.height >= 14
    field = draw_plot(canvas, area.inset(2, 1 + margin), series.values, step, ink)
    canvas.text(field.x, field.bottom, str(series.days[0]), SILVER)
    if len(series.days) > 1:
        canvas.right(field.right, field.bottom, str(series.days[-1]), SILVER)


def _invite(canvas: Canvas, area: Rect, title: str, words: str, button: str, key: str) -> None:
    draw_panel(canvas, area, title)
    y = area.y + (area.height - 2) // 2
    canvas.centered(area, y, words, WHITE)
    draw_button(canvas, area, y + 2, button, Key(key), AQUA)


def _draw_weakness(canvas: Canvas, area: Rect, trends: Trends) -> None:
    draw_panel(canvas, area, "Your weakest theme")
    if not (weakness := trends.weakness):
        canvas.centered(area, area.y + 1, "None so far. The coach will name one to drill.", SILVER)
        return
    button = "  Drill it (Enter)  "
    spans = (sentence_case(weakness.theme), YELLOW), (f": {weakness.evidence}", WHITE)
    canvas.spans(area.x + 2, area.y + 1, spans)
    canvas.text(area.x + 2, area.y + 2, clipped(weakness.meaning, area.width - 4), SILVER)
    if area.width >= 110:
        place = Rect(area.right - len(button) - 2, area.y + 1, len(button))
        canvas.text(place.x, place.y, button, BLACK, YELLOW)
    canvas.target(area, Key("enter"))
