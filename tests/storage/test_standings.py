"""The standings and the daily results."""

import json
import random
from datetime import date

import pytest

from oneonta_tui.cli.main import main
from oneonta_tui.storage.dailies import Dailies, Try
from oneonta_tui.storage.home import user_home
from oneonta_tui.storage.standings import Result, Standings, WinsAndLosses
from tests.support.mutating import mutations


def march(day):
    return date(2026, 3, day)


def test_two_copies_add_up_and_a_game_counts_once():
    copies = Standings(user_home(pytest.fail)), Standings(user_home(pytest.fail))
    for game, has_won in enumerate([True, True, False, True]):
        for copy in copies:
            copy.add(Result(str(game), "versus", has_won, {"Gus": not has_won}, ["bids"] * 2))
    page = Standings(user_home(pytest.fail)).page("versus")
    assert (page.games, page.streak, page.best_streak, page.feats) == (4, 1, 2, {"bids": 8})
    assert page.ranked(["Pip", "Gus"]) == [
        (None, WinsAndLosses(3, 1)),
        ("Gus", WinsAndLosses(1, 3)),
        ("Pip", WinsAndLosses()),
    ]
    assert copies[0].page("euchre").games == 0


def test_the_chart_keeps_the_latest_300_deals():
    standings = Standings(user_home(pytest.fail))
    standings.add_given_away("euchre", range(200))
    standings.add_given_away("euchre", range(200, 400))
    assert standings.page("euchre").given_away == tuple(range(100, 400))


def test_only_the_first_try_of_a_day_is_kept():
    dailies = Dailies(user_home(pytest.fail))
    assert [dailies.begin(march(1), game) for game in "aba"] == [True, False, True]
    dailies.finish(march(1), "a", 5, 9)
    dailies.finish(march(1), "b", 20, 9)
    assert dailies.days() == {march(1): Try("a", 5, 9)}


def test_a_streak_is_of_finished_days_and_waits_for_today():
    dailies = Dailies(user_home(pytest.fail))
    for day in range(1, 7):
        dailies.begin(march(day), str(day))
        if day != 3:
            dailies.finish(march(day), str(day), 0, 0)
    assert [dailies.streak(march(day)) for day in range(1, 9)] == [1, 2, 2, 1, 2, 3, 3, 0]


def test_format_1_stays_readable(put, sample):
    put("standings.json", sample("standings-1.json"))
    put("daily.json", sample("daily-1.json"))
    page = Standings(user_home(pytest.fail)).page("euchre")
    assert (page.games, page.you, page.characters) == (
        3,
        WinsAndLosses(2, 1),
        {"Gus": WinsAndLosses(1, 2)},
    )
    assert (page.streak, page.best_streak, page.given_away) == (1, 2, (0.5, 0.25))
    assert page.feats == {"bids": 9, "bids made": 7, "marches": 2}
    assert Dailies(user_home(pytest.fail)).days() == {
        march(20): Try("5f0c", 11, 14),
        march(21): Try("c2e8"),
    }


def test_a_feat_with_control_codes_is_damage(put, sample, said):
    put("standings.json", sample("standings-1.json").replace("marches", "\\u001b[2J"))
    assert Standings(user_home(said.append)).page("euchre").feats == {"bids": 9, "bids made": 7}
    assert "cannot be shown" in said[0]


@pytest.mark.parametrize("kind", ["standings", "daily"])
def test_no_changed_file_crashes_the_report_or_is_lost(home, put, sample, capsys, kind):
    for data in mutations(sample(f"{kind}-1.json"), random.Random(0), 40):
        put(f"{kind}.json", data)
        status = main(["scores", "--json"])
        printed = capsys.readouterr()
        assert "standings" in json.loads(printed.out)
        assert status == (bool(printed.err) and "Only that" not in printed.err)
        *mended, kept = sorted(path for path in home.iterdir() if path.suffix != ".lock")
        assert kept.read_bytes() == data
        for path in (*mended, kept):
            path.unlink()
