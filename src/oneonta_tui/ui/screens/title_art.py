"""The logo and the fan of cards, which the start-up show and the title share."""

from oneonta_tui.cards.deck import LARGE_JOKER, SMALL_JOKER
from oneonta_tui.ui.art.cards import Point, draw_face
from oneonta_tui.ui.canvas import Canvas
from oneonta_tui.ui.chrome import INSIDE
from oneonta_tui.ui.colors import BLACK, BROWN, FELT, LIME, PINK, SILVER, WHITE, YELLOW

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

WORD = "ONEONTA"
_LOGO_LEFT, _LOGO_TOP = 5, 4  # In pixels.
LOGO_DROP = 16  # Pixels from out of sight to the logo's place.

FAN: tuple[tuple[str, Point], ...] = (
    ("TD", (2, 14)),
    ("JC", (8, 13)),
    ("QH", (14, 12)),
    ("KS", (20, 12)),
    ("AH", (26, 12)),
    (SMALL_JOKER, (32, 13)),
    (LARGE_JOKER, (38, 14)),
)


def draw_logo(canvas: Canvas, lifts: tuple[int, ...] = (0,) * len(WORD)) -> None:
    """`lifts` raises each letter above its place, in pixels."""
    plain = canvas.look.mono or canvas.look.ascii
    pixels: dict[Point, int] = {}
    for at, (letter, lift) in enumerate(zip(WORD, lifts, strict=True)):
        for row, line in enumerate(_LETTERS[letter].split()):
            y = _LOGO_TOP + row - lift
            for x, mark in enumerate(line, _LOGO_LEFT + 10 * at):
                if mark == "#":
                    pixels[x, y] = YELLOW if plain else _STRIPES[row]
                    if not plain:
                        pixels.setdefault((x + 1, y + 1), BLACK)
    for x, y in {(x, y // 2) for x, y in pixels if y // 2 >= INSIDE.y}:
        upper, lower = pixels.get((x, 2 * y), FELT), pixels.get((x, 2 * y + 1), FELT)
        if canvas.look.ascii:
            canvas.text(x, y, "#" if upper != FELT else " ", YELLOW)
        elif upper == lower:
            canvas.text(x, y, "█", upper, FELT)
        elif upper == FELT:
            canvas.text(x, y, "▄", lower, upper)
        else:
            canvas.text(x, y, "▀", upper, lower)


def draw_fan_card(canvas: Canvas, at: Point, card: str) -> None:
    x, y = at
    overlaps = [
        row for row in range(y, y + canvas.size.card_height) if canvas.rows[row][x][0] == "▌"
    ]
    draw_face(canvas, at, card)
    for row in overlaps:
        if canvas.look.colors < 16 or canvas.look.ascii:
            canvas.text(x, row, "│", BLACK, WHITE)
        else:
            canvas.text(x, row, "▐", WHITE, SILVER)


def draw_credits(canvas: Canvas) -> None:
    credit = "Oneonta Whist was invented by Richard Hutnik"
    canvas.centered(INSIDE, 8, credit, WHITE)
    if not canvas.look.ascii:
        canvas.spans(13, 8, [("♠ ", WHITE), ("♥", PINK)])
        canvas.spans(64, 8, [("♦ ", PINK), ("♣", WHITE)])
    canvas.text(8, 20, "After Tommy's Oneonta, DOS, 1997", LIME)
