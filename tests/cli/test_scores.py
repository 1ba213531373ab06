import json

import pytest

from oneonta_tui.cli.main import main
from oneonta_tui.rules.oneonta.options import OneontaRules
from oneonta_tui.storage.scores import HighScores


def test_no_scores(capsys):
    assert (main(["scores"]), main(["scores", "--json"])) == (0, 0)
    text, as_json = capsys.readouterr().out.splitlines()
    assert text.startswith("No high scores yet")
    assert json.loads(as_json) == {"tables": []}


def test_scores_are_listed_best_first(capsys):
    scores = HighScores(pytest.fail)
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
    assert json.loads(out) == {"tables": []}
    assert "ONEONTA.SCR" in err
