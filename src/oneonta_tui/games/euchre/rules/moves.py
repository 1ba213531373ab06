"""Euchre's moves as text."""

import re

from oneonta_tui.cards.deck import SUIT_NAMES, Card, Suit, find_card, squeeze
from oneonta_tui.cards.errors import RuleError
from oneonta_tui.cards.game import Move
from oneonta_tui.text import quoted

PASS = "pass"
ORDER = "order"
THROW_IN = "throw in"
KEEP = "keep"
DISCARD = "discard"  # Alone, it is all that the other seats learn of the dealer's discard.

_PLAIN = {squeeze(move): move for move in (PASS, ORDER, "order alone", THROW_IN, KEEP)}
_SUIT_WORDS = "|".join(f"{suit}(?:{name[1:].upper()}S?)?" for suit, name in SUIT_NAMES.items())
_CALL = re.compile(f"CALL({_SUIT_WORDS})(ALONE)?")


def call(suit: Suit) -> Move:
    return f"call {suit}"


def alone(move: Move) -> Move:
    return f"{move} alone"


def is_alone(move: Move) -> bool:
    return move.endswith(" alone")


def discard(card: Card) -> Move:
    return f"{DISCARD} {card}"


def suit_made(move: Move, turned: Card) -> Suit | None:
    """The suit that this move makes trump, if it makes one."""
    verb, *rest = move.split()
    return turned[1] if verb == ORDER else rest[0] if verb == "call" else None


def parse_move(text: str) -> Move:
    if card := find_card(text):
        return card
    squeezed = squeeze(text).replace("-", "").replace("_", "")
    if squeezed in _PLAIN:
        return _PLAIN[squeezed]
    if found := _CALL.fullmatch(squeezed):
        return alone(call(found[1][0])) if found[2] else call(found[1][0])
    if squeezed.startswith("DISCARD") and (card := find_card(squeezed.removeprefix("DISCARD"))):
        return discard(card)
    raise RuleError(
        f"{quoted(text)} is not a move (moves look like pass, order, order alone, call H, "
        "discard 9C, throw in, keep or KS)"
    )
