"""Oneonta's bids: their text and what they score."""

import re
from collections.abc import Sequence
from functools import cache

from msgspec import Struct

from oneonta_tui.cards.deck import find_card, squeeze
from oneonta_tui.cards.errors import RuleError
from oneonta_tui.cards.game import Move
from oneonta_tui.text import quoted

_BID = re.compile(r"([+-]?[0-9]{1,3})(X2)?")
_TYPESET_SIGNS = str.maketrans("−–×", "--X")


class Bid(Struct, frozen=True, array_like=True):
    amount: int  # Tricks to take; below zero, the stake of a null; zero once all nulls lapse.
    doubled: bool = False

    @property
    def move(self) -> Move:
        return f"{self.amount:+}x2" if self.doubled else f"{self.amount:+}"

    @property
    def is_null(self) -> bool:
        return self.amount < 0

    @property
    def target(self) -> int:
        """The number of tricks that scores best."""
        return max(self.amount, 0)

    @property
    def stake(self) -> int:
        return abs(self.amount) * (2 if self.doubled else 1)

    def is_made(self, tricks: int) -> bool:
        return tricks >= self.amount if self.amount > 0 else tricks == 0

    def score(self, tricks: int) -> int:
        if self.amount == 0:
            return -tricks
        if not self.is_made(tricks):
            return -self.stake
        return self.stake - (tricks - self.target)


ZERO = Bid(0)


@cache
def all_bids(cards: int, doubling: bool, null_cap: int = 0) -> dict[Move, Bid]:
    """Every legal bid by its move: the positive ones upwards, then the nulls by their stake."""
    bids = []
    for sign in (1, -1):
        bids += [Bid(sign * size) for size in range(1, cards + 1)]
        if doubling:
            bids.append(Bid(sign * cards, doubled=True))
    return {bid.move: bid for bid in bids if not (bid.is_null and 0 < null_cap < bid.stake)}


def contracts(bids: Sequence[Bid]) -> tuple[Bid, ...]:
    """The bids that count, once every player has bid."""
    if len(bids) > 1 and all(bid.is_null for bid in bids):
        return (ZERO,) * len(bids)
    return tuple(bids)


def parse_move(text: str) -> Move:
    if card := find_card(text):
        return card
    if found := _BID.fullmatch(squeeze(text).translate(_TYPESET_SIGNS)):
        return Bid(int(found[1]), doubled=bool(found[2])).move
    raise RuleError(f"{quoted(text)} is not a move (moves look like +4, -3, +9x2 or KS)")
