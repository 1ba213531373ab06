"""Spells a row of bits in characters that are hard to confuse, and catches slips in them.

Every version of the code shares this frame, so that a newer code is told from a mistyped one.
"""

from itertools import accumulate
from unicodedata import category, normalize

from oneonta_tui.text import quoted

ALPHABET = "0123456789ACDEFGHJKMNPQRTVWXY"
LONGEST = 400  # Characters, without the dashes.
COMMAND = "challenge"

_BASE = len(ALPHABET)
_CHECK = 839  # The largest prime of two digits, so one wrong digit or a swap always shows.
_GROUP = 5
_CYRILLIC = "\u0410\u0412\u0421\u0415\u041d\u041a\u041c\u041e\u0420\u0422\u0425\u0423\u0417"
_LOOK_ALIKES = str.maketrans(f"OILZSBU{_CYRILLIC}", "011258VA8CEHKM0PTXY3")
_MISTYPED = "That code has a mistake in it: check each character against your friend's"


class CodeError(ValueError):
    """The message says what is wrong with the code."""


def spell(bits: str) -> str:
    """Its length, the bits as one number, and two digits that check that number."""
    number = int(f"1{bits}", 2) * _BASE**2
    number += (1 - number) % _CHECK
    digits = ""
    while number:
        number, digit = divmod(number, _BASE)
        digits = ALPHABET[digit] + digits
    code = ALPHABET[(len(digits) + 1) % _BASE] + digits
    groups = -(-len(code) // _GROUP)
    cuts = [-(-len(code) * at // groups) for at in range(groups + 1)]
    return "-".join(code[cuts[at] : cuts[at + 1]] for at in range(groups))


def read(text: str) -> str:
    """The bits. The command that plays the code may come before it, as when it was pasted."""
    if len(text) > 10 * LONGEST:
        raise CodeError(f"That is too long for a code, which has at most {LONGEST} characters")
    typed = normalize("NFKC", text).upper().rpartition(COMMAND.upper())[2]
    code = "".join(char for char in typed.translate(_LOOK_ALIKES) if not _is_filler(char))
    if not code:
        raise CodeError("There is no code in that")
    if stray := next((char for char in code if char not in ALPHABET), ""):
        raise CodeError(f"A code has only digits and the letters A to Z, not {quoted(stray)}")
    length, *digits = map(ALPHABET.index, code)
    numbers = [*accumulate(digits, lambda number, digit: number * _BASE + digit, initial=0)]
    number, is_sound = numbers[-1], _is_sound(numbers[-1])
    extra = (len(code) - length) % _BASE
    if not is_sound and any(map(_is_sound, numbers[(length - 1) % _BASE : -1 : _BASE])):
        raise CodeError("There are too many characters after that code: leave out what follows it")
    if extra and not is_sound:
        if extra <= 3:
            raise CodeError("That code has too many characters: check it against your friend's")
        raise CodeError("That code is cut short: some of its characters are missing")
    if extra or not is_sound:
        raise CodeError(_MISTYPED)
    return f"{number // _BASE**2:b}"[1:]


def _is_sound(number: int) -> bool:
    return number % _CHECK == 1 and number >= _BASE**2


def _is_filler(char: str) -> bool:
    """Spaces, line ends, dashes, quotes, and whatever else a message wraps a code in."""
    return (
        char.isspace() or char in "`>\u2212" or category(char)[0] == "P" or category(char) == "Cf"
    )


def fixed(number: int, width: int) -> str:
    return f"{number + (1 << width):b}"[1:]


def small(number: int, width: int = 0) -> str:
    """Exponential Golomb: any number, and the smaller the shorter."""
    bits = f"{number + (1 << width):b}"
    return "0" * (len(bits) - width - 1) + bits


def clustered(number: int, width: int) -> str:
    """Rice: shorter still, for numbers that are seldom far above `width` bits."""
    return "0" * (number >> width) + "1" + fixed(number % (1 << width), width)


class BitReader:
    """Reads back what the three functions above write."""

    def __init__(self, bits: str) -> None:
        self._left = bits

    def fixed(self, width: int) -> int:
        if len(self._left) < width:
            raise CodeError(_MISTYPED)
        taken, self._left = self._left[:width], self._left[width:]
        return int(f"0{taken}", 2)

    def small(self, width: int = 0) -> int:
        size = self._zeros() + width
        return (1 << size) + self.fixed(size) - (1 << width)

    def clustered(self, width: int) -> int:
        return (self._zeros() << width) + self.fixed(width)

    def end(self, is_possible: bool) -> None:
        if self._left or not is_possible:
            raise CodeError(_MISTYPED)

    def _zeros(self) -> int:
        count = 0
        while not self.fixed(1):
            count += 1
        return count
