"""Deals of the last two tricks, many at a time: a set of them is an integer with a bit for each."""

from collections import defaultdict
from collections.abc import Iterable
from functools import reduce
from itertools import combinations
from math import prod
from operator import or_
from typing import TypeAlias

from oneonta_tui.games.euchre.bots.bits import SUIT_OF, TRUMPS

# The cards that each card loses a trick to, and those that it takes one from.
_OVER = {card: (suit | TRUMPS) & -(card << 1) for card, suit in SUIT_OF.items()}
_UNDER = {card: sum(other for other in SUIT_OF if card & _OVER[other]) for card in SUIT_OF}

Place: TypeAlias = tuple[int, int]  # A seat, and which of its last two cards.
Holding: TypeAlias = tuple[int, int]  # Those two: in the order played, or else rising.


class Deals:
    """Every way to give each seat one of its holdings. The first seat's come a few at a time."""

    def __init__(self, first: int, at_once: int, holdings: dict[int, list[Holding]]) -> None:
        self._cards: dict[Place, dict[int, int]] = {}  # The deals with each card in that place.
        self._having: dict[Place, dict[int, int]] = {}
        self._beating: dict[tuple[Place, Place], int] = {}
        self._first, self._stride = first, prod(map(len, holdings.values()))
        size, stride = at_once * self._stride, self._stride
        for seat, choices in holdings.items():
            width, stride = stride, stride // len(choices)
            with_first = (1 << stride) - 1
            while width < size:
                with_first, width = with_first | with_first << width, 2 * width
            self._give(seat, choices, with_first & (1 << size) - 1, stride)
        self._possible = self.all = (1 << size) - 1
        for one, other in combinations(self._cards.values(), 2):
            for card in one.keys() & other.keys():
                self._possible ^= self._possible & one[card] & other[card]
        self._held: dict[int, int] = defaultdict(int)  # The deals in which each card is taken.
        for cards in self._cards.values():
            for card, deals in cards.items():
                self._held[card] |= deals

    def give_first(self, choices: list[Holding]) -> None:
        seat = self._first
        self._give(seat, choices, (1 << self._stride) - 1, self._stride)
        self._beating = {
            (one, other): deals
            for (one, other), deals in self._beating.items()
            if seat not in (one[0], other[0])
        }
        self.all = self._possible & (1 << len(choices) * self._stride) - 1
        for card, deals in (*self._cards[seat, 0].items(), *self._cards[seat, 1].items()):
            self.all ^= self.all & deals & self._held[card]

    def _give(self, seat: int, choices: list[Holding], with_first: int, stride: int) -> None:
        for which in (0, 1):
            cards: dict[int, int] = defaultdict(int)
            for at, holding in enumerate(choices):
                cards[holding[which]] |= with_first << at * stride
            self._cards[seat, which], self._having[seat, which] = cards, {}

    def having(self, place: Place, cards: int) -> int:
        known = self._having[place]
        if cards not in known:
            known[cards] = any_of(some for card, some in self._cards[place].items() if card & cards)
        return known[cards]

    def holding(self, seat: int, cards: int) -> int:
        return self.having((seat, 0), cards) | self.having((seat, 1), cards)

    def beating(self, place: Place, best: Place) -> int:
        if (place, best) not in self._beating:
            # Going by the first seat's few cards reuses what is known of the other's.
            few, other, rivals = (
                (place, best, _UNDER) if place[0] == self._first else (best, place, _OVER)
            )
            self._beating[place, best] = any_of(
                deals & self.having(other, rivals[card]) for card, deals in self._cards[few].items()
            )
        return self._beating[place, best]


def any_of(sets: Iterable[int]) -> int:
    return reduce(or_, sets, 0)
