"""Solves every two-handed position: `python -m oneonta_tui.games.oneonta.bots.two_player.build`.

Here a power is a truth table: bit S says whether the leader can force its tricks into the set S.
A choice of leads is then an OR, and a choice of replies an AND, for all bids at once.
"""

import zlib
from collections import defaultdict
from collections.abc import Callable
from functools import cache
from itertools import accumulate, chain

from msgspec import msgpack

from oneonta_tui.games.oneonta.bots.two_player.patterns import (
    EMPTY,
    PLAIN_PATTERNS,
    TRUMP_PATTERNS,
    Suits,
    after_trick,
    held,
    leads,
    replies,
    surplus,
)
from oneonta_tui.games.oneonta.bots.two_player.solutions import PATH, Layout, Stored, packed

_LONE_JOKER_PATTERNS = 4
_NO_CARDS = 0b10  # The only result is no tricks.


def arrange() -> tuple[Layout, list[Suits]]:
    """Every position in which both sides hold as many cards, in the order of the table."""
    columns = []
    by_surplus: dict[int, list[Suits]] = defaultdict(list)
    for third in range(PLAIN_PATTERNS):
        for second in range(third + 1):
            for first in range(second + 1):
                alike = by_surplus[surplus(first) + surplus(second) + surplus(third)]
                columns.append(len(alike))
                if first >= EMPTY:
                    alike.append((first, second, third))
    rows = [0] * (TRUMP_PATTERNS * PLAIN_PATTERNS)
    positions: list[Suits] = []
    for trumps in range(EMPTY, TRUMP_PATTERNS):
        for fourth in range(EMPTY, PLAIN_PATTERNS) if trumps < _LONE_JOKER_PATTERNS else [EMPTY]:
            rows[trumps * PLAIN_PATTERNS + fourth] = len(positions)
            positions += [
                (trumps, *plain, fourth)
                for plain in by_surplus[-surplus(trumps) - surplus(fourth)]
                if fourth == EMPTY or plain[-1] <= fourth
            ]
    return Layout(rows, columns), positions


def solve(suits: Suits, solved: Callable[[Suits], int]) -> int:
    """A position's truth table, from those of the positions one trick later."""
    left = cards_each(suits) - 1
    truth = _NO_CARDS if left < 0 else 0
    for lead in leads(suits):
        forced = -1
        for reply in replies(suits, lead):
            wins, rest = after_trick(suits, lead, reply)
            forced &= _a_trick_earlier(solved(rest), left, wins)
        truth |= forced
    return truth


def cards_each(suits: Suits) -> int:
    return sum(map(held, suits))


def smallest_sets(truth: int) -> list[int]:
    return [
        mask
        for mask in range(truth.bit_length())
        if truth >> mask & 1
        and not any(truth >> (mask ^ 1 << n) & 1 for n in range(mask.bit_length()) if mask >> n & 1)
    ]


@cache
def _a_trick_earlier(truth: int, left: int, wins: bool) -> int:
    if wins:
        return sum((truth >> (mask >> 1) & 1) << mask for mask in range(4 << left))
    # One side can force a set exactly when the other cannot force the rest.
    return sum((~truth >> rest & 1) << mask for mask, rest in enumerate(_rival_rests(left)))


@cache
def _rival_rests(left: int) -> list[int]:
    return [
        sum(1 << left - tricks for tricks in range(left + 1) if not mask >> tricks & 1)
        for mask in range(4 << left)
    ]


def build() -> Stored:
    layout, positions = arrange()
    truths = [0] * len(positions)
    numbers: dict[int, int] = {}
    for index in sorted(range(len(positions)), key=lambda index: cards_each(positions[index])):
        truths[index] = solve(positions[index], lambda rest: truths[layout.index(rest)])
        numbers.setdefault(truths[index], len(numbers))
    powers = [smallest_sets(truth) for truth in numbers]
    return Stored(
        rows=list(layout.rows),
        columns=packed(layout.columns),
        numbers=packed(numbers[truth] for truth in truths),
        sets=packed(chain.from_iterable(powers)),
        starts=[0, *accumulate(map(len, powers))],
    )


if __name__ == "__main__":
    PATH.write_bytes(zlib.compress(msgpack.encode(build()), 9))
