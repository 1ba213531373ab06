"""The small networks that `tools/make_euchre_networks.py` trains, run in integers."""

import sys
from array import array
from collections.abc import Iterable
from functools import cache
from math import fsum
from operator import mul
from pathlib import Path

_UNIT = 2048  # What a weight of one is stored as.


class _Rows(dict[int, int]):
    """Rows of weights, each packed on first use into one long integer with 64 bits to a weight.

    Python then adds or scales a whole row in one step.
    """

    def __init__(self, weights: "array[int]", width: int) -> None:
        self._weights, self._width = weights, width
        self._signs = int.from_bytes(array("Q", [1 << 63] * width), sys.byteorder)

    def __missing__(self, at: int) -> int:
        row = array("q", self._weights[at * self._width : (at + 1) * self._width])
        self[at] = (int.from_bytes(row, sys.byteorder) ^ self._signs) - self._signs
        return self[at]

    def unpacked(self, total: int) -> "array[int]":
        lanes = (total + self._signs) ^ self._signs
        return array("q", lanes.to_bytes(8 * self._width, sys.byteorder))


class Network:
    """Inputs that are on or off, two rectified layers, and outputs worked out on demand."""

    def __init__(self, data: bytes) -> None:
        numbers = array("h", data)
        if sys.byteorder == "big":
            numbers.byteswap()
        inputs, wide, narrow, _ = numbers[:4]
        narrow_at = 4 + inputs * wide
        outputs_at = narrow_at + (wide + 1) * narrow
        self._wide = _Rows(numbers[4:narrow_at], wide)
        self._narrow = _Rows(numbers[narrow_at:outputs_at], narrow)  # The biases come first.
        self._outputs = [
            numbers[at : at + narrow + 1] for at in range(outputs_at, len(numbers), narrow + 1)
        ]

    def run(self, inputs: Iterable[int], outputs: Iterable[int]) -> list[float]:
        wide = (_UNIT, *self._wide.unpacked(sum(self._wide[at] for at in inputs)))
        total = sum(level * self._narrow[at] for at, level in enumerate(wide) if level > 0)
        narrow = [*(max(level, 0) for level in self._narrow.unpacked(total)), _UNIT**2]
        return [sum(map(mul, narrow, self._outputs[at])) / _UNIT**3 for at in outputs]


@cache
def network(name: str) -> Network:
    return Network((Path(__file__).parent / "networks" / f"{name}.bin").read_bytes())


def softmax(scores: list[float]) -> list[float]:
    """The exponential comes from squaring, since math.exp may round differently elsewhere."""
    top = max(scores)
    powers = [1 + (score - top) / 2**20 for score in scores]
    for _ in range(20):
        powers = [power * power for power in powers]
    total = fsum(powers)
    return [power / total for power in powers]
