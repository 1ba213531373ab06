import re

import pytest

from harness.desk import Desk
from oneonta_tui.storage.home import user_home
from oneonta_tui.storage.standings import Result, Standings, WinsAndLosses
from oneonta_tui.ui.colors import BLACK, BLUE
from tests.support.kept_games import GAMES, begun, finish, from_title, paths, play, session_of


@pytest.fixture
def standings():
    return Standings(user_home(pytest.fail))


@pytest.mark.parametrize("game", ["versus", "euchre"])
def test_a_finished_game_counts_once_for_everyone_at_the_table(standings, game):
    session = session_of(finish(begun(*GAMES[game])))
    Desk("open", *paths("FINISHED")).settle()
    page, winners = standings.page(game), session.log.state.winners
    tallies = [
        WinsAndLosses(1, 0) if at in winners else WinsAndLosses(0, 1)
        for at in range(len(session.players))
    ]
    assert [page.you, *(page.characters[each.name] for each in session.players[1:])] == tallies
    assert (page.games, page.streak, len(paths("FINISHED"))) == (1, int(0 in winners), 1)
    assert len(page.given_away) == len(session.log.deals)


def test_solitaire_counts_bids_but_no_wins(standings):
    view = session_of(finish(begun(*GAMES["solitaire"]))).log.state.view(0)
    page = standings.page("solitaire")
    assert (page.games, page.you, page.feats["bids"]) == (1, WinsAndLosses(), 1)
    assert page.feats.get("bids made", 0) == (view.won[0] >= 3)


def test_euchre_counts_a_lone_march(euchre):
    desk = euchre("order alone")
    play(desk, 5)
    assert session_of(desk).view(0).feats == ("bids", "bids made", "lone marches")
    assert session_of(desk).view(1).feats == ()


def test_the_screen_ranks_by_percentage_and_shows_your_own_page(standings):
    for game, has_won in enumerate([True, True, False]):
        feats = ["bids", "bids", "bids made", "marches", "euchres"]
        standings.add(Result(str(game), "euchre", has_won, {"Gus": False, "Rafa": True}, feats))
    standings.add_given_away("euchre", [2, 1, 0])
    desk = from_title("Scores and games", "Standings")
    assert re.findall(r"(\d) (\w+)[, a-z]* +(\d) +(\d) +(\d+\.\d)", desk.text) == [
        ("1", "Rafa", "3", "0", "100.0"),
        ("2", "You", "2", "1", "66.7"),
        ("3", "Gus", "0", "3", "0.0"),
    ]
    assert [desk.cell(*desk.find(name))[1] for name in ("Rafa", "2 You")] == [BLUE, BLACK]
    for row in ("Bids made +3 of 6", "Marches +3", "Euchres +3", "Most in a row +2"):
        assert re.search(row, desk.text)
    assert [sum(line[x] == "█" for line in desk.lines) for x in (10, 13, 16)] == [5, 2, 0]
    desk.press("left")
    assert "66.7" not in desk.text


def test_reset_asks_first(standings):
    standings.add(Result("a", "euchre", True, {}, []))
    desk = from_title("Scores and games", "Standings")
    desk.press("r", "enter")
    assert standings.page("euchre").games == 1
    desk.press("r", "y")
    assert standings.page("euchre").games == 0
    assert "100.0" not in desk.text
