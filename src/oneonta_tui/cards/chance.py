"""Numbers that look random but are a pure function of a key, on every machine and Python."""

from collections.abc import Iterable
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")


def draw(*key: object) -> int:
    """A 256-bit number. Any modulus used here is too small to bias it measurably."""
    return int.from_bytes(sha256("/".join(map(str, key)).encode()).digest(), "big")


def shuffled(items: Iterable[T], *key: object) -> list[T]:
    """Fisher-Yates, with one draw for each swap."""
    order = list(items)
    for last in range(len(order) - 1, 0, -1):
        other = draw(*key, last) % (last + 1)
        order[last], order[other] = order[other], order[last]
    return order
