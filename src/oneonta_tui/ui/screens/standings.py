"""The standings, and the player's own page beside them."""

from collections.abc import Sequence
from math import ceil, fsum

from oneonta_tui.bots.characters import CHARACTERS
from oneonta_tui.cards.game import Game
from oneonta_tui.registry import MODES
from oneonta_tui.storage.standings import Page
from oneonta_tui.ui.app import App
from oneonta_tui.ui.art.portraits import PORTRAIT_HEIGHT, PORTRAIT_WIDTH, draw_portrait
from oneonta_tui.ui.canvas import Canvas, Rect, clipped
from oneonta_tui.ui.colors import (
    AQUA,
    BLACK,
    BLUE,
    GREY,
    LIME,
    SILVER,
    WHITE,
    YELLOW,
)
from oneonta_tui.ui.dialogs import Confirm
from oneonta_tui.ui.events import Mouse
from oneonta_tui.ui.layout import above, beside, is_flat
from oneonta_tui.ui.screen import BACK_TIP, Screen, Tip
from oneonta_tui.ui.widgets.boxes import draw_panel
from oneonta_tui.ui.widgets.prompt import draw_status
from oneonta_tui.ui.widgets.tabs import Tabs

_RANKS_WIDTH, _ROWS = 44, 11


def _places(room: Rect, has_rivals: bool) -> tuple[Rect, Rect, Rect]:
    """Of the ranks, the player's own page and the chart."""
    pitch = 2 if room.height >= 36 else 1
    if not has_rivals and room.width >= 110:
        own, chart = beside(room, min(room.width * 2 // 5, 60))
        return own, own, chart
    if is_flat(room):
        top, chart = beside(room, room.width // 2)
    else:
        top, chart = above(room, pitch * _ROWS + (pitch == 1 and room.height > 24))
    ranks, own = beside(top, max(top.width * 2 // 3 - 6, _RANKS_WIDTH))
    return (
        ranks,
        own if has_rivals else top.middle(min(max(own.width, 30), 60), top.height),
        chart,
    )


class StandingsScreen(Screen):
    heading = "Standings"
    tips = (Tip("right", "←→", "Game"), Tip("r", "R", "Reset all"), BACK_TIP)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._modes = [*MODES.values()]
        self._read()
        busiest = max(range(len(self._modes)), key=lambda at: self._pages[at].games)
        self._tabs = Tabs([mode.standings_title for mode in self._modes], busiest)

    def draw(self, canvas: Canvas) -> None:
        room = self._tabs.draw(canvas)
        page, mode = self._pages[self._tabs.at], self._modes[self._tabs.at]
        has_rivals = mode.rules({}).players > 1
        ranks, own, chart = _places(room, has_rivals)
        if has_rivals:
            self._draw_ranks(canvas, ranks, page)
        _draw_own(canvas, own, page, mode.game, has_rivals, self.app.settings.portrait)
        _draw_chart(canvas, chart, page.given_away, mode.game.deal_word)
        draw_status(
            canvas, "Only ranked games count: no hint, undo, demo, chosen seed or opened file."
        )

    def press(self, key: str) -> None:
        self._tabs.press(key)
        if key == "r":
            self.app.push(Confirm(self.app, "Reset the standings of every game?", self._reset))
        elif key in ("esc", "enter"):
            self.dismiss()

    def click(self, action: object | None, mouse: Mouse) -> None:
        self._tabs.click(action, mouse)
        if mouse.action == "right":
            self.dismiss()

    def _read(self) -> None:
        self._pages = [self.app.profile.standings.page(mode.name) for mode in self._modes]

    def _reset(self) -> None:
        self.app.profile.standings.reset()
        self._read()

    def _draw_ranks(self, canvas: Canvas, area: Rect, page: Page) -> None:
        draw_panel(canvas, area, "", WHITE)
        canvas.text(area.x, area.y, f"  # {'Player':<21}  Won Lost     % ", WHITE)
        rows = page.ranked([*CHARACTERS])
        for at, (name, tally) in enumerate(rows, 1):
            y = area.y + at * (area.height // _ROWS)
            place = [other for _, other in rows].index(tally) + 1
            label = f"{name}, {CHARACTERS[name].level}" if name else self.app.settings.name or "You"
            if not name:
                canvas.fill(Rect(area.x, y, area.width), YELLOW)
                canvas.text(area.x, y, "►", BLACK)
            ink, has_played = BLUE if name else BLACK, tally.wins + tally.losses
            canvas.text(
                area.x + 1, y, f"{place if has_played else '':>2} {clipped(label, 21)}", ink
            )
            share = f"{tally.percentage:.1f}" if has_played else "·"
            canvas.text(area.x + 25, y, f"{tally.wins:>5}{tally.losses:>5}{share:>6}", ink)
            if has_played and (bar := area.width - _RANKS_WIDTH - 2) >= 10:
                won = round(tally.percentage * bar / 100)
                canvas.spans(
                    area.x + _RANKS_WIDTH, y, [("■" * won, BLUE), ("·" * (bar - won), GREY)]
                )


def _draw_own(
    canvas: Canvas, area: Rect, page: Page, game: Game, has_rivals: bool, face: str
) -> None:
    draw_panel(canvas, area, "Your own page")
    feats = page.feats
    bids, made = feats.get("bids", 0), feats.get("bids made", 0)
    rows = [("Games", str(page.games)), ("Bids made", f"{made} of {bids}")]
    rows += [(feat.capitalize(), str(feats.get(feat, 0))) for feat in game.feats]
    if has_rivals:
        rows += [("Wins in a row", str(page.streak)), ("Most in a row", str(page.best_streak))]
    pitch = min(area.height // _ROWS, 2)
    if (
        scale := min((area.width - 30) // PORTRAIT_WIDTH, (area.height - 3) // PORTRAIT_HEIGHT, 3)
    ) > 0:
        draw_portrait(canvas, area.x + 2, area.y + 2, face, scale)
        area = beside(area, PORTRAIT_WIDTH * scale)[1]
    for at, (label, value) in enumerate(rows[: _ROWS - 2]):
        y = area.y + 2 + pitch * at
        canvas.text(area.x + 2, y, clipped(label, 18), SILVER)
        canvas.right(area.right - 2, y, value, WHITE)


def _draw_chart(canvas: Canvas, area: Rect, series: Sequence[float], deal_word: str) -> None:
    rows = area.height - 1
    draw_panel(canvas, area, f"Points given away in each {deal_word}: lower is better")
    if not series:
        canvas.centered(
            area, area.y + area.height // 2, "Finish a game, and watch this fall.", SILVER
        )
        return
    each = ceil(len(series) / (area.width - 10))
    groups = [series[at : at + each] for at in range(0, len(series), each)]
    means = [fsum(group) / len(group) for group in groups]
    top, width = (
        max(*means, 0.5),
        min((area.width - 10) // len(means), max(area.width // 12 - 3, 3)),
    )
    canvas.right(area.x + 6, area.y + 1, f"{top:.1f}", SILVER)
    canvas.right(area.x + 6, area.bottom - 1, "0", SILVER)
    for at, mean in enumerate(means):
        halves, x = round(mean / top * 2 * rows), area.x + 8 + width * at
        for row in range(max((halves + 1) // 2, 1)):
            block = "█" if halves - 2 * row > 1 else "▄" if halves else "_"
            canvas.text(
                x, area.bottom - 1 - row, block * max(width - 1, 1), AQUA if halves else LIME
            )
