"""However a table is left, it and its screen go at once, with no help from the collector."""

import gc
import weakref

import pytest

from harness.desk import Desk
from harness.room import Room
from tests.support.kept_games import GAMES, begun, choose, finish, from_menu


@pytest.fixture(autouse=True)
def _no_collector():
    gc.disable()
    yield
    gc.enable()


def watch(desk):
    screen = desk.app.screens[0]
    references = weakref.ref(screen), weakref.ref(screen.table)
    return lambda: [each() for each in references] == [None, None]


@pytest.mark.parametrize("game", GAMES)
def test_a_game_that_is_left_part_way(game):
    desk = begun(*GAMES[game], moves=3)
    is_freed = watch(desk)
    desk.press("h", "y", "t", "esc", "o", " ", " ")
    assert not is_freed()
    from_menu(desk, "Title menu")
    desk.press("1")
    assert is_freed()


def test_a_game_that_is_played_again_from_its_review():
    desk = finish(begun(*GAMES["euchre"]))
    is_freed = watch(desk)
    desk.press("r", "y")
    assert is_freed()


def test_a_lesson():
    desk = choose(Desk("--no-intro", "--delay", 0), "Learn to play")
    is_freed = watch(desk)
    from_menu(desk, "Title menu")
    assert is_freed()


def test_a_hosts_and_a_guests(tmp_path):
    with Room(tmp_path) as room:
        people = room.table("euchre", "--target", 1)
        are_freed = [watch(person) for person in people]
        room.finish()
        for person in people:
            person.press("y")
        assert [is_freed() for is_freed in are_freed] == [True, True]
