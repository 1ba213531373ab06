from importlib import import_module

import pytest

from oneonta_tui.games.euchre.bots.endings import ending_of


@pytest.fixture
def few_endings(monkeypatch):
    """For runs of many hands: with a larger deck only the later seats count out the ending."""

    def if_small(view):
        if view.rules.deck == 24 or len(view.trick) > 1:
            return (yield from ending_of(view))
        return None

    module = import_module("oneonta_tui.games.euchre.bots.intermediate")
    monkeypatch.setattr(module, "ending_of", if_small)
