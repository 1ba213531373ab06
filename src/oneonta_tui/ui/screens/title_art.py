"""The logo and the fan of cards, as large as their room allows."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from math import ceil, floor

from msgspec import Struct

from oneonta_tui.cards.deck import LARGE_JOKER, SMALL_JOKER
from oneonta_tui.ui.art.cards import Point, draw_face
from oneonta_tui.ui.canvas import SPARE_ROW, Canvas, Cell, Rect
from oneonta_tui.ui.colors import BLACK, BROWN, FELT, LIME, PINK, SILVER, WHITE, YELLOW, Look
from oneonta_tui.ui.layout import above, beside, is_flat, is_tall
from oneonta_tui.ui.sizes import Size

# Each letter is 9 by 10 pixels, and a pixel is half a cell.
_LETTERS = {
    "O": "..#####.. .#######. ###...### ###...### ###...### "
    "###...### ###...### ###...### .#######. ..#####..",
    "N": "###...### ####..### ####..### #####.### ######### "
    "######### ###.##### ###..#### ###..#### ###...###",
    "E": "######### ######### ###...... ###...... #######.. "
    "#######.. ###...... ###...... ######### #########",
    "T": "######### ######### ...###... ...###... ...###... "
    "...###... ...###... ...###... ...###... ...###...",
    "A": "...###... ..#####.. .###.###. ###...### ###...### "
    "######### ######### ###...### ###...### ###...###",
}
_STRIPES = (WHITE, WHITE, *[YELLOW] * 6, BROWN, BROWN)
_GOLD = (WHITE, 230, 229, 228, YELLOW, 226, 220, 214, 208, 172, BROWN)  # For the larger logos.
_SCALES = (3, 2.5, 2, 1.5)

WORD = "ONEONTA"
FAN = ("TD", "JC", "QH", "KS", "AH", SMALL_JOKER, LARGE_JOKER)
_ARC = (2, 1, 0, 0, 0, 1, 2)


class Fan(Struct, frozen=True):
    size: Size
    area: Rect
    places: Sequence[Point]


class TitlePlaces(Struct, frozen=True):
    logo: Rect  # The credit is in the row below.
    fan: Fan
    menu: Rect


def title_places(canvas: Canvas) -> TitlePlaces:
    stage = canvas.stage
    margin = (stage.height - 20) // 10
    if is_flat(stage):
        head, rest = beside(stage, stage.width // 2, 0)
        logo = logo_in(head)
    else:
        rows = logo_in(above(stage, stage.height * 3 // 10)[0]).height
        head, rest = above(stage, rows + 2 * margin)
        logo = logo_in(head.middle(head.width, rows))
    if is_tall(stage):
        room, menu = above(rest, rest.height // 2 - 3)
        return TitlePlaces(logo, fan_in(canvas, room), menu.middle(36, menu.height))
    width = 36 if rest.width >= 116 else 30
    fan = fan_in(canvas, beside(rest, rest.width - width - 5)[0]).area
    gap = (rest.width - fan.width - width + 1) // 3
    room, menu = beside(rest.middle(fan.width + gap + width, rest.height), fan.width, gap)
    return TitlePlaces(logo, fan_in(canvas, room), menu)


def logo_in(room: Rect) -> Rect:
    """The largest logo that fits, or else the smallest, in the middle of `room`."""
    fitting = (s for s in _SCALES if 70 * s + 4 <= room.width and _rows(s) <= room.height)
    scale = next(fitting, 1)
    return room.middle(round(70 * scale), _rows(scale))


def _rows(scale: float) -> int:
    return ceil((10 * scale + int(scale)) / 2)


@cache
def _pixels(letter: str, scale: float) -> list[Point]:
    """Enlarged by blending each point's four neighbours, which rounds the steps off."""
    rows = _LETTERS[letter].split()

    def ink_at(x: float, y: float) -> float:
        return sum(
            (1 - abs(x - column)) * (1 - abs(y - row))
            for row in (floor(y), floor(y) + 1)
            for column in (floor(x), floor(x) + 1)
            if rows[min(max(row, 0), 9)][min(max(column, 0), 8)] == "#"
        )

    return [
        (x, y)
        for y in range(int(10 * scale))
        for x in range(int(9 * scale))
        if ink_at((x + 0.5) * 9 / int(9 * scale) - 0.5, (y + 0.5) / scale - 0.5) > 0.45
    ]


def draw_logo(canvas: Canvas, area: Rect, lifts: Sequence[float] = (0,) * len(WORD)) -> None:
    """`area` is from `logo_in`. A lift of 1 raises its letter out of sight."""
    is_under_frame = canvas.size.is_short and area.y == SPARE_ROW + 1 and area.width == 70
    drop = int(is_under_frame and not canvas.look.ascii)  # Half a row of air.
    rows = _logo_cells(canvas.look, area, tuple(lifts), drop)
    canvas.paste(area.x, area.bottom - len(rows), rows)


