"""Cards. The outer columns of each are half blocks, which make the gaps between them."""

from functools import lru_cache

from msgspec.structs import replace

from oneonta_tui.cards.deck import (
    JOKERS,
    LARGE_JOKER,
    SMALL_JOKER,
    SUIT_SYMBOLS,
    Card,
    Hand,
    card_label,
    has_one_joker,
)
from oneonta_tui.cards.game import View
from oneonta_tui.ui.art.backs import BACKS
from oneonta_tui.ui.art.faces import draw_jumbo, draw_picture, joker_word
from oneonta_tui.ui.canvas import Canvas, Cell, Rect, Span
from oneonta_tui.ui.colors import (
    AQUA,
    BLACK,
    BLUE,
    GREY,
    MAGENTA,
    PINK,
    RED,
    SILVER,
    SKY,
    WHITE,
    YELLOW,
    Look,
)
from oneonta_tui.ui.sizes import CLASSIC
from oneonta_tui.ui.widgets.boxes import DOUBLE, draw_box

Point = tuple[int, int]

_SMALL_JOKERS = {
    LARGE_JOKER: ("\\\\|//", " (☻) ", "{}", "JOKER"),
    SMALL_JOKER: (" \\|/ ", " (☺) ", "{}", "joker"),
}
# On light paper and on dark. The four differ in lightness and along blue to yellow, which
# red-green colour blindness leaves alone.
_TWO_COLOURS = {"S": (BLACK, WHITE), "H": (RED, PINK), "D": (RED, PINK), "C": (BLACK, WHITE)}
_FOUR_COLOURS = {"S": (BLACK, WHITE), "H": (202, 209), "D": (21, 111), "C": (29, 82)}
# With sixteen colours, green and cyan are too faint on white.
_FOUR_DOS_COLOURS = {"S": (BLACK, WHITE), "H": (RED, PINK), "D": (BLUE, SKY), "C": (MAGENTA, AQUA)}


def card_area(canvas: Canvas, at: Point) -> Rect:
    return Rect(*at, canvas.size.card_width, canvas.size.card_height)


def use_pack(canvas: Canvas, pack: Hand) -> None:
    """For the rest of this frame, jokers are printed as this pack has them."""
    if has_one_joker(pack):
        canvas.look = replace(canvas.look, has_benny=True)


def _inks(card: Card, look: Look) -> tuple[int, int]:
    if card in JOKERS:
        return MAGENTA if card == LARGE_JOKER else BLUE, WHITE
    four = _FOUR_COLOURS if look.colors == 256 else _FOUR_DOS_COLOURS
    return (four if look.four_colours else _TWO_COLOURS)[card[1]]


def ink_of(card: Card, look: Look) -> int:
    """The card's colour on light paper."""
    return _inks(card, look)[0]


def pale_ink_of(card: Card, look: Look) -> int:
    """The card's colour on dark paper."""
    return _inks(card, look)[1]


def card_span(card: Card, view: View, look: Look) -> Span:
    """Four columns, for a list on light paper."""
    star = "*" if view.ranking.is_trump(card) else " "
    return f"{view.card_label(card):>3}{star}", ink_of(card, look)


def draw_face(
    canvas: Canvas,
    at: Point,
    card: Card,
    trump: bool = False,
    dim: bool = False,
    waiting: bool = False,
) -> None:
    """`dim` is for a card that may not be played, `waiting` for one whose turn is still to come."""
    look, area = canvas.look, card_area(canvas, at)
    face = area.inset(1, 0)
    has_grey = look.colors >= 16
    paper, ink = SILVER if waiting else WHITE, ink_of(card, look)
    if dim := dim or (waiting and not has_grey):
        pale = pale_ink_of(card, look)
        paper, ink = GREY, SILVER if pale == WHITE else pale
    _draw_edges(canvas, area, paper)
    # With no grey paper, the card needs an outline to be seen at all.
    if is_outlined := dim and not has_grey:
        draw_box(canvas, area, SILVER)
    canvas.paste(face.x, face.y, _face(look, canvas.size.step, card, ink, paper, is_outlined))
    if trump:
        canvas.text(face.right - 1, face.y, "*", *((YELLOW, paper) if dim else (BLACK, YELLOW)))


def _blank(look: Look, step: int, paper: int) -> tuple[Canvas, Rect]:
    """A canvas that is one card, without its edges."""
    size = CLASSIC.at_step(step)
    canvas = Canvas(look, size.card_width - 2, size.card_height)
    canvas.size, face = size, Rect(0, 0, canvas.width, canvas.height)
    canvas.fill(face, paper)
    return canvas, face


@lru_cache(maxsize=256)
def _face(
    look: Look, step: int, card: Card, ink: int, paper: int, is_outlined: bool
) -> list[list[Cell]]:
    canvas, face = _blank(look, step, paper)
    if is_outlined:
        draw_box(canvas, face.inset(-1, 0), SILVER)
    _print(canvas, face, card, ink, paper)
    return canvas.rows


