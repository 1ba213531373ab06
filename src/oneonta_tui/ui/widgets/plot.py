"""A line through a series, two points high to a cell."""

from collections.abc import Sequence
from math import ceil, floor
from statistics import fmean

from oneonta_tui.ui.canvas import Canvas, Rect
from oneonta_tui.ui.colors import GREY, SILVER, WHITE

_LABELS = 6  # Columns.


def draw_plot(canvas: Canvas, area: Rect, values: Sequence[float], step: int, ink: int) -> Rect:
    """The scale ends on multiples of `step`. Returns the place of the line."""
    field = Rect(area.x + _LABELS, area.y, area.width - _LABELS, area.height)
    points = _thinned(values, field.width)
    high = step * ceil(max(points) / step) or step
    low = min(step * floor(min(points) / step), high - step)
    for y, value in (field.y, high), (field.bottom - 1, low):
        canvas.right(field.x - 1, y, str(value), SILVER)
        canvas.text(field.x, y, ("· " * field.width)[: field.width], GREY)
    halves = 1 if canvas.look.ascii else 2
    depths = [(high - point) / (high - low) * (halves * field.height - 1) for point in points]
    line = _stretched(depths, field.width)
    for x, depth in enumerate(line):
        before = line[max(x - 1, 0)]
        lit = {depth, *range(min(before, depth) + 1, max(before, depth))}
        for row in {each // halves for each in lit}:
            block = " ▀▄█"[(2 * row in lit) + 2 * (2 * row + 1 in lit)] if halves == 2 else "*"
            canvas.text(field.x + x, field.y + row, block, ink)
    canvas.text(field.x + len(line) - 1, field.y + line[-1] // halves, "■", WHITE)
    return field


def _thinned(values: Sequence[float], most: int) -> Sequence[float]:
    """Means of neighbours, if there are too many. The line still ends on the latest."""
    parts = min(len(values), most // 2)
    ends = [len(values) * at // parts for at in range(parts + 1)]
    return [*(fmean(values[ends[at] : ends[at + 1]]) for at in range(parts - 1)), values[-1]]


def _stretched(points: Sequence[float], width: int) -> list[int]:
    if len(points) == 1:
        return [round(points[0])]
    line = []
    for x in range(width):
        place = x * (len(points) - 1) / (width - 1)
        at = min(int(place), len(points) - 2)
        line.append(round(points[at] + (points[at + 1] - points[at]) * (place - at)))
    return line
