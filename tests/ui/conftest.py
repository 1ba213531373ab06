import pytest

from tests.support.desk import Desk
from tests.support.positions import write_record


@pytest.fixture(autouse=True)
def _same_luck(monkeypatch):
    """A ranked partie cannot be given a seed, so the one that it draws is pinned."""
    monkeypatch.setattr("oneonta_tui.play.dealing.new_seed", lambda: 1997)


@pytest.fixture
def sit(tmp_path):
    """Opens the deal of `positions` after these moves, and waits for the first question."""

    def sit(*moves, flags=("--delay", 0), colors=256, **rules):
        record = write_record(tmp_path / "position.json", moves, **rules)
        desk = Desk("open", record, *flags, colors=colors)
        desk.settle()
        desk.heard()
        return desk

    return sit
