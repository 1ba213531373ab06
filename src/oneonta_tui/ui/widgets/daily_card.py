"""The result of a daily deal, with the lines to share."""

from oneonta_tui.table.news import DailyResult
from oneonta_tui.text import signed
from oneonta_tui.ui.canvas import Canvas, Rect
from oneonta_tui.ui.colors import AQUA, BLACK, SILVER, WHITE, YELLOW
from oneonta_tui.ui.events import Key
from oneonta_tui.ui.screen import Tip

COPY_TIP = Tip("c", "C", "Copy")
CARD_ROWS = 8
_WIDTH = 33


def draw_daily_card(canvas: Canvas, area: Rect, top: int, daily: DailyResult) -> None:
    if daily.by_deal:
        left = area.x + (area.width - 17 - 4 * len(daily.by_deal)) // 2
        for at, (label, ink) in enumerate((("You", YELLOW), ("Best play", AQUA))):
            scores = [pair[at] for pair in daily.by_deal]
            deals, total = "".join(f"{signed(each):>4}" for each in scores), signed(sum(scores))
            spans = (f"{label:<10}", ink), (deals, WHITE), (f"{total:>7}", ink)
            canvas.spans(left, top + at, spans)
        canvas.centered(area, top + 2, "= as best play, + better, - worse", SILVER)
    lines = daily.text.splitlines()
    card = Rect(area.x + (area.width - _WIDTH) // 2, top + 3, _WIDTH, len(lines))
    canvas.fill(card, WHITE)
    for y, line in enumerate(lines, card.y):
        canvas.text(card.x + 1, y, line, BLACK)
    canvas.centered(area, card.bottom, "C copies these lines.", SILVER)
    canvas.target(card, Key(COPY_TIP.key))
