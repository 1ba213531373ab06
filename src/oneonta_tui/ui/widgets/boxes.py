"""Boxes, panels and pop-up windows."""

from oneonta_tui.ui.canvas import SPARE_ROW, Canvas, Rect
from oneonta_tui.ui.colors import AQUA, BLACK, BLUE, WHITE, YELLOW

SINGLE = "┌┐└┘─│"
DOUBLE = "╔╗╚╝═║"


def draw_box(canvas: Canvas, area: Rect, ink: int, lines: str = SINGLE) -> None:
    top_left, top_right, bottom_left, bottom_right, across, down = tuple(lines)
    span = across * (area.width - 2)
    canvas.text(area.x, area.y, top_left + span + top_right, ink)
    canvas.text(area.x, area.bottom - 1, bottom_left + span + bottom_right, ink)
    for x in area.x, area.right - 1:
        canvas.down(x, range(area.y + 1, area.bottom - 1), down, ink)


def draw_panel(canvas: Canvas, area: Rect, title: str, paper: int = BLACK) -> None:
    """A flat sheet under a title bar."""
    canvas.fill(area, paper)
    canvas.fill(Rect(area.x, area.y, area.width), BLUE)
    if canvas.look.mono:
        canvas.text(area.x, area.y, "─" * area.width, WHITE)
    canvas.centered(area, area.y, f" {title} " if title else "", WHITE)


def draw_window(canvas: Canvas, area: Rect, title: str = "") -> None:
    if not canvas.look.mono:
        canvas.fill(Rect(area.x + 1, area.bottom, area.width), BLACK)
        canvas.fill(Rect(area.right, area.y + 1, 1, area.height), BLACK)
    canvas.fill(area, BLUE)
    draw_box(canvas, area, AQUA, DOUBLE)
    if title:
        canvas.centered(area, area.y, f" {title} ", YELLOW)


def draw_button(canvas: Canvas, area: Rect, y: int, text: str, action: object, paper: int) -> None:
    """In the middle of `area`."""
    button = Rect(area.x + (area.width - len(text) - 4) // 2, y, len(text) + 4)
    canvas.text(button.x, y, f"  {text}  ", BLACK, paper)
    canvas.target(button, action)


def middle(canvas: Canvas, width: int, height: int) -> Rect:
    """An area in the middle of the frame."""
    top = max((canvas.height - 1 - height) // 2, SPARE_ROW + 1)
    return Rect((canvas.width - width) // 2, top, width, height)
