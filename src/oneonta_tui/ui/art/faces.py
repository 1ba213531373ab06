"""What is printed on a card, between its corners, at each size."""

from oneonta_tui.cards.deck import JOKERS, LARGE_JOKER, SUIT_SYMBOLS, Card
from oneonta_tui.ui.art.pixels import half_blocks
from oneonta_tui.ui.canvas import Canvas, Rect
from oneonta_tui.ui.colors import BLACK, BLUE, BROWN, GREY, PINK, SILVER

# The jumbo front's ranks: six pixels high, and a pixel is half a cell.
_BIG_RANKS = {
    "A": ".#. #.# #.# ### #.# #.#",
    "K": "#.# #.# ##. ##. #.# #.#",
    "Q": ".##. #..# #..# #..# #.#. .#.#",
    "J": "..# ..# ..# ..# #.# .#.",
    "T": "#.### #.#.# #.#.# #.#.# #.#.# #.###",
    "9": "### #.# ### ..# ..# ###",
    "8": "### #.# ### #.# #.# ###",
    "7": "### ..# ..# .#. .#. .#.",
    "6": "### #.. ### #.# #.# ###",
    "5": "### #.. ### ..# ..# ###",
    "4": "#.# #.# ### ..# ..# ..#",
    "3": "### ..# ### ..# ..# ###",
    "2": "### ..# ### #.. #.. ###",
}

# The pips in each of five rows: none, one in the middle, or two at the sides.
_PIPS = {
    "2": "10001",
    "3": "10101",
    "4": "20002",
    "5": "20102",
    "6": "20202",
    "7": "21202",
    "8": "21212",
    "9": "22122",
    "T": "22222",
}

# Seven pixels by ten, and nine by fourteen. # is the suit's colour; the rest are in _PAINTS.
_COURTS = {
    "K": (
        ".y.y.y. .yyyyy. .sppps. .sppps. .sssss. ..sss.. #y#s#y# ##y#y## ###y### ###y###",
        ".y..y..y. .yy.y.yy. .yyy#yyy. .sppppps. .sppppps. .sppppps. .sspppss. "
        ".sssssss. ..sssss.. #y#sss#y# ##y#s#y## ###y#y### b###y###b bb##y##bb",
    ),
    "Q": (
        "...y... ..yyy.. .npppn. .npppn. .npppn. nnpppnn n#.p.#n ###y### ##yyy## #######",
        "....y.... ..y.y.y.. ..yyyyy.. .npppppn. .npppppn. .npppppn. nnpppppnn "
        "nn.ppp.nn nn#.p.#nn n##y.y##n ####y#### ##b###b## #bbbybbb# ####y####",
    ),
    "J": (
        ".....b. .####b. ####### .ypppy. .ypppy. ..ppp.. .sssss. bb#y#bb bb#y#bb bb#y#bb",
        ".......b. ..####bb. .######b. ######### .ypppppy. .ypppppy. .ypppppy. "
        "..ppppp.. ...ppp... .sssssss. bb##y##bb bb#yyy#bb bb##y##bb bb##y##bb",
    ),
    "joker": (
        "y..y..y #..#..# .##b##. .bbbbb. ..ppp.. ..ppp.. ..ppp.. .y.y.y. .#b#b#. .b#b#b.",
        "y...y...y #...b...# ##.bbb.## .##bbb##. ..yyyyy.. ..ppppp.. ..ppppp.. "
        "..ppppp.. ...ppp... y.y.y.y.y #b#b#b#b# .b#b#b#b. .#b#b#b#. ..#b#b#..",
    ),
}
_PAINTS = {"y": 214, "p": PINK, "n": BROWN, "s": SILVER, "b": BLUE}
_DIM_PAINTS = {"y": 246, "p": 248, "n": 237, "s": 244, "b": 236}
# The same figures, where there are too few colours.
_SKETCHES = {
    "K": ("\\^^^/", "(o o)", "( - )", " \\W/ ", "/|{}|\\"),
    "Q": (" .^. ", "(o o)", "{ v }", "}\\_/{", "/({})\\"),
    "J": ("/===,", "(o o)", "( _ )", " \\_/ ", "[|{}|]"),
    "joker": ("\\\\|//", "(o o)", "(\\_/)", " \\_/ ", "/^^^\\"),
}


def draw_jumbo(canvas: Canvas, inside: Rect, card: Card, ink: int, paper: int) -> None:
    rows = _BIG_RANKS[card[0]].split()
    if inside.height >= len(rows):
        # A ten keeps its gap narrow, or it would not fit.
        wide = ["".join(pixel * 2 for pixel in row) for row in rows]
        rows = [row[:2] + row[3:] if card[0] == "T" else row for row in wide for _ in range(2)]
    top = inside.y + (inside.height - len(rows) // 2) // 2
    for y, line in enumerate(half_blocks(rows), top):
        canvas.centered(inside, y, line, ink, paper)


def draw_picture(canvas: Canvas, inside: Rect, card: Card, ink: int, paper: int) -> None:
    """For the two larger sizes. `inside` is the face without its first and last rows."""
    figure = "joker" if card in JOKERS else card[0]
    if figure in _COURTS and canvas.look.colors == 256 and not canvas.look.ascii:
        _draw_court(canvas, inside, figure, ink, paper)
    elif figure in _COURTS:
        symbol = SUIT_SYMBOLS.get(card[1], "")
        for y, line in enumerate(_SKETCHES[figure], inside.y + (inside.height - 5) // 2):
            canvas.centered(inside, y, line.replace("{}", symbol), ink, paper)
    else:
        _draw_pips(canvas, inside, card, ink, paper)


def joker_word(card: Card) -> str:
    return "LARGE" if card == LARGE_JOKER else "small"


def _draw_pips(canvas: Canvas, inside: Rect, card: Card, ink: int, paper: int) -> None:
    symbol, middle = SUIT_SYMBOLS[card[1]], inside.y + inside.height // 2
    if card[0] == "A":
        for y, line in enumerate(("┌───┐", f"│ {symbol} │", "└───┘"), middle - 1):
            canvas.centered(inside, y, line, ink, paper)
        return
    pair = f"{symbol}{' ' * (inside.width - 4)}{symbol}"
    for y, count in enumerate(_PIPS[card[0]], middle - 2):
        canvas.centered(inside, y, {"0": "", "1": symbol, "2": pair}[count], ink, paper)


def _draw_court(canvas: Canvas, inside: Rect, figure: str, ink: int, paper: int) -> None:
    is_huge = inside.width > 7
    rows = _COURTS[figure][is_huge].split()
    left = inside.x + (inside.width - len(rows[0])) // 2
    top = inside.y + (inside.height - len(rows) // 2) // 2
    paints = {**(_DIM_PAINTS if paper == GREY else _PAINTS), "#": ink, ".": paper}
    for y, (upper, lower) in enumerate(zip(rows[::2], rows[1::2], strict=True), top):
        for x, (above, below) in enumerate(zip(upper, lower, strict=True), left):
            canvas.text(x, y, " " if above == below else "▀", paints[above], paints[below])
    eyes = top + (2 if is_huge or figure in ("J", "joker") else 1)
    canvas.centered(inside, eyes, "• •" if is_huge else "· ·", BLACK)
