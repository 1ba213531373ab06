"""Cards as bits, laid out by the trump suit. A set of cards is the sum of its bits.

From the lowest bit: the other suit of trump's colour ("next"), the two suits of the other colour
("green"), then the trumps. Each suit rises in rank, so a card takes a trick exactly when it is
greater than the best so far and is a trump or of the suit led.

With no trump suit the cards lie above all those, as four plain suits, and the joker above them is
the only trump. At low each suit is turned round, so that the greater card still wins.
"""

from collections.abc import Iterable
from functools import cache

from oneonta_tui.cards.deck import LARGE_JOKER, SUITS, Card, Suit, top_ranks
from oneonta_tui.games.euchre.rules.moves import LOW, NO_TRUMP
from oneonta_tui.games.euchre.rules.options import EuchreRules
from oneonta_tui.games.euchre.rules.scoring import SAME_COLOUR

NEXT_SHIFT, GREEN_SHIFT, OTHER_GREEN_SHIFT, TRUMP_SHIFT = 0, 7, 15, 23
NEXT = 0x7F << NEXT_SHIFT
GREEN = 0xFF << GREEN_SHIFT
OTHER_GREEN = 0xFF << OTHER_GREEN_SHIFT
PLAIN_SHIFT = 33
PLAIN_SUITS = tuple(0xFF << PLAIN_SHIFT + 8 * at for at in range(len(SUITS)))
LEAST_PLAIN, PLAIN_JOKER = 1 << PLAIN_SHIFT, 1 << 65
TRUMPS = 0x3FF << TRUMP_SHIFT | PLAIN_JOKER
SIDE_SUITS = (NEXT, GREEN, OTHER_GREEN)
SIDE = NEXT | GREEN | OTHER_GREEN
RIGHT, LEFT, TRUMP_ACE = 1 << 31, 1 << 30, 1 << 29

_RISING = "789TJQKA"


def _layout(trump: Suit) -> list[Card]:
    other = SAME_COLOUR[trump]
    greens = [rank + suit for suit in SUITS if suit not in (trump, other) for rank in _RISING]
    plain = _RISING.replace("J", "")
    trumps = [*(rank + trump for rank in plain), f"J{other}", f"J{trump}", LARGE_JOKER]
    return [*(rank + other for rank in plain), *greens, *trumps]


def _plain_layout(rising: str) -> dict[int, Card]:
    cards = [*(rank + suit for suit in SUITS for rank in rising), LARGE_JOKER]
    return {LEAST_PLAIN << at: card for at, card in enumerate(cards)}


# Both by the trump suit, or by the call that has none.
CARD = {trump: {1 << at: card for at, card in enumerate(_layout(trump))} for trump in SUITS}
CARD |= {NO_TRUMP: _plain_layout(_RISING), LOW: _plain_layout(_RISING[::-1])}
BIT = {trump: {card: bit for bit, card in cards.items()} for trump, cards in CARD.items()}


def mask(cards: Iterable[Card], trump: Suit) -> int:
    return sum(map(BIT[trump].__getitem__, cards))


@cache
def pack_of(rules: EuchreRules, trump: Suit) -> int:
    return mask(rules.pack, trump)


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
SUIT_OF = {bit: suit for suit in (*SIDE_SUITS, *PLAIN_SUITS, TRUMPS) for bit in bits_of(suit)}
RANK = {bit: _RISING.index(card[0]) for bit, card in CARD["S"].items() if bit & SIDE}
ACES = mask(("AH", "AD", "AC"), "S")
KINGS = ACES >> 1
