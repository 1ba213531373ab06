"""The files of the user that the test is pretending to be."""

import pytest

from oneonta_tui.storage.game_store import GameStore
from oneonta_tui.storage.home import user_home


def games():
    return GameStore(user_home(pytest.fail))
