"""The table's surface. Screens draw on plain felt, and this repaints it afterwards."""

from functools import lru_cache

from oneonta_tui.storage.settings import Settings
from oneonta_tui.ui import colors
from oneonta_tui.ui.canvas import BLOCKS, Canvas, Cell
from oneonta_tui.ui.colors import FELT, contrast

_Surface = tuple[str, int, bool]  # Its name, its colour, and whether it is in ASCII.

# Below this, text is hard to read. It is the WCAG figure for large text.
LEAST_CONTRAST = 3.0
# Below this, a white card is lost on the table unless its edges are shaded.
_LEAST_CARD_CONTRAST = 1.3

_FAINTEST_MARK = 1.5
_USUAL_TEXT = 231
_PLAIN_INKS = (colors.WHITE, colors.SILVER, colors.LIME)
# What the accents become on a light background.
_DARK_ACCENTS = {
    colors.YELLOW: 88,
    colors.AQUA: 19,
    colors.PINK: 124,
    colors.VIOLET: 90,
    colors.SKY: 20,
}
# The usual shade of each texture comes first.
_SHADES = {"felt": (22,), "wood": (94, 58, 52), "marble": (234, 235, 238), "brick": (88, 52, 95)}


def ground_of(settings: Settings) -> int:
    return _SHADES.get(settings.background, (settings.background_colour,))[0]


def is_hard_to_read(settings: Settings) -> bool:
    return contrast(settings.text_colour, ground_of(settings)) < LEAST_CONTRAST


def repaint(canvas: Canvas, settings: Settings) -> None:
    is_usual = settings.background == "felt" and settings.text_colour == _USUAL_TEXT
    if is_usual or canvas.look.colors < 256:
        return
    surface = (settings.background, ground_of(settings), canvas.look.ascii)
    for y, row in enumerate(canvas.rows):
        row[:] = _repainted(tuple(row), y, surface, settings.text_colour)


@lru_cache(maxsize=4)
def _inks(ground: int, text: int) -> tuple[dict[int, int], dict[int, int]]:
    """What the inks of words become, and those of the cards' edges."""
    inks = dict(_DARK_ACCENTS) if contrast(colors.YELLOW, ground) < LEAST_CONTRAST else {}
    if contrast(colors.BLACK, ground) < _FAINTEST_MARK:
        inks[colors.BLACK] = colors.GREY  # The corners of an empty slot.
    inks.update(dict.fromkeys(_PLAIN_INKS, text))
    is_pale = contrast(colors.WHITE, ground) < _LEAST_CARD_CONTRAST
    return inks, {colors.WHITE: colors.SILVER} if is_pale else {}


@lru_cache(maxsize=128)  # Most rows are the same from one frame to the next.
def _repainted(cells: tuple[Cell, ...], y: int, surface: _Surface, text: int) -> list[Cell]:
    row, under = [*cells], _texture(surface, len(cells), y)
    inks, edges = _inks(surface[1], text)
    for x, (char, ink, paper) in enumerate(cells):
        if paper != FELT:
            continue
        if char != " ":
            row[x] = (char, (edges if char in BLOCKS else inks).get(ink, ink), under[x][2])
        # The pattern keeps clear of words, which it would run together.
        elif _is_bare(row, x - 1, under) and _is_bare(row, x + 1, under):
            row[x] = under[x]
        else:
            row[x] = (" ", ink, under[x][2])
    return row


def _is_bare(row: list[Cell], x: int, under: tuple[Cell, ...]) -> bool:
    return not 0 <= x < len(row) or row[x][0] in " ▐▌║" or row[x] == under[x]


@lru_cache(maxsize=128)
def _texture(surface: _Surface, width: int, y: int) -> tuple[Cell, ...]:
    name, ground, plain = surface
    texture = {"wood": _wood, "marble": _marble, "brick": _brick}.get(name)
    cells = [texture(x, y) if texture else (" ", ground, ground) for x in range(width)]
    return tuple((" ", *cell[1:]) if plain else cell for cell in cells)


def _noise(x: int, y: int) -> int:
    """From 0 to 255, and the same every time."""
    mixed = (x * 374_761_393 + y * 668_265_263) & 0xFFFFFFFF
    return ((mixed ^ mixed >> 13) * 1_274_126_177 >> 16) & 0xFF


def _wood(x: int, y: int) -> Cell:
    board, grain, seam = _SHADES["wood"]
    plank, along = y // 4, x + _noise(0, y // 4)
    if y % 4 == 0:
        return ("┬" if along % 47 == 0 else "─", seam, board)
    if along % 47 == 0:
        return ("│", seam, board)
    return ("~" if _noise((x + 3 * y) // 6, y + plank) < 70 else " ", grain, board)


def _marble(x: int, y: int) -> Cell:
    stone, cloud, vein = _SHADES["marble"]
    drift = (x + 3 * y + _noise(x // 9, y // 2) // 48) % 31
    if drift == 0:
        return ("▒", vein, cloud)
    return ("░" if drift in (1, 30) else " ", vein, cloud if drift in (1, 2, 3, 29, 30) else stone)


def _brick(x: int, y: int) -> Cell:
    face, dark, mortar = _SHADES["brick"]
    joint = (x + 5 * (y // 2)) % 10
    if y % 2:
        return ("┴" if joint == 0 else "┬" if joint == 5 else "─", mortar, face)
    return ("│", mortar, face) if joint == 0 else ("░" if _noise(x, y) < 40 else " ", dark, face)
