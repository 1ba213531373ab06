"""Means with their 95% intervals."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev


def reach(values: Sequence[float]) -> float:
    return 1.96 * stdev(values) / sqrt(len(values))


def percent(values: Sequence[float]) -> str:
    return f"{100 * fmean(values):5.1f} ± {100 * reach(values):.1f}%"


def points(values: Sequence[float]) -> str:
    return f"{fmean(values):+.3f} ± {reach(values):.3f}"
