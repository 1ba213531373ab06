"""The chance of losing every trick at a table of three or more, card by card."""

from collections.abc import Iterable
from functools import cache
from math import exp, fsum, sqrt

from oneonta_tui.cards.deck import Hand
from oneonta_tui.games.oneonta.bots.counting import Count

WORTH_A_NULL = 0.6  # The chance from which the highest null is the best bid.

# Fitted to playouts. A card's hazard falls steeply with the share of its suit that is above it.
PLAIN_TOP, PLAIN_FALL = 4.2, 2.2
TRUMP_TOP, TRUMP_FALL = 3.5, 6.5
LAST_TRUMP = 0.28  # Even the lowest wins once the others have none.
# For each lower card of its suit in the hand: a plain card is guarded, and a trump is left over.
GUARDED, LEFT_OVER = 0.25, 1.7


def null_chance(count: Count) -> float:
    hazards = []
    for suit in {count.in_suit(count.hand, card) for card in count.hand}:
        theirs = count.in_suit(count.outstanding, suit[0])
        below = _below(count, suit, theirs)
        is_trump = count.ranking.is_trump(suit[0])
        hazards.append(suit_hazard(below, len(theirs), is_trump, len(count.rivals)))
    return chance_from(hazards)


def chance_from(hazards: Iterable[float]) -> float:
    return exp(-fsum(hazards))


@cache
def suit_hazard(below: tuple[int, ...], out: int, is_trump: bool, rivals: int) -> float:
    """`below`: for each card held, lowest first, how many of the `out` others it beats."""
    hazard = 0.0
    for guards, beaten in enumerate(below):
        height = ((beaten + 0.5) / (out + 1)) ** sqrt(rivals)
        if is_trump:
            hazard += (TRUMP_TOP * height**TRUMP_FALL + LAST_TRUMP / rivals) * LEFT_OVER**guards
        else:
            hazard += PLAIN_TOP / rivals * height**PLAIN_FALL * GUARDED**guards
    return hazard


def _below(count: Count, mine: Hand, theirs: Hand) -> tuple[int, ...]:
    return tuple(sum(count.ranking.beats(card, other) for other in theirs) for card in mine)