@lru_cache(4)
def _logo_cells(look: Look, area: Rect, lifts: tuple[float, ...], drop: int) -> list[list[Cell]]:
    scale = area.width / 70
    plain = look.mono or look.ascii
    stripes = (YELLOW,) if plain else _GOLD if scale > 1 and look.colors == 256 else _STRIPES
    pixels: dict[Point, int] = {}
    for at, (letter, lift) in enumerate(zip(WORD, lifts, strict=True)):
        left, top = (
            area.x + round(10 * scale * at),
            2 * area.y + drop - round(2 * area.bottom * lift),
        )
        for x, y in _pixels(letter, scale):
            pixels[left + x, top + y] = stripes[int(y * len(stripes) / (10 * scale))]
            for depth in range(1, 0 if plain else int(scale) + 1):
                pixels.setdefault((left + x + depth, top + y + depth), BLACK)

    def cell(x: int, y: int) -> Cell:
        upper, lower = pixels.get((x, 2 * y), FELT), pixels.get((x, 2 * y + 1), FELT)
        if upper == FELT and (lower == FELT or look.ascii):
            return " ", SILVER, FELT
        if upper == lower or look.ascii:
            return "#" if look.ascii else "█", upper, FELT
        return ("▄", lower, upper) if upper == FELT else ("▀", upper, lower)

    rows = range(SPARE_ROW if any(lifts) else area.y, area.bottom)
    return [[cell(x, y) for x in range(area.x, area.right + 1)] for y in rows]


def fan_in(canvas: Canvas, room: Rect) -> Fan:
    """It leaves two rows free above and below, for words."""

    def pitch(size: Size) -> int:
        return min(size.card_width - 1, (room.width - size.card_width) // (len(FAN) - 1))

    def drop(size: Size) -> int:
        return 1 + size.step // 4

    size = canvas.size.fitting(
        lambda size: (
            4 * pitch(size) >= 3 * size.card_width
            and size.card_height + 2 * drop(size) + 5 <= room.height
        )
    )
    width = pitch(size) * (len(FAN) - 1) + size.card_width
    area = room.middle(width, size.card_height + 2 * drop(size))
    places = [(area.x + pitch(size) * at, area.y + drop(size) * low) for at, low in enumerate(_ARC)]
    return Fan(size, area, places)


def draw_fan(canvas: Canvas, fan: Fan, count: int = len(FAN)) -> None:
    under = range(0)  # The rows of the card before.
    with canvas.drawing_at(fan.size):
        for card, (x, y) in zip(FAN[:count], fan.places, strict=False):
            draw_face(canvas, (x, y), card)
            rows = range(y, y + fan.size.card_height)
            draw_overlap(canvas, x, {*rows} & {*under})
            under = rows


def draw_overlap(canvas: Canvas, x: int, rows: Iterable[int]) -> None:
    """The edge of a card that lies on another, which would else be white on white."""
    for row in rows:
        if canvas.look.colors < 16 or canvas.look.ascii:
            canvas.text(x, row, "│", BLACK, WHITE)
        else:
            canvas.text(x, row, "▐", WHITE, SILVER)


def draw_credits(canvas: Canvas, places: TitlePlaces) -> None:
    logo, fan = places.logo, places.fan.area
    credit = Rect(logo.x, logo.bottom, logo.width).middle(54, 1)
    canvas.centered(credit, credit.y, "Oneonta Whist was invented by Richard Hutnik", WHITE)
    if not canvas.look.ascii:
        canvas.spans(credit.x, credit.y, [("♠ ", WHITE), ("♥", PINK)])
        canvas.spans(credit.right - 3, credit.y, [("♦ ", PINK), ("♣", WHITE)])
    canvas.centered(fan, fan.bottom + 1, " After Tommy's Oneonta, DOS, 1997", LIME)


def draw_crest(canvas: Canvas, body: Rect) -> None:
    """Around a window that is all a screen has to show: the logo and the fan, where they fit."""
    stage = canvas.stage
    over, under = above(stage, body.y - stage.y - 1)[0], above(stage, body.bottom - stage.y)[1]
    if is_flat(stage) and body.x > 76:
        over, under = beside(stage, body.x - stage.x)[0], beside(stage, body.right - stage.x)[1]
    if over.height >= 6 and over.width >= 74:
        draw_logo(canvas, logo_in(over))
    if under.height >= 8 and under.width >= 45:
        draw_fan(canvas, fan_in(canvas, under.inset(0, -2)))
