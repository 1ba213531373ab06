"""The result of a daily deal, with the lines to share."""

from oneonta_tui.table.news import DailyResult
from oneonta_tui.text import sentence_case, signed
from oneonta_tui.ui.canvas import Canvas, Rect
from oneonta_tui.ui.colors import AQUA, BLACK, SILVER, WHITE, YELLOW
from oneonta_tui.ui.events import Key
from oneonta_tui.ui.screen import Tip

COPY_TIP = Tip("c", "C", "Copy")
CARD_ROWS = 8
_WIDTH = 33


def draw_daily_card(canvas: Canvas, area: Rect, top: int, daily: DailyResult) -> None:
    if daily.by_deal:
        name, count = sentence_case(daily.standard), len(daily.by_deal)
        indent = len(name) + 1
        each, last = (4, 7) if indent + 4 * count + 7 <= area.width else (3, 5)
        left = area.x + (area.width - indent - each * count - last) // 2
        for at, (label, ink) in enumerate((("You", YELLOW), (name, AQUA))):
            scores = [pair[at] for pair in daily.by_deal]
            deals, total = "".join(signed(one).rjust(each) for one in scores), signed(sum(scores))
            spans = (label.ljust(indent), ink), (deals, WHITE), (total.rjust(last), ink)
            canvas.spans(left, top + at, spans)
        canvas.centered(area, top + 2, f"= as {daily.standard}, + better, - worse", SILVER)
    lines = daily.text.splitlines()
    card = Rect(area.x + (area.width - _WIDTH) // 2, top + 3, _WIDTH, len(lines))
    canvas.fill(card, WHITE)
    for y, line in enumerate(lines, card.y):
        canvas.text(card.x + 1, y, line, BLACK)
    canvas.centered(area, card.bottom, "C copies these lines.", SILVER)
    canvas.target(card, Key(COPY_TIP.key))
