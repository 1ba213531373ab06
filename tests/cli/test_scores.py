import json
from datetime import date

import pytest

from oneonta_tui.cli.main import main
from oneonta_tui.games.oneonta.rules.options import OneontaRules
from oneonta_tui.storage.dailies import Dailies
from oneonta_tui.storage.home import user_home
from oneonta_tui.storage.scores import HighScores
from oneonta_tui.storage.standings import Result, Standings


def test_no_scores(capsys):
    assert (main(["scores"]), main(["scores", "--json"])) == (0, 0)
    text, as_json = capsys.readouterr().out.splitlines()
    assert text.startswith("No high scores yet")
    report = json.loads(as_json)
    assert (report.pop("tables"), report.pop("daily")) == ([], {"streak": 0, "days": {}})
    assert report.pop("daily_euchre") == {"streak": 0, "days": {}}
    games = {mode: page["games"] for mode, page in report.pop("standings").items()}
    assert (games, report) == ({"solitaire": 0, "versus": 0, "euchre": 0}, {})


def test_scores_are_listed_best_first(capsys):
    scores = HighScores(user_home(pytest.fail))
    low = scores.add(OneontaRules(cards=7), "Al", -2)
    high = scores.add(OneontaRules(cards=7), "Zoë", 12)
    scores.rate(OneontaRules(cards=7), high, -1.257, 3.04)
    main(["scores", "--json"])
    [table] = json.loads(capsys.readouterr().out)["tables"]
    assert table["rules"]["cards"] == 7
    assert table["scores"] == [
        {"name": "Zoë", "points": 12, "date": high.date, "skill": -1.26, "luck": 3.04},
        {"name": "Al", "points": -2, "date": low.date, "skill": None, "luck": None},
    ]
    main(["scores", "--ascii"])
    assert capsys.readouterr().out.splitlines() == [
        "7 cards, 5 rounds, doubling, hidden dummy",
        "      Points  Skill   Luck  Date        Name",
        f"   1.     12   -1.3   +3.0  {high.date}  Zo?",
        f"   2.     -2                {low.date}  Al",
        "",
        f"Kept in {scores.shown_path}",
    ]


def test_a_damaged_file_is_reported_apart_from_the_json(tmp_path, capsys):
    (tmp_path / "home").mkdir()
    (tmp_path / "home" / "ONEONTA.SCR").write_text("{oops")
    main(["scores", "--json"])
    out, err = capsys.readouterr()
    assert json.loads(out)["tables"] == []
    assert "ONEONTA.SCR" in err


def test_the_standings_and_the_daily_results_are_included(capsys):
    standings, dailies = Standings(user_home(pytest.fail)), Dailies(user_home(pytest.fail))
    for game, has_won in enumerate([False, True, True]):
        standings.add(Result(str(game), "euchre", has_won, {"Gus": not has_won}, ["marches"]))
    standings.add_given_away("euchre", [0.5, 0.25])
    dailies.begin(date(2001, 2, 3), "a")
    dailies.finish(date(2001, 2, 3), "a", 9, 14)
    main(["scores", "--json"])
    report = json.loads(capsys.readouterr().out)
    assert report["daily"] == {
        "streak": 0,
        "days": {"2001-02-03": {"score": 9, "best_play": 14, "helped": False}},
    }
    page = report["standings"]["euchre"]
    you, gus, *others = page.pop("players")
    assert you == {"name": "You", "computer": False, "wins": 2, "losses": 1, "percentage": 66.7}
    assert gus == {"name": "Gus", "computer": True, "wins": 1, "losses": 2, "percentage": 33.3}
    assert len(others) == 8
    assert page == {
        "games": 3,
        "streak": 2,
        "best_streak": 2,
        "feats": {"marches": 3},
        "given_away": [0.5, 0.25],
    }
    main(["scores"])
    rows = [line.split() for line in capsys.readouterr().out.splitlines()[-2:]]
    assert rows == [["You", "2", "1", "66.7"], ["Gus", "1", "2", "33.3"]]
