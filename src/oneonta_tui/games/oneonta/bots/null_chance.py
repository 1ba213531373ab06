"""The chance of losing every trick at a table of three or more, card by card."""

from collections.abc import Iterable
from functools import cache
from math import exp, fsum, inf, sqrt

from oneonta_tui.cards.deck import Hand
from oneonta_tui.games.oneonta.bots.aims import is_worth_a_risk
from oneonta_tui.games.oneonta.bots.counting import Count
from oneonta_tui.games.oneonta.rules.options import OneontaRules

# Fitted to rounds between intermediates. A card's hazard falls steeply with the share of its suit
# that is above it, and by a factor for each lower card of that suit in the hand.
PLAIN_TOP, PLAIN_FALL, PLAIN_GUARD = 14.1, 2.1, 0.15
TRUMP_TOP, TRUMP_FALL, TRUMP_GUARD = 5.3, 2.2, 0.39
LAST_TRUMP, LEFT_OVER = 0.01, 9.5  # Of many trumps, even a low one wins once the others have none.
SPARED = 0.5  # The share of the hazard that is left if nobody will run a risk to break the null.
LOW_BID_WORTH = 0.6  # The points to expect from a bid of tricks, with a hand that suits a null.


def suits_a_null(chance: float, rules: OneontaRules) -> bool:
    """Whether the highest null is the best bid."""
    return (2 * chance - 1) * rules.top_null.stake >= LOW_BID_WORTH


def null_chance(count: Count) -> float:
    hazards = []
    for suit in {count.in_suit(count.hand, card) for card in count.hand}:
        theirs = count.in_suit(count.outstanding, suit[0])
        below = _below(count, suit, theirs)
        is_trump = count.ranking.is_trump(suit[0])
        hazards.append(suit_hazard(below, len(theirs), is_trump, len(count.rivals)))
    return chance_from(hazards, count.view.rules)


def chance_from(hazards: Iterable[float], rules: OneontaRules) -> float:
    """Of the highest null."""
    return exp(-fsum(hazards) * (1 if is_worth_a_risk(rules.top_null, rules.players) else SPARED))


@cache
def suit_hazard(below: tuple[int, ...], out: int, is_trump: bool, rivals: int) -> float:
    """`below`: for each card held, lowest first, how many of the `out` others it beats."""
    hazard = 0.0
    for guards, beaten in enumerate(below):
        height = ((beaten + 0.5) / (out + 1)) ** sqrt(rivals)
        if not is_trump:
            hazard += PLAIN_TOP / rivals * height**PLAIN_FALL * PLAIN_GUARD**guards
        elif out - beaten < len(below) - guards:
            return inf  # Too few higher trumps are out to cover this one and those above it.
        else:
            hazard += TRUMP_TOP * height**TRUMP_FALL * TRUMP_GUARD**guards
            hazard += LAST_TRUMP / rivals * LEFT_OVER**guards
    return hazard


def _below(count: Count, mine: Hand, theirs: Hand) -> tuple[int, ...]:
    return tuple(sum(count.ranking.beats(card, other) for other in theirs) for card in mine)
