"""Cards. A card is its text in a record: rank then suit, such as `TS`, or a joker."""

from typing import TypeAlias

from oneonta_tui.cards.errors import RuleError
from oneonta_tui.text import quoted

Card: TypeAlias = str
Suit: TypeAlias = str
Hand: TypeAlias = tuple[Card, ...]

RANKS = "AKQJT98765432"
SUITS = "SHDC"
SUIT_NAMES = {"S": "spade", "H": "heart", "D": "diamond", "C": "club"}
SUIT_SYMBOLS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
LARGE_JOKER = "LJ"
SMALL_JOKER = "SJ"
JOKERS = (LARGE_JOKER, SMALL_JOKER)

# Phones add a variation selector after a suit symbol.
_SUIT_LETTERS = str.maketrans("♠♥♦♣♤♡♢♧", SUITS * 2, "\ufe0e\ufe0f")


def top_ranks(count: int) -> Hand:
    """The four suits, from the ace down through `count` ranks."""
    return tuple(rank + suit for suit in SUITS for rank in RANKS[:count])


_ALL_CARDS = frozenset((*JOKERS, *top_ranks(len(RANKS))))


def squeeze(text: str) -> str:
    """Typed text in upper case, with no spaces and with suits as letters."""
    return "".join(text.translate(_SUIT_LETTERS).upper().split())


def find_card(text: str) -> Card | None:
    """The card that someone typed, in any of its usual spellings."""
    card = text if text in _ALL_CARDS else squeeze(text).replace("10", "T")
    return card if card in _ALL_CARDS else None


def card_in(move: str) -> Card | None:
    """The one card that a move plays or parts with."""
    last = move.partition(" ")[2] or move
    return last if last in _ALL_CARDS else None


def parse_card(text: str) -> Card:
    card = find_card(text)
    if card is None:
        raise RuleError(f"{quoted(text)} is not a card (cards look like AS, TH or LJ)")
    return card


def rank_label(card: Card) -> str:
    return "10" if card[0] == "T" else card[0]


def has_one_joker(pack: Hand) -> bool:
    return LARGE_JOKER in pack and SMALL_JOKER not in pack


def card_label(card: Card, pack: Hand = JOKERS) -> str:
    """The card as people write it: `10♥`, `LJ`, or `JKR` if the pack has no other joker."""
    if card == LARGE_JOKER and has_one_joker(pack):
        return "JKR"
    return card if card in JOKERS else rank_label(card) + SUIT_SYMBOLS[card[1]]


def card_name(card: Card, pack: Hand = JOKERS) -> str:
    """The card in a sentence: `10♥`, `large joker`, or `joker` if the pack has no other."""
    if card == LARGE_JOKER and has_one_joker(pack):
        return "joker"
    return {LARGE_JOKER: "large joker", SMALL_JOKER: "small joker"}.get(card) or card_label(card)
