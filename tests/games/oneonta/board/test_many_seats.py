"""Oneonta for three to seven."""

import re

import pytest
from msgspec.structs import replace

from oneonta_tui.bots.bot import LEVELS
from oneonta_tui.cards.deck import card_label
from oneonta_tui.ui.art.portraits import draw_portrait
from oneonta_tui.ui.canvas import Canvas
from oneonta_tui.ui.colors import Look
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


@pytest.fixture
def tied_game():
    """Seven players, whose one round ends in a tie."""
    desk = begun("versus", "--players", 7, "--cards", 7, "--rounds", 1, "--seed", 5)
    desk.press("3")
    finish(desk)
    return desk


@pytest.mark.slow
def test_the_result_lines_up_and_shows_the_last_trick_and_every_round(tied_game):
    desk = tied_game
    assert len({line.index(" Bid ") for line in desk.lines if ", took " in line}) == 1
    last = desk.app.screens[0].scene().view.tricks[-1]
    card = next(play.card for play in last.plays if play.seat == last.winner)
    assert f"{card_label(card)} won" in desk.text
    desk.resize(120, 35)
    assert re.search(r"R1 +R2", desk.text)


def test_friends_with_one_portrait_can_be_told_apart():
    scene = begun("versus", "--players", 7).app.screens[0].scene()
    scene, pictures = replace(scene, players=[scene.players[0]] * 7), set()
    for seat in range(7):
        canvas = Canvas(Look(colors=256), 9, 4)
        draw_portrait(canvas, 0, 0, scene.face(seat))
        pictures.add(str(canvas.rows))
    assert len(pictures) == 7
