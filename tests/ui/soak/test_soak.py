"""A short run of `bench/soak.py`."""

import socket

import pytest

from harness.monkey import ROUTES, Monkey, screen_classes, stand_ins


@pytest.mark.slow
def test_random_input_reaches_every_screen_and_breaks_none():
    monkey, missed = Monkey(seed=1), screen_classes()
    with stand_ins(seed=1):
        # A route can fail, as when the line is dead, so each has more than one chance.
        for visit, route in enumerate(ROUTES * 3):
            if missed or visit < len(ROUTES):
                monkey.visit(route, 20)
                missed -= monkey.reached.keys()
    assert not missed, "Give ROUTES a way to these screens"
    assert monkey.inputs.keys() == {"key", "click", "resize", "paste"}


def test_a_listener_that_got_past_the_stand_ins_would_not_open():
    with (
        stand_ins(seed=1),
        socket.socket() as listener,
        pytest.raises(AssertionError, match="real"),
    ):
        listener.bind(("127.0.0.1", 0))
