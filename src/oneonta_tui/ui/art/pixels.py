"""One-colour pictures in which a pixel is half a cell."""

from collections.abc import Sequence

_HALVES = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}


def half_blocks(rows: Sequence[str]) -> list[str]:
    """One line of text for each two rows of `#` and `.`."""
    return [
        "".join(_HALVES[above + below] for above, below in zip(upper, lower, strict=True))
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    ]
