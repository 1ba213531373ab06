"""Everyone's first tries at one of a server's daily deals."""

from oneonta_tui.storage.dailies import DailyBoard
from oneonta_tui.text import signed
from oneonta_tui.ui.canvas import Canvas, Rect, clipped
from oneonta_tui.ui.colors import BLACK, GREY, RED, WHITE, YELLOW
from oneonta_tui.ui.widgets.boxes import draw_panel


def draw_daily_board(canvas: Canvas, area: Rect, board: DailyBoard, top: int = 0) -> None:
    """From row `top` on. The reader's own row is always in sight."""
    draw_panel(canvas, area, f"The board: {board.entrants} ranked", WHITE)
    rows = [*board.rows[top : top + area.height - 1]]
    if not rows:
        canvas.centered(area, area.y + area.height // 2, "Nobody is on it yet.", GREY)
    elif board.own and board.own not in rows:
        rows[0 if board.rows.index(board.own) < top else -1] = board.own
    sheet = area.middle(min(area.width, 44), area.height)
    for y, row in enumerate(rows, area.y + 1):
        if row.is_own:
            canvas.fill(Rect(area.x, y, area.width), YELLOW)
            canvas.text(sheet.x, y, "►", BLACK)
        tag = f" #{row.member}"
        name = clipped(row.name, sheet.width - 13 - len(tag))
        canvas.text(canvas.text(sheet.x + 1, y, f"{row.place:>4}  {name}", BLACK), y, tag, GREY)
        canvas.right(sheet.right - 1, y, signed(row.score), RED if row.score < 0 else BLACK)
