"""The latest of the chat, on a sheet."""

from collections.abc import Sequence

from oneonta_tui.ui.canvas import Canvas, Rect, wrapped
from oneonta_tui.ui.colors import BLACK, BLUE, GREY, WHITE
from oneonta_tui.ui.widgets.boxes import draw_panel


def remark_lines(name: str, text: str, width: int) -> list[str]:
    """With no name, it is news of the table itself."""
    return wrapped(f"{name}: {text}" if name else f"* {text}", width)


def draw_chat(canvas: Canvas, area: Rect, remarks: Sequence[tuple[str, str]]) -> None:
    draw_panel(canvas, area, "Chat", WHITE)
    width, rows = area.width - 2, area.height - 1
    lines = [
        (name, not at, piece)
        for name, text in remarks[-rows:]
        for at, piece in enumerate(remark_lines(name, text, width))
    ] or [("", False, piece) for piece in wrapped("C starts a message.", width)]
    for y, (name, is_first, piece) in enumerate(lines[-rows:], area.y + 1):
        canvas.text(area.x + 1, y, piece, BLACK if name else GREY)
        if is_first and piece.startswith(name):
            canvas.text(area.x + 1, y, name, BLUE)
