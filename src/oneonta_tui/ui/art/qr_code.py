"""A QR code in character cells."""

from functools import lru_cache
from typing import TypeAlias

from oneonta_tui.ui.canvas import Cell
from oneonta_tui.ui.colors import BLACK, WHITE

Picture: TypeAlias = list[list[Cell]]

_MARGINS = (4, 3, 2)  # In modules. The standard asks for 4, and cameras do with 2.
# By whether the upper and the lower half are dark. The top of a cell is always paper, since in many
# fonts a block stops short of it, and the seam spoils the code.
_CELLS: dict[tuple[bool, bool], Cell] = {
    (False, False): (" ", BLACK, WHITE),
    (True, False): ("▄", WHITE, BLACK),
    (False, True): ("▄", BLACK, WHITE),
    (True, True): (" ", WHITE, BLACK),
}


@lru_cache(maxsize=8)
def qr_pictures(text: str, *, has_blocks: bool, is_negative: bool = False) -> list[Picture]:
    """Each way to draw it, from the largest to the smallest."""
    import segno  # Only now, since most lobbies never show one.

    code = segno.make_qr(text, error="L")
    grids = [
        [[bool(dark) != is_negative for dark in row] for row in code.matrix_iter(border=margin)]
        for margin in _MARGINS
    ]
    whole = [[[_CELLS[dark, dark] for dark in row for _ in "12"] for row in grid] for grid in grids]
    return whole + [_in_halves(grid) for grid in grids if has_blocks]


def _in_halves(grid: list[list[bool]]) -> Picture:
    lowers = [*grid[1::2], grid[0]]  # The rows are odd in number, so the margin gains one.
    return [
        [_CELLS[halves] for halves in zip(upper, lower, strict=True)]
        for upper, lower in zip(grid[::2], lowers, strict=True)
    ]
