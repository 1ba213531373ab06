"""Save and Open by name."""

import re

import pytest

from harness.homes import games
from oneonta_tui.play.seat import Unranked
from oneonta_tui.storage.game_store import Folder
from tests.support.kept_games import (
    GAMES,
    begun,
    choose,
    finish,
    from_menu,
    from_title,
    moves_of,
    paths,
    play,
    said,
    session_of,
)


def save(desk, name):
    from_menu(desk, "Save")
    desk.press(*name, "enter")


def saved_and_abandoned(args, name, moves=2):
    desk = begun(*args, moves=moves)
    session = session_of(desk)
    save(desk, name)
    assert said(desk).startswith("Saved as")
    desk.press("enter")
    choose(from_menu(desk, "Quit"), "Abandon")
    return session


def the_list():
    return from_title("Scores and games", "Open a game")


@pytest.mark.parametrize(
    ("game", "flag", "rule"),
    [
        ("solitaire", "--no-doubling", r"may double.* Off"),
        ("versus", "--no-doubling", r"Players.* 3"),
        ("euchre", "--no-teams", r"Winning score.* 3"),
    ],
)
def test_a_save_opens_with_its_rules_and_opponents(game, flag, rule):
    before = saved_and_abandoned((*GAMES[game], flag), "Sunday")
    assert len(paths("SAVED")[0].read_text()) < 1000
    desk = the_list()
    assert re.search(rf"Sunday +{game.title()} +\w+ 1 +0( to 0)? +\d{{4}}-\d\d-\d\d", desk.text)
    desk.press("enter")
    assert "The saved rules" in desk.text
    assert re.search(rule, desk.text), desk.text
    after = session_of(desk)
    assert (after.log.state, after.log.rules) == (before.log.state, before.log.rules)
    assert ([*after.players], after.unranked) == ([*before.players], [Unranked.FILE])


def test_an_opened_game_goes_on_as_the_saved_one_did():
    desk = begun(*GAMES["euchre"], moves=2)
    save(desk, "fork")
    desk.press("enter")
    moves = moves_of(finish(desk))
    desk = the_list()
    desk.press("enter", "enter")
    assert moves_of(finish(desk)) == moves


@pytest.mark.parametrize("name", ["../../up", "q?h*u", "漢字 é", ".", "50%2F"])
def test_an_odd_name_is_listed_as_typed(name, tmp_path):
    saved_and_abandoned(GAMES["solitaire"], name, moves=0)
    assert [path.parent for path in paths("SAVED")] == [tmp_path / "saves"]
    assert the_list().find(f"► {name} ")


@pytest.mark.parametrize("answer", "yn")
def test_a_save_is_replaced_only_after_a_yes(answer):
    desk = begun(*GAMES["solitaire"])
    save(desk, "one")
    desk.press("enter")
    (path,) = paths("SAVED")
    before = path.read_text()
    play(desk, 1)
    save(desk, "one")
    assert said(desk) == "Replace the save called one?"
    desk.press(answer)
    assert (paths("SAVED"), path.read_text() == before) == ([path], answer == "n")


def test_a_name_in_another_case_replaces_the_save():
    desk = begun(*GAMES["solitaire"])
    from_menu(desk, "Save").press(*"one", "enter", "enter")
    from_menu(desk, "Save").press(*"ONE", "enter")
    assert said(desk).startswith("Replace")
    desk.press("y")
    assert len(paths("SAVED")) == 1


def test_the_offered_name_is_always_a_new_one():
    desk = begun(*GAMES["solitaire"])
    for _ in range(3):
        save(desk, "")
        desk.press("enter")
    assert len(paths("SAVED")) == 3


def test_a_save_that_fails_says_so(tmp_path):
    (tmp_path / "saves").write_text("in the way")
    desk = begun(*GAMES["solitaire"])
    save(desk, "one")
    assert said(desk) == "A file is in its folder's place, so the game was not saved."


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda _: "", "the file is empty"),
        (lambda text: text[:-2], "stops before its end"),
        (lambda text: text.replace('"format":1', '"format":2'), "upgrade Oneonta"),
        (lambda text: text.replace('"+3"', '"+9"'), "deal 1, move 1"),
        (lambda _: "[" * 100_000, "nested too deeply"),
    ],
    ids=["empty", "cut off", "newer", "impossible", "nested"],
)
def test_a_bad_save_is_named_and_left_as_it_is(spoil, cause):
    saved_and_abandoned(GAMES["solitaire"], "one")
    (path,) = paths("SAVED")
    path.write_text(spoilt := spoil(path.read_text()))
    desk = the_list()
    desk.press("enter")
    assert cause in said(desk)
    assert path.read_text() == spoilt


def test_only_a_y_erases_a_save():
    path = games().put(Folder.SAVED, "one", "{}")
    desk = the_list()
    desk.press("e", "enter")
    assert path.exists()
    desk.press("e", "y")
    assert not path.exists()
    assert "No saved or unfinished games" in desk.text
