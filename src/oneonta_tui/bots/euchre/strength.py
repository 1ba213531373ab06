"""What five cards are worth with a given trump suit."""

from oneonta_tui.bots.euchre.bits import (
    ACES,
    LEFT,
    RIGHT,
    SIDE,
    SIDE_SUITS,
    TRUMP_ACE,
    TRUMP_SHIFT,
    TRUMPS,
)

_W = (45, 45, 45, 47, 50, 54, 60, 75, 95)


def strength(hand: int) -> int:
    return (
        sum(w for at, w in enumerate(_W) if hand >> TRUMP_SHIFT + at & 1)
        + 38 * (hand & ACES).bit_count()
    )


def is_obvious_call(hand: int, teams: bool) -> bool:
    count = (hand & TRUMPS).bit_count()
    if count >= 4 and hand & RIGHT:
        return True
    if not teams:
        return hand >= RIGHT | LEFT | TRUMP_ACE
    return count >= 4 or (
        count == 3 and (hand >= RIGHT | LEFT or bool(hand & RIGHT and hand & ACES))
    )


def is_laydown(hand: int, unseen: int) -> bool:
    """Whether it has three or more trumps, and every card is above all that are out in its suit."""
    for suit in (TRUMPS, *SIDE_SUITS):
        held = hand & suit
        if held and held & -held < unseen & suit:
            return False
    return (hand & SIDE).bit_count() <= 2
