"""The small networks that `tools/make_euchre_networks.py` trains, run in integers."""

import sys
from array import array
from collections.abc import Iterable, Sequence
from functools import cache
from math import fsum
from pathlib import Path

_BITS = 11
UNIT = 1 << _BITS  # What a weight or a level of one is stored as.


class Layer(dict[int, int]):
    """Rows of weights, each packed on first use into one long integer with 64 bits to a weight.

    Python then adds or scales a whole row in one step. Such a packed sum is called a charge.
    """

    def __init__(self, weights: "array[int]", width: int) -> None:
        self._weights, self.width = weights, width
        self._signs = int.from_bytes(array("Q", [1 << 63] * width), sys.byteorder)

    def __missing__(self, at: int) -> int:
        row = array("q", self._weights[at * self.width : (at + 1) * self.width])
        self[at] = (int.from_bytes(row, sys.byteorder) ^ self._signs) - self._signs
        return self[at]

    def lit(self, inputs: Iterable[int], first: int = 0) -> int:
        """The charge from inputs that are on or off."""
        return sum(self[first + at] for at in inputs) << _BITS

    def fed(self, levels: Sequence[int], first: int = 0) -> int:
        """The charge from another layer's units, of which those above zero fire."""
        return sum(level * self[at] for at, level in enumerate(levels, first) if level > 0)

    def levels(self, charge: int) -> list[int]:
        lanes = (charge + self._signs) ^ self._signs
        return [lane >> _BITS for lane in array("q", lanes.to_bytes(8 * self.width, sys.byteorder))]


@cache
def network(name: str) -> list[Layer]:
    numbers = array("h", (Path(__file__).parent / "networks" / f"{name}.bin").read_bytes())
    if sys.byteorder == "big":
        numbers.byteswap()
    layers, at = [], 0
    while at < len(numbers):
        rows, width = numbers[at : at + 2]
        at += 2 + rows * width
        layers.append(Layer(numbers[at - rows * width : at], width))
    return layers


def scores(name: str, inputs: Iterable[int]) -> list[float]:
    """From a network whose layers each feed the next."""
    first, *later = network(name)
    levels = first.levels(first.lit(inputs))
    for layer in later:
        levels = layer.levels(layer.fed([*levels, UNIT]))
    return [level / UNIT for level in levels]


def softmax(scores: list[float]) -> list[float]:
    """The exponential comes from squaring, since math.exp may round differently elsewhere."""
    top = max(scores)
    powers = [1 + (score - top) / 2**20 for score in scores]
    for _ in range(20):
        powers = [power * power for power in powers]
    total = fsum(powers)
    return [power / total for power in powers]
