"""Layouts of the hidden cards that agree with all that a seat has seen."""

from collections.abc import Callable
from math import comb
from random import Random
from typing import TypeAlias

from oneonta_tui.bots.bot import Thinking
from oneonta_tui.bots.euchre.bits import BIT, SUIT_OF
from oneonta_tui.bots.euchre.expert.evidence import Evidence
from oneonta_tui.bots.euchre.reading import trump_of
from oneonta_tui.bots.euchre.table import Table
from oneonta_tui.rules.euchre.options import HAND_SIZE
from oneonta_tui.rules.euchre.view import EuchreView

# Each seat's cards, and then the dealer's discard or 0.
Layout: TypeAlias = tuple[int, ...]

_DRAWS_PER_PAUSE = 16


def bits_of(cards: int) -> list[int]:
    return [card for card in SUIT_OF if card & cards]


def draw_cards(pool: list[int], count: int, random: Callable[[], float]) -> int:
    """Takes them out of `pool`. Of Random's methods, only `random` is the same in every Python."""
    cards = 0
    for size in range(len(pool), len(pool) - count, -1):
        cards |= pool.pop(int(random() * size))
    return cards


class Sampler:
    """For any decision after trump is made."""

    def __init__(self, view: EuchreView, table: Table, seed: int) -> None:
        self._random = Random(seed).random
        self._evidence = Evidence(view)
        self._dealer = view.dealer
        self._known = [0, 0, 0, 0, table.discard]
        self._known[view.seat] = table.hands[view.seat]
        unseen = table.live & ~table.hands[view.seat] & ~table.discard
        sizes = list(view.hand_sizes)
        self._hides_discard = view.picked_up and view.seat != view.dealer
        if turned := unseen & BIT[trump_of(view)][view.turned]:
            # Nobody takes a trump to throw it away, so the dealer has it until shown not to.
            unseen ^= turned
            if sizes[view.dealer] and not turned & table.lacks[view.dealer]:
                self._known[view.dealer] = turned
                sizes[view.dealer] -= 1
            else:
                self._known[-1], self._hides_discard = turned, False
        self._unseen = bits_of(unseen)
        seats = [seat for seat in range(4) if seat != view.seat]
        # The most restricted go first, so that few deals run out of cards.
        seats.sort(key=lambda seat: ((unseen & ~table.lacks[seat]).bit_count(), seat != view.maker))
        self._wanted = [(s, min(sizes[s], HAND_SIZE), table.lacks[s] & unseen) for s in seats]

    def layouts(self, draws: int, count: int) -> Thinking[list[tuple[Layout, int]]]:
        """The likelier of many deals, each with how many of `count` shares it stands for."""
        weights: dict[Layout, float] = {}
        drawn, total = 0, 0.0
        while drawn < draws or not weights:
            drawn += 1
            layout, weight = self._deal()
            if weight:
                weights[layout] = weights.get(layout, 0.0) + weight
                total += weight
            if not drawn % _DRAWS_PER_PAUSE:
                yield
        chosen, reached, given = [], 0.0, 0
        for layout, weight in weights.items():
            reached += weight
            if shares := int(reached / total * count + 0.5) - given:
                chosen.append((layout, shares))
                given += shares
        return chosen

    def _deal(self) -> tuple[Layout, float]:
        """A layout and its weight, which is 0 if the deal came to nothing."""
        random, likelihood = self._random, self._evidence.likelihood
        layout, pool, weight = self._known[:], self._unseen[:], 1.0
        for seat, size, lacked in self._wanted:
            if lacked:
                allowed = [card for card in pool if not card & lacked]
                if len(allowed) < size:
                    return (), 0.0
                weight *= comb(len(allowed), size)  # Undoes the bias of dealing seat by seat.
                pool = [card for card in pool if card & lacked]
                layout[seat] |= draw_cards(allowed, size, random)
                pool += allowed
            else:
                layout[seat] |= draw_cards(pool, size, random)
            if seat != self._dealer:
                weight *= likelihood(seat, layout[seat], 0)
        if self._hides_discard:
            layout[-1] = draw_cards(pool, 1, random)
        return tuple(layout), weight * likelihood(self._dealer, layout[self._dealer], layout[-1])
