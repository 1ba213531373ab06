"""Every two-handed position, solved for any bids at once. `build.py` writes the file.

A position's *power* lists the smallest sets of trick counts into which the leader can force its
own result, each set as a bit mask. Whatever the bids make each count worth, best play ends on
the worst count of the leader's best set. Many positions share a power, so it has a number.
"""

import sys
import zlib
from array import array
from collections.abc import Iterable, Sequence
from pathlib import Path

from msgspec import Struct, msgpack

from oneonta_tui.bots.bot import Thinking
from oneonta_tui.games.oneonta.bots.two_player.patterns import EMPTY, PLAIN_PATTERNS, Suits

PATH = Path(__file__).with_name("solutions.bin")

_CHUNK = 2**14  # Bytes to unpack between yields.
_PAIRS = [n * (n + 1) // 2 for n in range(PLAIN_PATTERNS)]
_TRIPLES = [n * (n + 1) * (n + 2) // 6 for n in range(PLAIN_PATTERNS)]


class Layout(Struct, frozen=True):
    """Where a position is kept: in the row of its trumps and fourth suit, by its other three."""

    rows: Sequence[int]
    columns: Sequence[int]

    def index(self, suits: Suits) -> int:
        first, second, third, fourth = sorted(suits[1:])
        if first == EMPTY:
            first, second, third, fourth = second, third, fourth, EMPTY
        row = self.rows[suits[0] * PLAIN_PATTERNS + fourth]
        return row + self.columns[first + _PAIRS[second] + _TRIPLES[third]]


class Stored(Struct, frozen=True):
    """The file, before compression. The bytes are little-endian 16-bit numbers."""

    rows: list[int]
    columns: bytes
    numbers: bytes
    sets: bytes  # Of all the powers, one after another.
    starts: list[int]  # Where each power begins among them, and where the last one ends.


class Solutions:
    def __init__(self, stored: Stored) -> None:
        self._index = Layout(stored.rows, _words(stored.columns)).index
        self._numbers = _words(stored.numbers)
        self._sets = _words(stored.sets)
        self._starts = stored.starts

    def number(self, suits: Suits) -> int:
        return self._numbers[self._index(suits)]

    def power(self, number: int) -> Sequence[int]:
        return self._sets[self._starts[number] : self._starts[number + 1]]


_loaded: list[Solutions] = []


def load() -> Thinking[Solutions]:
    if not _loaded:
        unpacker = zlib.decompressobj()
        unpacked = bytearray()
        with PATH.open("rb") as file:
            while chunk := file.read(_CHUNK):
                unpacked += unpacker.decompress(chunk)
                yield
        _loaded[:] = [Solutions(msgpack.decode(unpacked, type=Stored))]
    return _loaded[0]


def packed(numbers: Iterable[int]) -> bytes:
    return _little_endian(array("H", numbers)).tobytes()


def _words(data: bytes) -> "array[int]":
    return _little_endian(array("H", data))


def _little_endian(words: "array[int]") -> "array[int]":
    if sys.byteorder == "big":
        words.byteswap()
    return words
