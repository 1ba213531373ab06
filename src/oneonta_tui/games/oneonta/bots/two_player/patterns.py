"""Two-handed positions with both hands known, reduced to what matters.

A suit is a pattern of bits under a leading 1, one for each card still held, the highest card
first. A set bit is a card of the side whose turn it is.
"""

from collections.abc import Iterator
from functools import cache
from typing import TypeAlias

Pattern: TypeAlias = int
Suits: TypeAlias = tuple[Pattern, ...]  # Trumps, then four plain suits, of which one may be empty.
Spot: TypeAlias = tuple[int, int]  # A card: its suit, and how many of that suit lie below it.

EMPTY = 1
TRUMPS = 0
PLAIN_PATTERNS = 64  # Five cards at most.
TRUMP_PATTERNS = 128  # Six: two jokers more, and the turned card less.

# The same suit from the other side.
FLIPPED = [0, *(each ^ ((1 << each.bit_length() - 1) - 1) for each in range(1, TRUMP_PATTERNS))]
# A suit after the card at each place has gone.
WITHOUT = [
    [each >> place + 1 << place | each & (1 << place) - 1 for place in range(each.bit_length() - 1)]
    for each in range(TRUMP_PATTERNS)
]


def held(pattern: Pattern) -> int:
    return pattern.bit_count() - 1


def surplus(pattern: Pattern) -> int:
    return held(pattern) - held(FLIPPED[pattern])


def flipped(suits: Suits) -> Suits:
    return tuple([FLIPPED[pattern] for pattern in suits])


@cache
def choices(pattern: Pattern) -> tuple[int, ...]:
    """The places of the set bits. Of touching cards, which are equal, only the lowest."""
    starts = pattern & ~(pattern << 1)
    return tuple(place for place in range(pattern.bit_length() - 1) if starts >> place & 1)


def leads(suits: Suits) -> Iterator[Spot]:
    return ((suit, place) for suit, pattern in enumerate(suits) for place in choices(pattern))


def replies(suits: Suits, lead: Spot) -> list[Spot]:
    suit = lead[0]
    following = choices(FLIPPED[suits[suit]])
    return [(suit, place) for place in following] or [*leads(flipped(suits))]


def after_trick(suits: Suits, lead: Spot, reply: Spot) -> tuple[bool, Suits]:
    """Whether the leader wins, and the position from the winner's side."""
    (led, lead_place), (suit, place) = lead, reply
    rest = list(suits)
    rest[led] = WITHOUT[rest[led]][lead_place]
    if suit == led:
        wins = place < lead_place
        rest[suit] = WITHOUT[rest[suit]][place if wins else place - 1]
    else:
        wins = suit != TRUMPS
        rest[suit] = WITHOUT[rest[suit]][place]
    return wins, tuple(rest if wins else [FLIPPED[pattern] for pattern in rest])
