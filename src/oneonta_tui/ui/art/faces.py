"""What is printed on a card, between its corners, at each size."""

from oneonta_tui.cards.deck import JOKERS, LARGE_JOKER, SUIT_SYMBOLS, Card
from oneonta_tui.ui.art.courts import court_pixels
from oneonta_tui.ui.art.pixels import enlarged, half_blocks, overlay, painted
from oneonta_tui.ui.art.suits import suit_pixels
from oneonta_tui.ui.canvas import Canvas, Rect
from oneonta_tui.ui.colors import BLACK, BLUE, BROWN, GREY, PINK, RED, SILVER, WHITE, Look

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
_PAINTS = {
    **{"y": 214, "o": 172, "p": PINK, "f": 223, "q": 216, "n": BROWN, "s": SILVER, "g": 244},
    **{"b": BLUE, "r": RED, "l": 28, "k": BLACK, "w": WHITE},
}
_DIM_PAINTS = {
    **{"y": 246, "o": 243, "p": 248, "f": 248, "q": 246, "n": 237, "s": 244, "g": 236},
    **{"b": 236, "r": 238, "l": 236, "k": BLACK, "w": 250},
}
_BACKDROP = 230
_FINE = 13  # The width from which the pictures are all in pixels.
# The same figures, where there are too few colours.
_SKETCHES = {
    "K": ("\\^^^/", "(o o)", "( - )", " \\W/ ", "/|{}|\\"),
    "Q": (" .^. ", "(o o)", "{ v }", "}\\_/{", "/({})\\"),
    "J": ("/===,", "(o o)", "( _ )", " \\_/ ", "[|{}|]"),
    "joker": ("\\\\|//", "(o o)", "(\\_/)", " \\_/ ", "/^^^\\"),
}


def draw_jumbo(canvas: Canvas, inside: Rect, card: Card, ink: int, paper: int) -> None:
    scale = (1, 1, 2, 2, 2, 3)[canvas.size.step]
    rows = enlarged(_BIG_RANKS[card[0]].split(), scale)
    if card[0] == "T" and len(rows[0]) > inside.width:
        # A ten keeps its gaps narrow, or it would not fit.
        rows = [row[: scale + 1] + row[2 * scale : 3 * scale + 1] + row[-scale:] for row in rows]
    _draw_pixels(canvas, inside, rows, ink, paper)


def draw_picture(canvas: Canvas, inside: Rect, card: Card, ink: int, paper: int) -> None:
    """For all but the smallest cards. `inside` is the face without its first and last rows."""
    figure, look = "joker" if card in JOKERS else card[0], canvas.look
    if figure in _COURTS and look.colors == 256 and not look.ascii:
        _draw_court(canvas, inside, figure, ink, paper)
    elif figure != "joker" and inside.width >= _FINE - 4 * (figure == "A") and not look.ascii:
        _draw_pixels(canvas, inside, _emblem(card, inside.width, 2 * inside.height), ink, paper)
    elif figure != "joker" and inside.width >= _FINE:
        # With no blocks, the rank is spelt out in the letter of its suit.
        strokes = str.maketrans({"#": 2 * SUIT_SYMBOLS[card[1]], ".": "  "})
        for y, line in enumerate(_BIG_RANKS[figure].split(), inside.middle(1, 6).y):
            canvas.centered(inside, y, line.translate(strokes), ink, paper)
    elif figure in _COURTS:
        symbol = SUIT_SYMBOLS.get(card[1], "")
        for y, line in enumerate(_SKETCHES[figure], inside.y + (inside.height - 5) // 2):
            canvas.centered(inside, y, line.replace("{}", symbol), ink, paper)
    else:
        _draw_pips(canvas, inside, card, ink, paper)


def _draw_pixels(canvas: Canvas, inside: Rect, rows: list[str], ink: int, paper: int) -> None:
    top = inside.y + (inside.height - len(rows) // 2) // 2
    for y, line in enumerate(half_blocks(rows), top):
        canvas.centered(inside, y, line, ink, paper)


def _emblem(card: Card, width: int, height: int) -> list[str]:
    """An ace's one great pip, or the rank over the suit."""
    rank, suit = card[0], card[1]
    if rank == "A":
        return suit_pixels(suit, width - 2)
    rows = ["." * width] * height
    letter = enlarged(_BIG_RANKS[rank].split(), 1 + (height > 24))
    pip = suit_pixels(suit, _FINE - 2)
    gap = (height - len(letter) - len(pip)) // 2
    top = gap // 2
    overlay(rows, (width - len(letter[0])) // 2, top, letter)
    overlay(rows, (width - len(pip[0])) // 2, top + len(letter) + gap, pip)
    return rows


def joker_word(card: Card, look: Look) -> str:
    return "BENNY" if look.has_benny else "LARGE" if card == LARGE_JOKER else "small"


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
    paints = {**(_DIM_PAINTS if paper == GREY else _PAINTS), "#": ink, ".": paper}
    if inside.width >= _FINE:
        paints["."] = _BACKDROP if paper == WHITE else paper
        rows = court_pixels(figure, inside.width, 2 * inside.height)
        canvas.paste(inside.x, inside.y, painted(rows, paints))
        return
    is_huge = inside.width > 7
    canvas.paste(inside.x, inside.y, painted(_COURTS[figure][is_huge].split(), paints))
    eyes = inside.y + (2 if is_huge or figure in ("J", "joker") else 1)
    canvas.centered(inside, eyes, "• •" if is_huge else "· ·", BLACK)
