"""Where the parts of Euchre's table go, at any display size."""

from functools import cache

from msgspec import Struct

from oneonta_tui.cards.game import View
from oneonta_tui.ui.art.cards import Point
from oneonta_tui.ui.canvas import Rect
from oneonta_tui.ui.sizes import Size


class Place(Struct, frozen=True):
    """Where one seat's things go. East's text ends at its point; the others' starts there."""

    portrait: Point
    name: Point
    badges: Point
    bubble: Point
    cards: Point
    trick: Point
    trick_name: int  # The row.


@cache
def seats(size: Size) -> tuple[Place, ...]:
    """South, West, North and East."""
    step, wide, tall = size.step, size.card_width, size.card_height
    middle, right = size.width // 2, size.width - 2
    low, side, south = 16 + 6 * step, 9 + 2 * step, 10 + 2 * step
    north = middle - wide - 1
    flank = 9 + step
    return (
        Place(
            portrait=(2, low),
            name=(2, low + 4),
            badges=(2, low + 5),
            bubble=(2, low - 1),
            cards=(middle - 4, hand(size)[1]),
            trick=(middle, south),
            trick_name=south - 1,
        ),
        Place(
            portrait=(2, side),
            name=(2, side + 4),
            badges=(2, side + 5),
            bubble=(2, side - 1),
            cards=(12, side + 1),
            trick=(north - wide, flank),
            trick_name=flank + tall,
        ),
        Place(
            portrait=(middle - 13, 2),
            name=(middle - 3, 2),
            badges=(middle + 8, 3),
            bubble=(middle - 3, 5),
            cards=(middle - 3, 3),
            trick=(north, 7),
            trick_name=7 + tall,
        ),
        Place(
            portrait=(right - 9, side),
            name=(right, side + 4),
            badges=(right, side + 5),
            bubble=(right, side - 1),
            cards=(right - 20, side + 1),
            trick=(middle + wide, flank),
            trick_name=flank + tall,
        ),
    )


def hand(size: Size) -> Point:
    return size.width // 2 - 3 * size.card_width, 16 + 4 * size.step


def kitty(size: Size) -> Point:
    return (size.width - size.card_width) // 2, 8 + size.step


def aside(size: Size) -> Rect:
    return Rect(size.width - 18, 16 + 5 * size.step, 16, 6)


def banner(size: Size) -> Rect:
    return Rect(12 + 10 * size.step, 9 + 2 * size.step, 56, 5)


def result_area(size: Size) -> Rect:
    return Rect(
        23 + 2 * size.step,
        15 + 4 * size.step + min(size.step, 1),
        55 + 4 * size.step,
        7 + size.step,
    )


def note_area(size: Size, view: View) -> Rect:
    """The notes take whichever part of the table they are not about."""
    if view.ranking.trump and not view.trick:
        talk = view.scored is not None  # The top row is then left to the players' remarks.
        return Rect(13 + 10 * size.step, 8 + 2 * size.step + talk, 54, 7 - talk)
    return Rect(2 + 10 * size.step, 2, 76, 5)
