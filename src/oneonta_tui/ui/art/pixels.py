"""Pictures in which a pixel is half a cell."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import floor

from oneonta_tui.ui.canvas import Cell

_HALVES = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}


def half_blocks(rows: Sequence[str]) -> list[str]:
    """One line of text for each two rows of `#` and `.`."""
    return [
        "".join(_HALVES[above + below] for above, below in zip(upper, lower, strict=True))
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    ]


def painted(rows: Sequence[str], paints: Mapping[str, int]) -> list[list[Cell]]:
    """One row of cells for each two rows of letters."""
    return [
        [
            (" " if above == below else "▀", paints[above], paints[below])
            for above, below in zip(upper, lower, strict=True)
        ]
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    ]


def mirrored(halves: str) -> list[str]:
    """From the left half of each row, middle included."""
    return [half + half[-2::-1] for half in halves.split()]


def enlarged(rows: Sequence[str], scale: int) -> list[str]:
    return ["".join(pixel * scale for pixel in row) for row in rows for _ in range(scale)]


def smoothed(rows: Sequence[str], scale: int) -> list[str]:
    """Enlarged, with corners rounded and steps turned into slopes."""

    def pixel(x: float, y: float) -> str:
        votes: dict[str, float] = defaultdict(float)
        for row in range(floor(y) - 1, floor(y) + 2):
            for column in range(floor(x) - 1, floor(x) + 2):
                line = rows[min(max(row, 0), len(rows) - 1)]
                weight = max(1.45 - abs(column + 0.5 - x), 0) * max(1.45 - abs(row + 0.5 - y), 0)
                votes[line[min(max(column, 0), len(line) - 1)]] += weight
        return max(sorted(votes), key=lambda paint: round(votes[paint], 6))

    return [
        "".join(pixel((x + 0.5) / scale, (y + 0.5) / scale) for x in range(len(rows[0]) * scale))
        for y in range(len(rows) * scale)
    ]


def overlay(rows: list[str], x: int, y: int, sprite: Sequence[str]) -> None:
    """The sprite's dots let the picture show through."""
    for at, line in enumerate(sprite, y):
        pairs = zip(line, rows[at][x : x + len(line)], strict=True)
        mixed = "".join(old if new == "." else new for new, old in pairs)
        rows[at] = rows[at][:x] + mixed + rows[at][x + len(line) :]
