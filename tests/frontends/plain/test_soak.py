"""A short run of plain mode's part of `bench/soak.py`."""

import pytest

from harness.monkey import stand_ins
from harness.plain_monkey import ROUTES, PlainMonkey


@pytest.mark.slow
def test_random_lines_go_everywhere_and_break_nothing():
    monkey = PlainMonkey(seed=1)
    with stand_ins(seed=1):
        for visit, route in enumerate(ROUTES * 4):  # A route can fail, as when the line is dead.
            if visit < len(ROUTES) or route[-1] in monkey.missed:
                monkey.visit(route, 40)
    assert not monkey.missed
