"""Euchre's moves as text."""

import re
from collections.abc import Iterable

from oneonta_tui.cards.deck import RANKS, SUIT_NAMES, SUITS, Card, Suit, find_card, squeeze
from oneonta_tui.cards.errors import RuleError
from oneonta_tui.cards.game import Move
from oneonta_tui.text import quoted

PASS = "pass"
ORDER = "order"
THROW_IN = "throw in"
KEEP = "keep"
CALL = "call"
NAME = "name"
DEFEND = "defend"
# Without its cards, each of these is all that the seats who may not see them learn.
DISCARD, GIVE, UNDER = "discard", "give", "under"
WITHOUT_TRUMP = NO_TRUMP, LOW = "NT", "LOW"

_PLAIN = {
    squeeze(move): move
    for move in (PASS, ORDER, "order alone", THROW_IN, KEEP, DEFEND, "defend alone")
}
_SUIT_WORDS = "|".join(f"{suit}(?:{name[1:].upper()}S?)?" for suit, name in SUIT_NAMES.items())
_CALL = re.compile(f"CALL(?:({_SUIT_WORDS})|(NT|NOTRUMPS?)|LOW)(ALONE)?")
_NAME = re.compile(f"NAME({_SUIT_WORDS})")
_PLAIN_CARD = f"[{RANKS}][{SUITS}]"
_UNDER = re.compile("(?:GO)?UNDER(?:WITH)?" + f"({_PLAIN_CARD}),?(?:AND)?" * 3)


def call(suit: Suit) -> Move:
    return f"{CALL} {suit}"


def name(suit: Suit) -> Move:
    return f"{NAME} {suit}"


def give(card: Card) -> Move:
    return f"{GIVE} {card}"


def under(cards: Iterable[Card]) -> Move:
    in_order = sorted(cards, key=lambda card: (RANKS.index(card[0]), SUITS.index(card[1])))
    return " ".join((UNDER, *in_order))


def alone(move: Move) -> Move:
    return f"{move} alone"


def is_alone(move: Move) -> bool:
    return move.endswith(" alone")


def discard(card: Card) -> Move:
    return f"{DISCARD} {card}"


def suit_made(move: Move, turned: Card) -> Suit | None:
    """The suit that a bid makes trump, or `NO_TRUMP` or `LOW`. Not for a turned joker's `order`."""
    verb, *rest = move.split()
    return turned[1] if verb == ORDER else rest[0] if verb == CALL else None


def parse_move(text: str) -> Move:
    if card := find_card(text):
        return card
    squeezed = squeeze(text).replace("-", "").replace("_", "")
    if squeezed in _PLAIN:
        return _PLAIN[squeezed]
    if found := _CALL.fullmatch(squeezed):
        bid = call(found[1][0] if found[1] else NO_TRUMP if found[2] else LOW)
        return alone(bid) if found[3] else bid
    if found := _NAME.fullmatch(squeezed):
        return name(found[1][0])
    if found := _UNDER.fullmatch(squeezed.replace("10", "T")):
        return under(found.groups())
    for verb in (DISCARD, GIVE):
        rest = squeezed.removeprefix(verb.upper())
        if rest != squeezed and (card := find_card(rest)):
            return f"{verb} {card}"
    raise RuleError(
        f"{quoted(text)} is not a move (moves look like pass, order, order alone, call H, "
        "discard 9C, throw in, keep or KS; under house rules also name H, call NT, call LOW, "
        "under TH 9S 9C, give AS and defend alone)"
    )
