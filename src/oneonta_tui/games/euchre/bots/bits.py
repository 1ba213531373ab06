"""Cards as bits, laid out by the trump suit. A set of cards is the sum of its bits.

From the lowest bit: the other suit of trump's colour ("next"), the two suits of the other colour
("green"), then the trumps. Each suit rises in rank, so a card takes a trick exactly when it is
greater than the best so far and is a trump or of the suit led.
"""

from collections.abc import Iterable

from oneonta_tui.cards.deck import SUITS, Card, Suit, top_ranks
from oneonta_tui.games.euchre.rules.scoring import SAME_COLOUR

NEXT_SHIFT, GREEN_SHIFT, OTHER_GREEN_SHIFT, TRUMP_SHIFT = 0, 7, 15, 23
NEXT = 0x7F << NEXT_SHIFT
GREEN = 0xFF << GREEN_SHIFT
OTHER_GREEN = 0xFF << OTHER_GREEN_SHIFT
TRUMPS = 0x1FF << TRUMP_SHIFT
SIDE_SUITS = (NEXT, GREEN, OTHER_GREEN)
SIDE = NEXT | GREEN | OTHER_GREEN
RIGHT, LEFT, TRUMP_ACE = 1 << 31, 1 << 30, 1 << 29

_RISING = "789TJQKA"


def _layout(trump: Suit) -> list[Card]:
    other = SAME_COLOUR[trump]
    greens = [rank + suit for suit in SUITS if suit not in (trump, other) for rank in _RISING]
    plain = _RISING.replace("J", "")
    trumps = [*(rank + trump for rank in plain), f"J{other}", f"J{trump}"]
    return [*(rank + other for rank in plain), *greens, *trumps]


# Both by the trump suit.
CARD = {trump: {1 << at: card for at, card in enumerate(_layout(trump))} for trump in SUITS}
BIT = {trump: {card: bit for bit, card in cards.items()} for trump, cards in CARD.items()}


def mask(cards: Iterable[Card], trump: Suit) -> int:
    return sum(map(BIT[trump].__getitem__, cards))


def lowest(cards: int) -> int:
    return cards & -cards


def highest(cards: int) -> int:
    return 1 << cards.bit_length() >> 1


def above(cards: int, card: int) -> int:
    return cards & -(card << 1)


def bits_of(cards: int) -> list[int]:
    """From the lowest up."""
    return [1 << at for at in range(cards.bit_length()) if cards >> at & 1]


# The rest hold for every trump suit.
PACK = {deck: mask(top_ranks(deck // len(SUITS)), "S") for deck in (24, 28, 32)}
SUIT_OF = {bit: suit for suit in (*SIDE_SUITS, TRUMPS) for bit in CARD["S"] if bit & suit}
RANK = {bit: _RISING.index(card[0]) for bit, card in CARD["S"].items() if bit & SIDE}
ACES = mask(("AH", "AD", "AC"), "S")
KINGS = ACES >> 1
