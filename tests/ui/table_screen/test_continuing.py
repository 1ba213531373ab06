"""Continue, and the ways to leave a game."""

import pytest

from harness.kills import TABLES, kill_repeatedly
from oneonta_tui.play.seat import Unranked
from oneonta_tui.storage.home import user_home
from oneonta_tui.storage.scores import HighScores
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
    quit_at_once,
    said,
    session_of,
)
from tests.support.player import QUICK
from tests.support.reading import FIRST_SCORE, TableReader

SOLITAIRE = GAMES["solitaire"]


@pytest.mark.parametrize("game", GAMES)
def test_continue_returns_to_the_same_position_and_players(game):
    desk = begun(*GAMES[game], moves=3)
    before = session_of(desk)
    quit_at_once(desk)
    after = session_of(from_title("Continue"))
    assert after.log.state == before.log.state
    assert ([*after.players], after.seed, after.unranked) == ([*before.players], before.seed, [])
    assert len(paths("UNFINISHED")) == 1


def test_a_continued_partie_is_ranked_and_then_no_longer_offered():
    quit_at_once(begun(*SOLITAIRE, moves=3))
    assert FIRST_SCORE.search(finish(from_title("Continue")).text)
    assert len(HighScores(user_home(pytest.fail)).tables()) == 1
    assert (paths("UNFINISHED"), len(paths("FINISHED"))) == ([], 1)
    assert "Continue" not in from_title().text


def test_continue_does_not_wash_a_hint_away():
    desk = begun(*SOLITAIRE)
    desk.press("h", "y")
    quit_at_once(desk)
    assert session_of(from_title("Continue")).unranked == [Unranked.HINT]


def test_a_new_game_leaves_the_unfinished_one_alone():
    quit_at_once(begun(*GAMES["euchre"], moves=2))
    (path,) = paths("UNFINISHED")
    before = path.read_bytes()
    finish(begun(*SOLITAIRE))
    assert (paths("UNFINISHED"), path.read_bytes()) == ([path], before)


def test_a_second_copy_can_neither_take_nor_erase_a_game_in_play():
    first = begun(*SOLITAIRE, moves=2)
    assert "another copy of Oneonta" in said(from_title("Continue"))
    second = from_title("Scores and games", "Open a game")
    second.press("e", "y")
    assert "another copy of Oneonta" in said(second)
    play(first, 1)
    moves = moves_of(first)
    quit_at_once(first)
    assert moves_of(from_title("Continue")) == moves


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda _: "", "the file is empty"),
        (lambda text: text[:50], "does not begin as a journal does"),
        (lambda text: text.replace('"format": 1', '"format": 2', 1), "a newer version"),
        (lambda text: text + '"+9"\n', "deal 1, move"),
    ],
    ids=["empty", "cut off", "newer", "impossible"],
)
def test_a_bad_journal_is_named_and_left_as_it_is(spoil, cause):
    quit_at_once(begun(*SOLITAIRE, moves=2))
    (path,) = paths("UNFINISHED")
    path.write_text(spoilt := spoil(path.read_text()))
    desk = from_title("Continue")
    assert cause in said(desk)
    quit_at_once(desk)
    assert path.read_text() == spoilt


@pytest.mark.parametrize("game", ["solitaire", "euchre"])
@pytest.mark.parametrize("way", ["Title menu", "New", "Quit"])
@pytest.mark.parametrize("answer", ["Keep for later", "Abandon", "Cancel"])
def test_leaving_from_the_menu_asks(game, way, answer):
    desk = begun(*GAMES[game], moves=1)
    table, (path,) = desk.shell.screen, paths("UNFINISHED")
    choose(from_menu(desk, way), answer)
    assert path.exists() == (answer != "Abandon")
    assert (table in desk.app.screens) == (answer == "Cancel")
    assert desk.has_quit == (way == "Quit" and answer != "Cancel")


def test_a_disk_that_refuses_is_reported_and_play_goes_on(tmp_path):
    for name in ("games", "history"):
        (tmp_path / name).write_text("in the way")
    desk = begun(*SOLITAIRE)
    assert "so this game cannot be kept" in said(desk)
    desk.press("enter")
    from_menu(desk, "Quit")
    assert ("It cannot be kept." in desk.text, "Keep for later" in desk.text) == (True, False)
    choose(desk, "Cancel")
    play(desk, 8)
    assert "cannot join the history" in said(desk)
    desk.press("enter")
    assert TableReader(desk).is_over


def test_a_closed_window_loses_nothing(start):
    program = start(*SOLITAIRE, *QUICK)
    program.wait_for("Your bid?")
    program.press("3")
    program.wait_for(lambda: TableReader(program).playable())
    cards = TableReader(program).cards()
    program.hang_up()
    program.wait_exit()
    desk = from_title("Continue")
    assert (TableReader(desk).cards(), moves_of(desk)[0][0]) == (cards, "+3")


@pytest.mark.slow
@pytest.mark.needs("pty")
def test_sigkill_loses_nothing_that_was_shown(tmp_path):
    outcome = kill_repeatedly(tmp_path, 6, bytecode="", tables=TABLES[:2])
    assert outcome.faults == []
    assert outcome.continued >= 2
    assert outcome.positions > outcome.continued
