"""One setting's top ten."""

from collections.abc import Sequence

from oneonta_tui.storage.scores import Score
from oneonta_tui.text import decimal, signed
from oneonta_tui.ui.canvas import Canvas, Rect, clipped
from oneonta_tui.ui.colors import BLACK, BLUE, GREY, RED, WHITE, YELLOW
from oneonta_tui.ui.widgets.boxes import draw_panel

ROWS = 11


def draw_score_table(
    canvas: Canvas, area: Rect, scores: Sequence[Score], newest: Score | None = None, pitch: int = 1
) -> None:
    draw_panel(canvas, area, "", WHITE)
    # A narrow table gives the year's room to the name.
    date_width = 10 if area.width > 48 else 5
    points_end = area.right - 14 - date_width
    canvas.text(area.x, area.y, "  # Name ", WHITE)
    canvas.text(points_end - 4, area.y, " Pts Skill  Luck Date ", WHITE)
    for place in range(1, ROWS):
        y = area.y + pitch * place
        if place > len(scores):
            canvas.text(area.x + 1, y, f"{place:>2} ·", GREY)
            continue
        score = scores[place - 1]
        if score == newest:
            canvas.fill(Rect(area.x, y, area.width), YELLOW)
            canvas.text(area.x, y, "►", BLACK)
        name = clipped(score.name, points_end - area.x - 8 - len(score.tag))
        canvas.text(canvas.text(area.x + 1, y, f"{place:>2} {name}", BLACK), y, score.tag, GREY)
        canvas.right(points_end, y, signed(score.points), RED if score.points < 0 else BLACK)
        canvas.text(points_end, y, f"{decimal(score.skill, 1):>6}{decimal(score.luck, 1):>6}", BLUE)
        canvas.text(points_end + 13, y, score.date[-date_width:], GREY)
