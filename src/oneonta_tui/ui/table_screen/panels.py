"""What fills the room that a table leaves: the score, the tricks so far, and chat."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Struct

from oneonta_tui.text import signed
from oneonta_tui.ui.canvas import Canvas, Rect, clipped
from oneonta_tui.ui.colors import BLACK, GREY, RED, SILVER, WHITE, YELLOW
from oneonta_tui.ui.layout import above, beside
from oneonta_tui.ui.table_screen.plan import divided
from oneonta_tui.ui.table_screen.scene import Scene
from oneonta_tui.ui.table_screen.trick_panel import draw_tricks, tricks_width
from oneonta_tui.ui.table_screen.unseen_panel import UNSEEN_ROWS, draw_unseen
from oneonta_tui.ui.widgets.boxes import draw_panel
from oneonta_tui.ui.widgets.chat_panel import draw_chat

_CHAT_WIDTH = 20
_UNSEEN_WIDTH = 23


class Panel(Struct, frozen=True):
    draw: Callable[[Canvas, Scene[Any], Rect], None]
    least_width: int
    most_height: int


def draw_panels(canvas: Canvas, scene: Scene[Any], spare: Rect | None, *score: Panel) -> bool:
    """Returns whether the unseen cards are among them."""
    if not spare:
        return False
    panels = [*score, Panel(draw_tricks, tricks_width(len(scene.view.hands)), spare.height)]
    if scene.chat is not None:
        panels.append(Panel(_draw_chat, _CHAT_WIDTH, spare.height))
    areas = divided(spare, [(panel.least_width, panel.most_height) for panel in panels])
    unseen, tricks, least = None, areas[len(score)], panels[len(score)].least_width
    if scene.lists_unseen and tricks.height >= 2 * UNSEEN_ROWS and tricks.width >= _UNSEEN_WIDTH:
        unseen, areas[len(score)] = above(tricks, UNSEEN_ROWS, 0)
    elif scene.lists_unseen and tricks.height >= UNSEEN_ROWS and tricks.width > least + 34:
        areas[len(score)], unseen = beside(tricks, tricks.width - 33, 1)
    for panel, area in zip(panels, areas, strict=True):
        panel.draw(canvas, scene, area)
    if unseen:
        draw_unseen(canvas, unseen, scene.view)
    return unseen is not None


def totals_panel(sides: Sequence[tuple[str, int]], deals: int = 0) -> Panel:
    """Each deal's points. A side is its name and one of its seats. `deals` is a fixed number."""

    def draw(canvas: Canvas, scene: Scene[Any], area: Rect) -> None:
        draw_panel(canvas, area, "", WHITE)
        canvas.fill(Rect(area.x, area.bottom - 1, area.width), SILVER)
        canvas.text(area.x + 1, area.y, scene.game.deal_word.title(), WHITE)
        canvas.text(area.x + 1, area.bottom - 1, "Total", BLACK)
        width, rows = (area.width - 7) // len(sides), area.height - 2
        views = [*scene.earlier[-rows:], scene.view][-rows:]
        canvas.fill(Rect(area.x, area.y + len(views), area.width), YELLOW)
        for line in range(rows):
            ink = BLACK if line < len(views) else SILVER
            number = views[min(line, len(views) - 1)].shown_number + max(line - len(views) + 1, 0)
            if line < len(views) or not 0 < deals < number:
                canvas.right(area.x + 4, area.y + 1 + line, str(number), ink)
        for at, (name, seat) in enumerate(sides, 1):
            end = area.x + 6 + width * at
            canvas.right(end, area.y, clipped(name, width - 1), WHITE)
            canvas.right(end, area.bottom - 1, str(scene.total(seat)), BLACK)
            for y, view in enumerate(views, area.y + 1):
                if view.scored and (view is not scene.view or scene.is_scored):
                    points = view.scored[seat]
                    ink = RED if points < 0 else BLACK if points else GREY
                    canvas.right(end, y, signed(points) if points else "·", ink)

    return Panel(draw, 7 + 4 * len(sides), 14)


def _draw_chat(canvas: Canvas, scene: Scene[Any], area: Rect) -> None:
    draw_chat(canvas, area, scene.chat or ())
