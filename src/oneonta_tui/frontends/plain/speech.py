"""Turns what the table writes into what can be read aloud, and typed words back."""

import re
from collections.abc import Sequence

from oneonta_tui.cards.deck import (
    JOKERS,
    RANKS,
    SUIT_NAMES,
    SUIT_SYMBOLS,
    Card,
    Hand,
    card_name,
    find_card,
)
from oneonta_tui.text import sentence_case

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_RANK_NAMES = dict(zip(RANKS, ("ace", "king", "queen", "jack", *_NUMBERS[:0:-1]), strict=True))
_LABEL = re.compile("(?:10|[2-9AKQJ])[♠♥♦♣]")
_READINGS = [
    (re.compile(written), said)
    for written, said in {
        r"(?<=\d)x2": " doubled",
        r"(?<!\w)\+(?=\d)": "plus ",
        r"(?<!\w)-(?=\d)": "minus ",
        " - ": " minus ",
        " x ": " times ",
        " = ": " is ",
        "%": " percent",
        " · ": ". ",
        **{symbol: f"{SUIT_NAMES[suit]}s" for suit, symbol in SUIT_SYMBOLS.items()},
    }.items()
]

# Each typed word as a record would spell it. Those that spell nothing are left out.
_SPELLINGS = {
    **dict.fromkeys(("the", "of", "it", "up", "i", "play", "lead", "bid", "please"), ""),
    **{word: str(number) for number, word in enumerate(_NUMBERS, 1)},
    **{_RANK_NAMES[rank]: rank.lower() for rank in "AKQJ"},
    **{name + end: suit.lower() for suit, name in SUIT_NAMES.items() for end in ("", "s")},
    **{"plus": "+", "minus": "-", "null": "-", "double": "x2", "doubled": "x2", "benny": "lj"},
}
# A hand is told suit first, but `s j` would spell the small joker.
_SUIT_FIRST = re.compile(
    rf"({'|'.join(SUIT_NAMES.values())})s? ({'|'.join(_RANK_NAMES.values())})$"
)


def spoken(text: str) -> str:
    """`K♥` becomes `king of hearts`, and `-3` becomes `minus 3`."""
    text = _LABEL.sub(lambda label: card_words(find_card(label[0]) or ""), text)
    for written, said in _READINGS:
        text = written.sub(said, text)
    return text


def sentence(text: str) -> str:
    text = sentence_case(spoken(text).strip())
    return text if not text or text[-1] in ".?!" else f"{text.rstrip(':')}."


def sentence_of(spans: Sequence[tuple[str, object]]) -> str:
    """A line that the table sets in columns or colours, run together."""
    first, *rest = [text.strip() for text, _ in spans] or [""]
    return sentence(": ".join([first, *(text[:1].lower() + text[1:] for text in rest)]))


def rank_words(card: Card) -> str:
    return card_name(card) if card in JOKERS else _RANK_NAMES[card[0]]


def card_words(card: Card, pack: Hand = JOKERS) -> str:
    if card in JOKERS:
        return card_name(card, pack)
    return f"{rank_words(card)} of {SUIT_NAMES[card[1]]}s"


def words_in(text: str) -> list[str]:
    """Those that carry meaning, in lower case and without punctuation."""
    words = re.sub(r"[.,:;!?]", " ", text.lower()).split()
    return [word for word in words if _SPELLINGS.get(word, word)]


def spelled(text: str) -> str:
    """`play the king of hearts` becomes `k h`, which a game's own parser can read."""
    text = _SUIT_FIRST.sub(r"\2 \1", " ".join(words_in(text)))
    for joker in JOKERS:
        text = text.replace(card_name(joker), joker)
    return " ".join(_SPELLINGS.get(word, word) for word in text.split())
