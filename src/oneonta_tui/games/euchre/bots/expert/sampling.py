"""Layouts of the hidden cards that agree with all that a seat has seen."""

from collections.abc import Callable, Iterator
from math import comb, fsum
from random import Random
from typing import TypeAlias

from oneonta_tui.bots.bot import Thinking
from oneonta_tui.games.euchre.bots.bits import BIT, bits_of
from oneonta_tui.games.euchre.bots.card_play import CardPlay
from oneonta_tui.games.euchre.bots.expert.evidence import Evidence
from oneonta_tui.games.euchre.bots.view_to_bits import trump_of
from oneonta_tui.games.euchre.rules.options import SEATS
from oneonta_tui.games.euchre.rules.view import EuchreView

# Each seat's cards, and then the dealer's discard or 0.
Layout: TypeAlias = tuple[int, ...]
Weights: TypeAlias = dict[Layout, float]

_DRAWS_PER_PAUSE = 32
# Layouts share ancestors, so a mean over them errs more than one over independent deals: this
# much more is on the safe side.
KINSHIP = 1.5


def draw_cards(pool: list[int], count: int, random: Callable[[], float]) -> int:
    """Takes them out of `pool`. Of Random's methods, only `random` is the same in every Python."""
    cards = 0
    for size in range(len(pool), len(pool) - count, -1):
        cards |= pool.pop(int(random() * size))
    return cards


def share_out(weights: Weights, count: int) -> Iterator[tuple[Layout, int]]:
    """`count` whole shares in proportion to the weights, leaving out those that get none."""
    scale, reached, given = count / fsum(weights.values()), 0.5, 0
    for layout, weight in weights.items():
        reached += weight * scale
        if shares := int(reached) - given:
            yield layout, shares
            given += shares


class Sampler:
    """For any decision after trump is made."""

    def __init__(self, view: EuchreView, state: CardPlay, seed: int) -> None:
        self._random = Random(seed).random
        self._evidence = Evidence(view)
        self._dealer, self._lacks = view.dealer, state.lacks
        known = [*state.hands, state.discard]
        unseen = state.live & ~state.hands[view.seat] & ~state.discard
        self._sizes = list(view.hand_sizes)
        self._hides_discard = view.picked_up and view.seat != view.dealer
        if turned := unseen & BIT[trump_of(view)][view.turned]:
            # Nobody takes a trump to throw it away, so the dealer has it until shown not to.
            unseen ^= turned
            if self._sizes[view.dealer] and not turned & state.lacks[view.dealer]:
                known[view.dealer] = turned
                self._sizes[view.dealer] -= 1
            else:
                known[-1], self._hides_discard = turned, False
        self._known, self._unseen = tuple(known), bits_of(unseen)
        # The seats of which most is known go first, so that few deals are wasted.
        self._seats = sorted(
            (seat for seat in range(SEATS) if seat != view.seat),
            key=lambda seat: (seat != view.maker, (unseen & ~state.lacks[seat]).bit_count()),
        )

    def draw(self, draws: int) -> Thinking[Weights]:
        """Seat by seat, going on each time from the deals that best explain the seats so far."""
        weights: Weights = {}
        while not weights:
            weights = {self._known: 1.0}
            for seat in self._seats:
                if weights:
                    weights = yield from self._deal_to(seat, weights, draws)
        return weights

    def _deal_to(self, seat: int, so_far: Weights, draws: int) -> Thinking[Weights]:
        random, likelihood = self._random, self._evidence.likelihood
        size, lacked, is_dealer = self._sizes[seat], self._lacks[seat], seat == self._dealer
        weights: Weights = {}
        drawn = 0
        yield
        for start, shares in share_out(so_far, draws):
            taken, layout = sum(start), list(start)
            barred = taken | lacked
            allowed = [card for card in self._unseen if not card & barred]
            ways = comb(len(allowed), size)  # Undoes the bias of dealing seat by seat.
            for _ in range(shares if ways else 0):
                cards = draw_cards(allowed[:], size, random)
                layout[seat] = start[seat] | cards
                if is_dealer and self._hides_discard:
                    layout[-1] = self._any_card_but(taken | cards)
                if weight := ways * likelihood(seat, layout[seat], layout[-1] if is_dealer else 0):
                    key = tuple(layout)
                    weights[key] = weights.get(key, 0.0) + weight
                drawn += 1
                if not drawn % _DRAWS_PER_PAUSE:
                    yield
        return weights

    def _any_card_but(self, taken: int) -> int:
        while (card := self._unseen[int(self._random() * len(self._unseen))]) & taken:
            pass
        return card
