"""A rough measure of a hand, for guessing what others bid and what their bids say."""

from itertools import accumulate, repeat
from operator import mul

from oneonta_tui.cards.deck import Card
from oneonta_tui.games.oneonta.rules.bids import Bid
from oneonta_tui.games.oneonta.rules.view import OneontaView

TRICK = 100  # Strength is counted in hundredths of a trick.

PLAIN_FALL = 5  # Going down a plain suit, worth falls this many times as fast as in trumps.
CAUTION = 20  # A bid is expected to lie this far below the hand's strength,
SPREAD = 100  # give or take this.
ODD_BID = 0.04  # The odds left to a bid that does not suit the hand at all: people bid oddly.
NULL_SHARE = 0.45  # A hand with this share of the mean strength suits a null.


class Strength:
    def __init__(self, view: OneontaView) -> None:
        rules = self._rules = view.rules
        self._null_below = NULL_SHARE * TRICK * rules.cards / rules.players
        self.worth = _worths(view)

    def odds(self, bid: Bid, strength: float) -> float:
        """How well the bid suits a hand of this strength: about 1 at best, and never 0."""
        if bid.is_null:
            miss = max(strength - self._null_below, 0) / SPREAD
        else:
            miss = (strength - CAUTION - TRICK * bid.amount) / SPREAD
        fit = 1 / (1 + miss * miss)
        return ODD_BID + fit * fit

    def likely_bid(self, strength: int) -> Bid:
        """For a hand that does not suit a null."""
        cards = self._rules.cards
        return Bid(min(max((strength - CAUTION + TRICK // 2) // TRICK, 1), cards))


def _worths(view: OneontaView) -> dict[Card, int]:
    """Worth falls steadily down each suit, at the rate that makes the tricks add up."""
    rules, ranking = view.rules, view.ranking
    cards = [card for card in rules.pack if card != view.turned]
    plain_top = 0.87 - 0.05 * rules.players  # More players trump more aces.
    places = []
    higher: dict[str, int] = {}
    for card in cards:  # The deck lists each suit from the top.
        above = higher[ranking.suit(card)] = higher.get(ranking.suit(card), -1) + 1
        places.append((1.0, above) if ranking.is_trump(card) else (plain_top, above * PLAIN_FALL))
    deepest = max(steps for _, steps in places)

    low, high = 0.0, 1.0
    for _ in range(10):
        rate = (low + high) / 2
        falls = list(accumulate(repeat(rate, deepest), mul, initial=1.0))
        worths = [int(TRICK * top * falls[steps]) for top, steps in places]
        is_too_much = sum(worths) * rules.players > TRICK * len(cards)
        low, high = (low, rate) if is_too_much else (rate, high)
    return dict(zip(cards, worths, strict=True))
