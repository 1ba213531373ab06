"""Fixtures for the tests that drive a front end. A folder's conftest imports them."""

import sys
from contextlib import ExitStack

import pytest

from harness import stand_in
from harness.desk import Desk
from harness.program import Program
from tests.support.euchre import write_hand
from tests.support.positions import write_record


@pytest.fixture(autouse=True)
def same_luck():
    with stand_in.same_luck():
        yield


@pytest.fixture(autouse=True)
def experts():
    """Every Desk has the stand-in. A module that wants the real experts overrides this."""
    with stand_in.quick_experts():
        yield


@pytest.fixture
def start(tmp_path):
    """Starts the program in a terminal with the stand-in, or with `command=None` the experts."""

    def start(*args, command=(sys.executable, "-P", stand_in.__file__), **more):
        return running.enter_context(Program(*args, home=tmp_path, command=command, **more))

    with ExitStack() as running:
        yield start


def _opened(record, flags, colors):
    desk = Desk("open", record, *flags, colors=colors)
    desk.settle()
    desk.heard()
    return desk


@pytest.fixture
def sit(tmp_path):
    """Opens the deal of `positions` after these moves, and waits for the first question."""

    def sit(*moves, flags=("--delay", 0), colors=256, **rules):
        return _opened(write_record(tmp_path / "position.json", moves, **rules), flags, colors)

    return sit


@pytest.fixture
def euchre(tmp_path):
    """The same for the hand of `support.euchre`."""

    def euchre(*moves, flags=("--delay", 0), colors=256, **table):
        return _opened(write_hand(tmp_path / "hand.json", moves, **table), flags, colors)

    return euchre
