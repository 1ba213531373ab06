"""The start-up show, the title, set-up and the high scores."""

import pytest

from harness.desk import Desk
from oneonta_tui.games.oneonta.rules.options import OneontaRules
from oneonta_tui.storage.home import user_home
from oneonta_tui.storage.scores import HighScores
from tests.support.reading import TableReader

TITLE = "  Learn to play"


@pytest.fixture
def scores():
    scores = HighScores(user_home(pytest.fail))
    scores.add(OneontaRules(cards=7), "Ada", 12)
    scores.add(OneontaRules(cards=8), "Bo", 9)
    return scores


def test_the_show_moves_and_soon_ends_by_itself():
    desk = Desk()
    assert len({desk.text for _ in desk.frames()}) > 20
    assert desk.app.clock < 4
    assert TITLE in desk.text
    assert desk.heard() == ["intro"]


@pytest.mark.parametrize("key", ["enter", "esc", " ", "q", "1", "down"])
def test_a_key_ends_the_show_and_does_nothing_else(key):
    desk = Desk()
    assert TITLE not in desk.text
    desk.press(key)
    assert desk.text == Desk("--no-intro").text
    assert desk.speaker.hushes == 1


@pytest.mark.parametrize("key", ["f1", "f2", "f5", "f7", "f10"])
def test_an_f_key_ends_the_show_and_does_its_own_job(key, tmp_path, monkeypatch):
    screens = []
    for flags in ([], ["--no-intro"]):
        monkeypatch.setenv("ONEONTA_HOME", str(tmp_path / str(len(flags))))
        desk = Desk(*flags)
        desk.press(key)
        screens.append(desk.canvas.rows)
    assert screens[0] == screens[1]


@pytest.mark.parametrize("mode", ["Solitaire", "Against the computer"])
def test_enter_and_enter_again_reach_a_table(mode):
    desk = Desk("--no-intro")
    rows_down = desk.find(f"  {mode}")[1] - desk.find("►")[1]
    desk.press(*["down"] * rows_down, "enter", "enter")
    desk.settle()
    assert f"{mode} · Round 1 of 5" in desk.text
    assert "Your bid?" in TableReader(desk).prompt


def test_set_up_remembers_the_last_choices_of_each_mode():
    first = Desk("--no-intro")
    first.click("Solitaire")
    first.press("left", "down", "3", "enter")
    Desk("solitaire", "--cards", 10, "--rounds", 1).settle()
    for entry, cards, rounds in (("Solitaire", 8, 3), ("Against the computer", 9, 5)):
        desk = Desk("--no-intro", "--delay", 0)
        desk.click(entry)
        desk.press("enter")
        assert f"Round 1 of {rounds}" in desk.text
        assert len(TableReader(desk).cards()) == cards


def test_esc_backs_out_of_each_screen():
    desk = Desk("--no-intro")
    for entry in (
        "Solitaire",
        "Against the computer",
        "Euchre",
        "F5 Help",
        "Options",
    ):
        desk.click(entry)
        assert TITLE not in desk.text
        desk.press("esc")
        assert TITLE in desk.text
    for entry in ("High scores", "Standings", "History", "Open a game"):
        desk.click("Scores and games")
        desk.click(f"  {entry}")
        assert TITLE not in desk.text
        desk.press("esc")
        assert TITLE in desk.text


def test_the_high_scores_show_each_setting_in_turn(scores):
    desk = Desk("--no-intro")
    desk.click("Scores and games")
    desk.click("  High scores")
    assert ("7 cards" in desk.text, "Ada" in desk.text, "Bo " in desk.text) == (True, True, False)
    desk.press("right")
    assert ("8 cards" in desk.text, "Ada" in desk.text, "Bo " in desk.text) == (True, False, True)


def test_only_a_y_erases_the_high_scores(scores):
    desk = Desk("--no-intro")
    desk.click("Scores and games")
    desk.click("  High scores")
    desk.click("Erase all")
    desk.click((4, 20))
    assert "Erase the high scores" in desk.text
    desk.press("enter")
    assert len(scores.tables()) == 2
    desk.press("e", "y")
    assert scores.tables() == []
    assert "No scores yet" in desk.text