def _print(canvas: Canvas, face: Rect, card: Card, ink: int, paper: int) -> None:
    look, inside, last = canvas.look, face.inset(0, 1), face.bottom - 1
    label = card_label(card, (LARGE_JOKER,) if look.has_benny else JOKERS)
    canvas.text(face.x, face.y, label, ink, paper)
    if card in JOKERS and not canvas.size.step:
        for y, line in enumerate(_SMALL_JOKERS[card], inside.y):
            canvas.text(face.x, y, line.format(joker_word(card, look)), ink, paper)
    elif card in JOKERS:
        draw_picture(canvas, inside, card, ink, paper)
        canvas.centered(face, last, joker_word(card, look), ink, paper)
    elif look.front == "jumbo":
        symbol = SUIT_SYMBOLS[card[1]]
        if look.ascii or look.colors < 256:
            canvas.centered(face, face.y + face.height // 2, label, ink, paper)
        else:
            draw_jumbo(canvas, inside, card, ink, paper)
        canvas.centered(face, last, " ".join(symbol * (face.width // 2 + 1)), ink, paper)
    else:
        canvas.right(face.right, last, label, ink, paper)
        if canvas.size.step:
            draw_picture(canvas, inside, card, ink, paper)
        else:
            canvas.centered(face, face.y + 2, SUIT_SYMBOLS[card[1]], ink, paper)


def stamp(canvas: Canvas, at: Point, text: str, paper: int, row: int = 0) -> None:
    """A band across a card, `row` rows below its middle, or at its foot to spare a picture."""
    face = card_area(canvas, at).inset(1, 0)
    y = face.y + face.height // 2 + row
    if canvas.size.step or canvas.look.front == "jumbo":
        y = face.bottom - 1 + min(row, 0)
    canvas.text(face.x, y, f"{text:^{face.width}}", BLACK, paper)


def draw_back(canvas: Canvas, at: Point) -> None:
    canvas.paste(at[0] + 1, at[1], _back(canvas.look, canvas.size.step))
    _draw_edges(canvas, card_area(canvas, at), BACKS[canvas.look.back].paper)


@lru_cache(maxsize=8)
def _back(look: Look, step: int) -> list[list[Cell]]:
    back = BACKS[look.back]
    canvas, face = _blank(look, step, back.paper)
    inside = face.inset(1, 1)
    draw_box(canvas, face, WHITE)
    for row in range(inside.height):
        line = (back.tile[row % len(back.tile)] * inside.width)[: inside.width]
        # In ASCII a suit is a letter, which would look like a clue.
        shown = line.translate(_NO_SUITS) if canvas.look.ascii else line
        canvas.text(inside.x, inside.y + row, shown, back.ink)
    if step >= 3:
        medallion = face.middle(7, 3) if step < 5 else face.middle(9, 5)
        canvas.fill(medallion, back.paper)
        draw_box(canvas, medallion, back.emblem_ink, DOUBLE)
    if not look.ascii:
        emblem = back.emblem or ("♦" if step >= 3 else "")
        canvas.centered(face, face.y + face.height // 2, emblem, back.emblem_ink)
    return canvas.rows


_NO_SUITS = str.maketrans("♥♣≈", "v%~")


def draw_small_back(canvas: Canvas, at: Point, is_idle: bool = False) -> None:
    """One cell by two, with a gap of one after it."""
    back = BACKS[canvas.look.back]
    paper, ink = (GREY, SILVER) if is_idle else (back.paper, back.ink)
    canvas.fill(Rect(*at, 1, 2), paper, "▒", ink)
    for row in (at[1], at[1] + 1):
        canvas.text(at[0] + 1, row, "▌", paper)


def draw_gap(canvas: Canvas, at: Point, ink: int = BLACK, mark: str = "") -> None:
    """Where a card was, or where one is wanted."""
    face = card_area(canvas, at).inset(1, 0)
    span = " " * (face.width - 2)
    canvas.text(face.x, face.y, f"┌{span}┐", ink)
    canvas.centered(face, face.y + face.height // 2, mark, ink)
    canvas.text(face.x, face.bottom - 1, f"└{span}┘", ink)


def between(start: Point, end: Point, progress: float) -> Point:
    """Where a moving card is. It slows down as it arrives."""
    eased = 1 - (1 - progress) ** 2
    return (
        round(start[0] + (end[0] - start[0]) * eased),
        round(start[1] + (end[1] - start[1]) * eased),
    )


def _draw_edges(canvas: Canvas, area: Rect, paper: int) -> None:
    canvas.down(area.x, range(area.y, area.bottom), "▐", paper)
    canvas.down(area.right - 1, range(area.y, area.bottom), "▌", paper)
