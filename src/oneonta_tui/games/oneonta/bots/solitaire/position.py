"""A solitaire position, reduced to what decides its value."""

from collections.abc import Collection, Iterator
from typing import TypeAlias

from msgspec import Struct

from oneonta_tui.cards.deck import SUITS, Card, Hand
from oneonta_tui.cards.tricks import OWN_SUIT
from oneonta_tui.games.oneonta.rules.view import OneontaView

MINE = "m"
THEIRS = "-"  # A card that the dummy holds, or may hold.

# The cards left in one suit, highest first: "m--m" has the top and the bottom one of four.
Pattern: TypeAlias = str
# Every suit's pattern, trumps first. At no-trump, the other joker acts as a trump suit of one.
Position: TypeAlias = tuple[Pattern, ...]


class Prospect(Struct, frozen=True):
    """How a bid fares with best play, added up over equally likely cases."""

    points: int
    made: int
    cases: int = 1


def suits_of(view: OneontaView) -> list[Hand]:
    """The deck by suit, trumps first and each from its highest card."""
    ranking = view.ranking
    trump = ranking.trump or OWN_SUIT
    deck = sorted(view.rules.pack, key=ranking.height, reverse=True)
    return [
        tuple(card for card in deck if ranking.suit(card) == suit)
        for suit in (trump, *SUITS.replace(trump, ""))
    ]


def position_of(suits: list[Hand], mine: Collection[Card], theirs: Collection[Card]) -> Position:
    return tuple(
        "".join(MINE if card in mine else THEIRS for card in suit if card in mine or card in theirs)
        for suit in suits
    )


def places(pattern: Pattern, owner: str) -> list[int]:
    return [place for place, holder in enumerate(pattern) if holder == owner]


def dropped(pattern: Pattern, *gone: int) -> Pattern:
    return "".join(holder for place, holder in enumerate(pattern) if place not in gone)


def follows(pattern: Pattern, lead: int) -> Iterator[tuple[Pattern, bool]]:
    """For each card that can follow a lead: the pattern left, and whether it takes the trick."""
    for reply in places(pattern, MINE):
        yield dropped(pattern, lead, reply), reply < lead
