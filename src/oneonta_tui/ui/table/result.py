"""The panel that explains a finished deal, and a finished game."""

from typing import Any

from oneonta_tui.ui.canvas import Canvas, Rect, width_of
from oneonta_tui.ui.colors import YELLOW
from oneonta_tui.ui.table.placing import Placing
from oneonta_tui.ui.table.scene import Layout, Scene
from oneonta_tui.ui.widgets.boxes import draw_panel

_PANEL_WIDTH = 56


def draw_result(canvas: Canvas, scene: Scene[Any], layout: Layout, placing: Placing | None) -> None:
    lines = [*layout.deal_result(scene)]
    if scene.view.winners:
        lines += [[], [(layout.verdict(scene), YELLOW)], *(placing.lines if placing else ())]
    free = layout.RESULT_AREA
    if placing:
        area = placing.draw_table(canvas, free)
    else:
        height = min(len(lines) + 3, free.height)
        left = free.x + (free.width - _PANEL_WIDTH) // 2
        area = Rect(left, free.y + (free.height - height) // 2, _PANEL_WIDTH, height)
    title = f"{layout.DEAL_WORD.title()} {scene.view.number}"
    draw_panel(
        canvas, area, f"{title}: the {layout.GAME_WORD} is over" if scene.view.winners else title
    )
    for y, spans in enumerate(lines, area.y + 1 + (area.height - 1 - len(lines)) // 2):
        width = sum(width_of(text) for text, _ in spans)
        canvas.spans(area.x + (area.width - width) // 2, y, spans)
