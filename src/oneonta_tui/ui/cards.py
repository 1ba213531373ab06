"""Card art. A card is 7x5 cells; its outer columns are half blocks, which make the gaps."""

from oneonta_tui.rules.cards import LARGE_JOKER, SMALL_JOKER, SUIT_SYMBOLS, Card, card_label
from oneonta_tui.rules.tricks import Ranking
from oneonta_tui.ui.canvas import Canvas, Rect, Span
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
)
from oneonta_tui.ui.widgets.boxes import draw_box

CARD_WIDTH, CARD_HEIGHT = 7, 5

Point = tuple[int, int]

_JOKER_FACES = {
    LARGE_JOKER: ("LJ   ", "\\\\|//", " (☻) ", "LARGE", "JOKER"),
    SMALL_JOKER: ("SJ   ", " \\|/ ", " (☺) ", "small", "joker"),
}
_BACK = ("┌───┐", "│▒▒▒│", "│▒▒▒│", "│▒▒▒│", "└───┘")


def card_area(at: Point) -> Rect:
    return Rect(*at, CARD_WIDTH, CARD_HEIGHT)


def ink_of(card: Card) -> int:
    """The card's colour on light paper."""
    if card in _JOKER_FACES:
        return MAGENTA if card == LARGE_JOKER else BLUE
    return RED if card[1] in "HD" else BLACK


def card_span(card: Card, ranking: Ranking) -> Span:
    """Four columns, for a list on light paper."""
    return f"{card_label(card):>3}{'*' if ranking.is_trump(card) else ' '}", ink_of(card)


def pale_ink_of(card: Card) -> int:
    """The card's colour on dark paper."""
    return PINK if ink_of(card) == RED else WHITE


def draw_face(
    canvas: Canvas,
    at: Point,
    card: Card,
    trump: bool = False,
    dim: bool = False,
    waiting: bool = False,
) -> None:
    """`dim` is for a card that may not be played, `waiting` for one whose turn is still to come."""
    x, y = at
    has_grey = canvas.look.colors >= 16
    paper, ink = SILVER if waiting else WHITE, ink_of(card)
    if dim := dim or (waiting and not has_grey):
        paper, ink = GREY, PINK if ink == RED else SILVER
    label = card_label(card)
    face = _JOKER_FACES.get(card) or (
        f"{label:<5}",
        " " * 5,
        f"{SUIT_SYMBOLS[card[1]]:^5}",
        " " * 5,
        f"{label:>5}",
    )
    for row, line in enumerate(face, y):
        canvas.text(x + 1, row, line, ink, paper)
    _draw_edges(canvas, at, paper)
    if dim and not has_grey:
        # With no grey paper, the card needs an outline to be seen at all.
        draw_box(canvas, card_area(at), SILVER)
        canvas.text(x + 1, y, face[0].strip(), ink)
        canvas.right(x + CARD_WIDTH - 1, y + CARD_HEIGHT - 1, face[-1].strip(), ink)
    if trump:
        canvas.text(x + 5, y, "*", *((YELLOW, paper) if dim else (BLACK, YELLOW)))


def draw_back(canvas: Canvas, at: Point) -> None:
    x, y = at
    for row, line in enumerate(_BACK, y):
        canvas.text(x + 1, row, line, WHITE, BLUE)
    canvas.fill(Rect(x + 2, y + 1, 3, 3), BLUE, "▒", SKY)
    # In ASCII a suit is a letter, which would look like a clue.
    if not canvas.look.ascii:
        canvas.text(x + 3, y + 2, "♦", AQUA, BLUE)
    _draw_edges(canvas, at, BLUE)


def draw_small_back(canvas: Canvas, at: Point, paper: int | None = None) -> None:
    """One cell by two, with a gap of one after it."""
    canvas.fill(Rect(*at, 1, 2), paper or BLUE, "▒", SILVER if paper else SKY)
    for row in (at[1], at[1] + 1):
        canvas.text(at[0] + 1, row, "▌", paper or BLUE)


def draw_gap(canvas: Canvas, at: Point, ink: int = BLACK, mark: str = "") -> None:
    """Where a card was, or where one is wanted."""
    x, y = at
    canvas.text(x + 1, y, "┌   ┐", ink)
    canvas.text(x + 3, y + 2, mark, ink)
    canvas.text(x + 1, y + CARD_HEIGHT - 1, "└   ┘", ink)


def between(start: Point, end: Point, progress: float) -> Point:
    """Where a moving card is. It slows down as it arrives."""
    eased = 1 - (1 - progress) ** 2
    return (
        round(start[0] + (end[0] - start[0]) * eased),
        round(start[1] + (end[1] - start[1]) * eased),
    )


def _draw_edges(canvas: Canvas, at: Point, paper: int) -> None:
    x, y = at
    for row in range(y, y + CARD_HEIGHT):
        canvas.text(x, row, "▐", paper)
        canvas.text(x + CARD_WIDTH - 1, row, "▌", paper)
