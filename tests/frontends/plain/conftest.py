import pytest

from tests.frontends.plain.listener import talk
from tests.support.euchre import write_hand
from tests.support.positions import write_record


@pytest.fixture
def partie(tmp_path):
    """Types these lines at the deal of `positions`, after these moves."""

    def partie(*lines, moves=(), **rules):
        return talk("open", write_record(tmp_path / "deal.json", moves, **rules), lines=lines)

    return partie


@pytest.fixture
def hand(tmp_path):
    """The same for the hand of `support.euchre`."""

    def hand(*lines, moves=(), **table):
        return talk("open", write_hand(tmp_path / "hand.json", moves, **table), lines=lines)

    return hand
