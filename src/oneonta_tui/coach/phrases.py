"""Cards and seats as a sentence names them."""

from collections.abc import Iterable, Sequence

from oneonta_tui.cards.deck import Card, card_name
from oneonta_tui.coach.advice import LONGEST_REASON
from oneonta_tui.text import listed

MOST_NAMED = 3


def the_cards(cards: Iterable[Card], joint: str = "and") -> str:
    """`the A♠, K♠ and large joker`. A long list ends in `and 2 more` or `or 2 others`."""
    names = [card_name(card) for card in cards]
    if len(names) > MOST_NAMED + 1:
        rest = len(names) - MOST_NAMED
        names[MOST_NAMED:] = [f"{rest} more" if joint == "and" else f"{rest} others"]
    return f"the {listed(names, joint)}"


def the_seats(seats: Iterable[int], names: Sequence[str], joint: str = "and") -> str:
    """`Ann and Bo`, or `Ann and 2 others`."""
    named = [names[seat] for seat in seats]
    if len(named) > 2:
        named[1:] = [f"{len(named) - 1} others"]
    return listed(named, joint)


def fitted(first: str, *more: str) -> str:
    """The first piece, and each further one for which a reason still has room."""
    for piece in filter(None, more):
        if len(first) + 1 + len(piece) <= LONGEST_REASON:
            first += f" {piece}"
    return first
