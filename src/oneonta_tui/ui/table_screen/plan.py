"""Shares the window between a game's table and the panels beside or below it."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from oneonta_tui.ui.canvas import Rect, stage_of
from oneonta_tui.ui.sizes import Size

# The columns and rows that a table takes with cards of this size.
Needs = Callable[[Size], tuple[int, int]]

_WIDEST_PANEL, _TALLEST_STRIP = 44, 20
_SHORTEST_PANEL = 9


class Plan(Struct, frozen=True):
    size: Size  # With the table's own step.
    table: Rect
    spare: Rect | None = None


def plan_for(size: Size, needs: Needs, least: tuple[int, int], steps_spared: int) -> Plan:
    """The largest cards, or up to `steps_spared` smaller if that leaves room for panels.

    `least` is the width of the narrowest column of them, and the height of the lowest strip.
    """
    stage = stage_of(size.width, size.height)

    def slack(size: Size) -> tuple[int, int]:
        width, height = needs(size)
        return stage.width - width, stage.height - height

    largest = size.fitting(lambda size: min(slack(size)) >= 0)
    for step in range(largest.step, max(largest.step - steps_spared, 0) - 1, -1):
        columns, rows = slack(size := size.at_step(step))
        if columns >= least[0]:
            most = _WIDEST_PANEL * (1 if stage.height >= 3 * _SHORTEST_PANEL else 3)
            width = min(max(columns * 2 // 3, least[0] + 8), columns, max(most, least[0]))
            table = Rect(stage.x, stage.y, stage.width - width, stage.height)
            return Plan(size, table, Rect(table.right, stage.y, width - 1, stage.height))
        if rows >= least[1]:
            height = min(max(rows * 2 // 3, least[1]), _TALLEST_STRIP)
            table = Rect(stage.x, stage.y, stage.width, stage.height - height)
            return Plan(size, table, Rect(stage.x + 1, table.bottom, stage.width - 2, height))
    return Plan(largest, stage)


def divided(spare: Rect, wishes: Sequence[tuple[int, int]]) -> list[Rect]:
    """A panel for each wish, which is a least width and a most height. They fill `spare`."""
    areas = []
    over = spare.width + 1 - sum(width + 1 for width, _ in wishes)
    is_across = over >= 0 and spare.width > _WIDEST_PANEL
    x, y = spare.x, spare.y
    for at, (width, height) in enumerate(wishes):
        left = len(wishes) - at
        if is_across:
            width = spare.right - x if left == 1 else width + max(over, 0) // len(wishes)
            areas.append(Rect(x, y, width, spare.height))
            x += width + 1
        else:
            rest = spare.bottom - y
            height = rest if left == 1 else min(height, rest // left)
            areas.append(Rect(x, y, spare.width, height))
            y += height + (spare.height >= 3 * _SHORTEST_PANEL)
    return areas
