"""Small helpers for words that people read."""

import re
from collections.abc import Iterable
from itertools import islice
from unicodedata import category

LONGEST_NAME = 16  # In graphemes: what a reader takes for one character.
NAME_CODE_POINTS = 48  # At four bytes each, they still fit a table's announcement on the network.
LONGEST_GRAPHEME = 10  # In code points. The longest emoji needs them all.
MOST_DIGITS = 4000  # Python converts no longer number to or from text.

_WIDE_SPACE = "\u3000"
_JOINERS = "\u200c\u200d"
_BLACK_FLAG = "\U0001f3f4"  # Tags after it spell the flag of Wales, for one.


def _is_tag(char: str) -> bool:
    return "\U000e0030" <= char <= "\U000e007f"


def _shown(char: str, before: str) -> str:
    if char in _JOINERS:
        return char if not before.isascii() and before.isprintable() else "?"
    if _is_tag(char):
        return char if before == _BLACK_FLAG or _is_tag(before) else "?"
    # Emoji arrive faster than Python learns of them.
    if char.isprintable() or char == _WIDE_SPACE or "\U0001f300" <= char <= "\U0001faff":
        return char
    return " " if category(char) == "Zs" else "?"


def printable(text: str) -> str:
    """Text from outside, with anything that a terminal could obey replaced by `?`.

    The invisible parts of a grapheme stay, but only where they can be part of one.
    """
    if text.isprintable():
        return text
    last = ""
    return "".join([last := _shown(char, last) for char in text])


def is_clean(line: str) -> bool:
    """Whether it has no control code, and no byte that could not be decoded."""
    return printable(line) == line and "\ufffd" not in line


def typable(text: str) -> str:
    """Without the characters that `printable` would let through nowhere."""
    return "".join(new for char in text if (new := _shown(char, _BLACK_FLAG)) != "?" or char == "?")


def graphemes(text: str) -> Iterable[str]:
    if text.isascii():
        return text
    from wcwidth import iter_graphemes  # Slow to import, and only names and chat need it.

    return iter_graphemes(text)


def shortened(text: str, most: int, code_points: int = NAME_CODE_POINTS) -> str:
    """The first graphemes, and never part of one."""
    kept = ""
    for grapheme in islice(graphemes(text[: code_points + 1]), most):
        if len(kept + grapheme) > code_points:
            break
        kept += grapheme
    return kept


def one_line(text: str) -> str:
    """With single spaces, of which a full-width one stays so."""
    return re.sub(r"\s+", lambda gap: gap[0] if gap[0] == _WIDE_SPACE else " ", text.strip())


def clean_name(name: str) -> str:
    """A player's name, as it is stored and shown."""
    return shortened(printable(one_line(name)[: NAME_CODE_POINTS + 1]), LONGEST_NAME).rstrip()


def quoted(text: str, limit: int = 40) -> str:
    """Text from outside, made safe and short enough for a message."""
    shown = text if len(text) <= limit else shortened(text, limit, limit - 3) + "..."
    return f"'{printable(shown)}'"


def sentence_case(text: str) -> str:
    """Unlike `str.capitalize`, it leaves a card's letters alone."""
    return text[:1].upper() + text[1:]


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if abs(number) == 1 else f"{number} {noun}s"


def signed(number: int) -> str:
    return f"{number:+}" if number else "0"


def decimal(number: float | None, places: int) -> str:
    """Signed, unless it rounds to zero. Nothing for None."""
    if number is None:
        return ""
    return f"{number:+.{places}f}" if round(number, places) else f"{0:.{places}f}"


def percent(chance: float, exact: bool = True) -> str:
    """Never rounded to a certainty that it is not."""
    whole = round(100 * chance)
    if not exact or 1e-9 < chance < 1 - 1e-9:
        whole = min(max(whole, 1), 99)
    return f"{whole}%" if exact else f"about {whole}%"


def listed(words: list[str], last_joint: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last_joint} {words[-1]}"
