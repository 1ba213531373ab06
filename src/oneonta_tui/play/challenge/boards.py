"""Keeps two games on the same cards, though a dealer deals again in only one of them.

A seed's shuffles are laid out from the dealer's left, so a shuffle is the same cards only under the
same dealer. Deals are therefore matched by their *board*, and not by their number.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import TypeAlias

from oneonta_tui.play.log import Log

# How often the deal had passed to the left, and how often that dealer had dealt already.
Board: TypeAlias = tuple[int, int]
# For each time that a dealer dealt again, how often the deal had passed by then.
Redeals: TypeAlias = tuple[int, ...]


def redeals_in(log: Log, deals: int, next_dealer: int | None = None) -> Redeals:
    """Among the first deals, and in one more by `next_dealer`."""
    dealers = [deal.opening.view(0).dealer for deal in log.deals[:deals]]
    dealers += [] if next_dealer is None else [next_dealer]
    redeals: list[int] = []
    for at, (one, following) in enumerate(pairwise(dealers)):
        if following != (one + 1) % log.rules.players:
            redeals.append(at - len(redeals))
    return (*redeals,)


def boards(redeals: Redeals, deals: int) -> Sequence[Board]:
    extra = Counter(redeals)
    return [(turn, again) for turn in range(deals) for again in range(extra[turn] + 1)][:deals]


def shuffle_of(board: Board, first_redeals: Redeals) -> int | str:
    """The deal's number in the first game on these cards. One that it lacked has a name instead."""
    turn, again = board
    if again > first_redeals.count(turn):
        return f"{turn}.{again}"
    return 1 + turn + again + sum(each < turn for each in first_redeals)
