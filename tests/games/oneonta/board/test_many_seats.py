"""Oneonta for three to seven."""

import re

import pytest

from oneonta_tui.bots.bot import LEVELS
from tests.support.kept_games import begun, finish, from_title, play, session_of
from tests.support.reading import TableReader


@pytest.mark.parametrize("players", range(3, 8))
def test_a_round_with_a_hint_and_a_review(players):
    level = LEVELS[players % 3]
    desk = begun("versus", "--players", players, "--rounds", 1, "--level", level)
    session = session_of(desk)
    assert [player.bot.level for player in session.players[1:]] == [level] * (players - 1)
    assert len(TableReader(desk).cards()) == {6: 8, 7: 7}.get(players, 9)
    assert len({player.name for player in session.players}) == players
    desk.press("h", "y")
    assert "about 62%" in desk.text
    desk.press("h")
    play(desk, 1)
    assert all(desk.text.count(player.name) >= 2 for player in session.players[1:])
    finish(desk)
    assert re.search(r"wins?|tie|share", desk.text)
    desk.press("r")
    assert ("Review" in desk.lines[0], "Luck" in desk.text.title()) == (True, True)


def test_set_up_seats_seven_and_the_cards_give_way():
    desk = from_title("Against the computer")
    desk.click("Players")
    desk.press("7", "enter")
    desk.settle()
    assert len({player.name for player in session_of(desk).players}) == 7
    assert len(TableReader(desk).cards()) == 7
