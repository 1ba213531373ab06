"""How a cell in the sixteen DOS colours is shown with the colours that a terminal has."""

from typing import TypeAlias

from oneonta_tui.frontends.substitutes import in_ascii
from oneonta_tui.ui.canvas import BLOCKS, Cell
from oneonta_tui.ui.colors import (
    AQUA,
    BLACK,
    DOS_INDEXES,
    FELT,
    GREY,
    LIME,
    PINK,
    SILVER,
    WHITE,
    YELLOW,
    Look,
    nearest_dos,
)

# Text, the terminal's numbers for its ink and its paper, and whether it is bold.
# Ink and boldness are None where whatever is in use will do. Paper None is the terminal's own.
Glyph: TypeAlias = tuple[str, int | None, int | None, bool | None]

REVERSE = -1  # As a paper.

_ANSI_ORDER = (0, 4, 2, 6, 1, 5, 3, 7)
_BRIGHT = 8

_LIGHT_PAPERS = frozenset({WHITE, SILVER, YELLOW, AQUA, LIME, PINK})
_BOLD_INKS = frozenset({YELLOW, AQUA})

# The relative luminance of xterm's own sixteen colours, in percent and in DOS order.
_LUMINANCE = (0, 6, 44, 48, 13, 17, 57, 78, 21, 17, 72, 79, 21, 28, 93, 100)
_LEAST_CONTRAST = 2.7


def glyph(cell: Cell, look: Look) -> Glyph:
    char, ink, paper = cell
    if look.colors < 256:
        ink, paper = nearest_dos(ink), nearest_dos(paper)
    if look.ascii and char in BLOCKS and ink == BLACK and paper == FELT:
        char = " "  # A shadow made of letters is only noise.
    show = _in_mono if look.mono else _in_256 if look.colors == 256 else _in_ansi
    char, ink_code, paper_code, bold = show(char, ink, paper, look.colors)
    if look.ascii:
        char = in_ascii(char)
    if char == " ":
        # In reverse video the ink is the paper, so its boldness still shows.
        return char, None, paper_code, False if paper_code == REVERSE else None
    return char, ink_code, paper_code, bold


def _in_256(char: str, ink: int, paper: int, _colors: int) -> Glyph:
    ink, paper = (DOS_INDEXES[color] if color < 16 else color for color in (ink, paper))
    return char, ink, paper, False


def _in_mono(char: str, ink: int, paper: int, _colors: int) -> Glyph:
    light = paper in _LIGHT_PAPERS
    if char in BLOCKS:
        shows, bold = (ink in _LIGHT_PAPERS) != light, False
    else:
        shows, bold = ink != paper, ink in _BOLD_INKS and not light
    return char if shows else " ", None, REVERSE if light else None, bold


def _in_ansi(char: str, ink: int, paper: int, colors: int) -> Glyph:
    shown_paper = _as_paper(paper, colors)
    if char in BLOCKS or ink == paper:
        shown_ink = _as_paper(ink, colors)
        if shown_ink == shown_paper:
            char = " "
    elif (ink, paper) == (BLACK, FELT):
        shown_ink = FELT  # The felt is shown black, so the two change places.
    else:
        shown_ink = _readable(ink, shown_paper, colors)
    bold = colors == 8 and shown_ink >= _BRIGHT
    return char, _ansi(shown_ink % colors), _ansi(shown_paper), bold


def _as_paper(color: int, colors: int) -> int:
    # ANSI green is too bright to write on.
    return BLACK if color == FELT else color % colors


def _readable(ink: int, paper: int, colors: int) -> int:
    """The ink itself if it stands out, else its other shade, else a neutral one."""
    for choice in (ink, ink ^ _BRIGHT, SILVER if ink in (BLACK, GREY) else WHITE, BLACK):
        # Not every terminal makes bold brighter, so bold alone cannot part ink from paper.
        if choice % colors != paper and _contrast(choice, paper) >= _LEAST_CONTRAST:
            return choice
    return WHITE


def _contrast(one: int, other: int) -> float:
    darker, lighter = sorted((_LUMINANCE[one], _LUMINANCE[other]))
    return (lighter + 5) / (darker + 5)


def _ansi(color: int) -> int:
    return _ANSI_ORDER[color % _BRIGHT] + (color & _BRIGHT)
