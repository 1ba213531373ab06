"""`oneonta puzzles`, used as an outside program would use it."""

import json
import re
from collections import Counter

import pytest

from oneonta_tui.cli.main import main
from oneonta_tui.coach.puzzles import shipped
from oneonta_tui.registry import MODES


@pytest.fixture
def run(capsys):
    def run(*words):
        assert main([*words]) == 0
        return capsys.readouterr().out.splitlines()

    return run


@pytest.mark.parametrize("game", MODES)
def test_analyze_agrees_with_the_listed_answers(run, folder, game):
    lines = run("puzzles", "--game", game, "--json")
    assert len(lines) == len(shipped(game))
    lines = lines[:: len(lines) // 12]
    (folder / "some.jsonl").write_text("\n".join(lines))
    reports = run("analyze", "some.jsonl", "--json", "--seed", "4321")
    for line, report in zip(map(json.loads, lines), map(json.loads, reports), strict=True):
        puzzle, values = line["puzzle"], report["values"]
        assert [*puzzle] == ["id", "answer", "theme", "difficulty"]
        assert report["best"] in puzzle["answer"]
        for move, value in values.items():
            loss = values[report["best"]] - value
            assert loss == pytest.approx(0) if move in puzzle["answer"] else loss >= 0.25


@pytest.mark.parametrize("game", MODES)
def test_a_line_opens_with_the_player_to_move(run, folder, launches, game):
    line = run("puzzles", "--game", game, "--theme", shipped(game)[0].theme, "--json")[0]
    (folder / "one.json").write_text(line)
    run("open", "one.json")
    record = launches[0].start
    assert record.log.state.chooser == record.seat
    assert record.log.state == shipped(game)[0].log.state


def test_people_get_a_count_for_each_theme(run):
    lines = run("puzzles", "--game", "Euchre")
    rows = [found for line in lines if (found := re.match(r" +(\d+)  (.+?)  ", line))]
    assert {row[2]: int(row[1]) for row in rows} == Counter(p.theme for p in shipped("euchre"))
    assert max(map(len, lines)) < 80


@pytest.mark.parametrize("typed", ["hold up", "Hold-Up", " hold_up "])
def test_a_theme_is_found_however_it_is_typed(run, typed):
    ids = [json.loads(line)["puzzle"]["id"] for line in run("puzzles", "--theme", typed, "--json")]
    assert ids
    assert ids == [p.id for mode in MODES for p in shipped(mode) if p.theme == "hold up"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--theme", "luck"], "has the theme 'luck'"),
        (["--theme", "go alone", "--game", "versus"], "no puzzle of versus has the theme"),
        (["--game", "bridge"], "bridge"),
    ],
)
def test_an_unknown_name_is_refused(capsys, words, cause):
    assert main(["puzzles", *words]) == 2
    printed = capsys.readouterr()
    assert not printed.out
    assert cause in printed.err
