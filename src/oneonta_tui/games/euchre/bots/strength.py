"""What five cards are worth with a given trump suit, in points on three scales."""

from functools import cache

from msgspec import Struct

from oneonta_tui.games.euchre.bots.bits import (
    ACES,
    KINGS,
    LEFT,
    NEXT,
    RIGHT,
    SIDE,
    SIDE_SUITS,
    TRUMP_ACE,
    TRUMP_SHIFT,
    TRUMPS,
    above,
    highest,
    lowest,
)


class Scale(Struct, frozen=True):
    trumps: tuple[int, ...]  # From the 7 up to the right bower.
    third_trump: int
    green_ace: int
    next_ace: int  # Its suit is a card short, so it is trumped more often.
    king: int
    void: int  # Only with two trumps or more: one to draw with, and one to ruff with.


WITH_PARTNER = Scale((58, 58, 60, 61, 63, 66, 69, 74, 106), 12, 28, 22, 4, 14)
ALONE = Scale((48, 48, 50, 51, 54, 57, 67, 95, 126), 24, 80, 82, 30, 46)
AGAINST_THREE = Scale((50, 50, 52, 54, 59, 65, 74, 84, 122), 9, 45, 39, 8, 17)


@cache
def _trump_points(points: tuple[int, ...], third_trump: int) -> list[int]:
    """For every holding of trumps."""
    totals = [0]
    for worth in points:
        totals += [total + worth for total in totals]
    return [total + third_trump * (held.bit_count() >= 3) for held, total in enumerate(totals)]


def ranked_down(hand: int) -> int:
    """For a deck with the joker: each trump as the one that has its place in a deck without."""
    trumps = hand >> TRUMP_SHIFT
    lowered = trumps >> 1
    if trumps & 1:
        lowered |= lowered + 1
    return hand & SIDE | lowered << TRUMP_SHIFT


def strength(hand: int, scale: Scale = WITH_PARTNER) -> int:
    trumps = hand >> TRUMP_SHIFT
    total = _trump_points(scale.trumps, scale.third_trump)[trumps]
    total += scale.king * (hand & KINGS).bit_count()
    for suit in SIDE_SUITS:
        if hand & suit & ACES:
            total += scale.next_ace if suit == NEXT else scale.green_ace
        elif not hand & suit and trumps & trumps - 1:
            total += scale.void
    return total


def is_obvious_call(hand: int, teams: bool) -> bool:
    count = (hand & TRUMPS).bit_count()
    if not teams:
        return hand >= RIGHT | LEFT | TRUMP_ACE or (count >= 4 and hand >= RIGHT)
    is_topped = hand >= RIGHT | LEFT or (hand >= RIGHT and hand & ACES != 0)
    return count >= 4 or (count == 3 and is_topped)


def is_laydown(hand: int, unseen: int) -> bool:
    """Whether, given the lead, it takes every trick however the unseen cards lie."""
    trumps, out = hand & TRUMPS, unseen & TRUMPS
    if out and above(trumps, highest(out)).bit_count() < min(out.bit_count(), hand.bit_count()):
        return False
    return not any(0 < lowest(hand & suit) < unseen & suit for suit in SIDE_SUITS)
