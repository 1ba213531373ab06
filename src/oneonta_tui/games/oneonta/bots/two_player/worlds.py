"""Every hand that the other player may have been dealt, and how likely its bid makes each."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import comb, fsum

from msgspec import Struct

from oneonta_tui.cards.deck import SUITS, Card, Hand
from oneonta_tui.games.oneonta.bots.counting import Count
from oneonta_tui.games.oneonta.bots.strength import Strength
from oneonta_tui.games.oneonta.bots.two_player.patterns import TRUMPS, Spot, Suits

CERTAIN = 2**20  # Odds of 1, as a whole number.


class World(Struct, frozen=True):
    theirs: Hand  # As dealt. It stands for all hands that differ only by touching cards.
    weight: int
    strength: float


class Spread:
    """Both hands of one world, laid out by suit from the lowest card up."""

    def __init__(self, order: Sequence[Hand], mine: frozenset[Card], theirs: Hand) -> None:
        dealt = mine.union(theirs)
        self._mine = mine
        self._suits = [[card for card in suit if card in dealt] for suit in order]
        self._suit_of = {card: index for index, suit in enumerate(self._suits) for card in suit}

    def patterns(self, from_my_side: bool) -> Suits:
        patterns = []
        for suit in self._suits:
            pattern = 1
            for card in reversed(suit):
                pattern = pattern << 1 | ((card in self._mine) == from_my_side)
            patterns.append(pattern)
        return tuple(patterns)

    def spot(self, card: Card) -> Spot:
        suit = self._suit_of[card]
        return suit, self._suits[suit].index(card)

    def remove(self, card: Card) -> None:
        self._suits[self._suit_of[card]].remove(card)


def suit_order(count: Count) -> list[Hand]:
    """The deck as patterns hold it: trumps, then the plain suits, each from the lowest up."""
    ranking = count.ranking
    suits: list[list[Card]] = [[] for _ in range(len(SUITS) + 1)]
    for card in count.ordered(count.view.rules.pack):
        suits[TRUMPS if ranking.is_trump(card) else 1 + SUITS.index(card[1])].append(card)
    return [tuple(suit) for suit in suits]


def worlds(count: Count, mine: frozenset[Card], strength: Strength) -> Iterator[World]:
    view, rival = count.view, count.rivals[0]
    played, bid = view.played_by(rival.seat), view.bids[rival.seat]
    runs = []
    for suit in suit_order(count):
        in_question = (card for card in suit if card in mine or card in rival.possible)
        runs += [
            tuple(run) for is_mine, run in groupby(in_question, mine.__contains__) if not is_mine
        ]
    mean_worths = [sum(map(strength.worth.__getitem__, run)) / len(run) for run in runs]
    known_worth = sum(map(strength.worth.__getitem__, played))
    for takes in _splits([len(run) for run in runs], rival.size):
        theirs, weight = played, CERTAIN
        for run, take in zip(runs, takes, strict=True):
            theirs += run[:take]
            weight *= comb(len(run), take)
        worth = known_worth + fsum(map(float.__mul__, mean_worths, takes))
        yield World(theirs, int(weight * strength.odds(bid, worth)) if bid else weight, worth)


def _splits(sizes: list[int], total: int) -> Iterator[tuple[int, ...]]:
    """Each way to take `total` cards from runs of these sizes."""
    if not sizes:
        yield ()
        return
    first, *rest = sizes
    for take in range(max(total - sum(rest), 0), min(first, total) + 1):
        for others in _splits(rest, total - take):
            yield take, *others
