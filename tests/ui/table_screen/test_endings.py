import gc

import pytest

from oneonta_tui.ui.table_screen.screen import TableScreen
from tests.support.kept_games import GAMES, begun, finish


@pytest.mark.parametrize("game", GAMES)
def test_an_unranked_game_says_so_at_its_end(game):
    assert "Not ranked" in finish(begun(*GAMES[game], "--seed", 1)).text


@pytest.mark.parametrize("game", GAMES)
def test_a_ranked_game_does_not(game):
    assert "Not ranked" not in finish(begun(*GAMES[game])).text


def test_finished_tables_do_not_pile_up():
    gc.disable()  # As between two of Python's rare full collections.
    try:
        desk = begun(*GAMES["solitaire"], "--demo")
        for _ in range(4):
            desk.press("y")
            desk.settle()
        tables = [each for each in gc.get_objects() if type(each) is TableScreen]
        assert sum(table.app is desk.app for table in tables) <= 3
    finally:
        gc.enable()
