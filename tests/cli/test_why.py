"""`analyze --why`, used as an outside program would use it."""

import json
from pathlib import Path

import pytest

from oneonta_tui.cli.main import main

LINES = (Path(__file__).parents[1] / "cases" / "solitaire-values.jsonl").read_text().splitlines()
RECORDS = [json.loads(line)["record"] for line in LINES[::5][:6]]


@pytest.fixture
def analyze(folder, capsys):
    def run(record, *options):
        (folder / "game.json").write_text(json.dumps(record))
        assert main(["analyze", "game.json", *options]) == 0
        printed = capsys.readouterr().out
        return json.loads(printed) if "--json" in options else printed

    return run


def with_last_deal(record, deal):
    return {**record, "deals": [*record["deals"][:-1], deal]}


@pytest.mark.parametrize("record", RECORDS, ids=range(len(RECORDS)))
def test_each_other_move_has_its_loss_and_two_deals_that_replay(analyze, record):
    answer = analyze(record, "--json", "--why")
    best, values, before = answer["best"], answer["values"], record["deals"][-1].get("moves", [])
    assert {*answer["why"]} == {*answer["legal"]} - {best}
    for move, why in answer["why"].items():
        assert why["loses"] == pytest.approx(values[best] - values[move])
        assert ("best" in why) == ("other" in why) == bool(why["loses"])
        if why["loses"]:
            lines = why["best"], why["other"]
            assert [line["moves"][: len(before) + 1] for line in lines] == [
                [*before, best],
                [*before, move],
            ]
            good, bad = (analyze(with_last_deal(record, line), "--json") for line in lines)
            assert good["to_move"] is bad["to_move"] is None
            assert good["points"][0] > bad["points"][0]


def test_the_answer_does_not_depend_on_the_hidden_cards(analyze):
    record = next(each for each in RECORDS if not each["rules"].get("exposed"))
    deal = record["deals"][-1]
    own, dummy = deal["hands"]
    swapped = {**deal, "hands": [own, [*dummy[:-2], dummy[-1], dummy[-2]]]}
    why = analyze(record, "--json", "--why")["why"]
    assert any("best" in each for each in why.values())
    assert analyze(with_last_deal(record, swapped), "--json", "--why")["why"] == why


def test_people_get_the_same_sentences(analyze):
    printed = " ".join(analyze(RECORDS[0], "--why").split())
    for move, why in analyze(RECORDS[0], "--json", "--why")["why"].items():
        assert f"{move}: {why['text']}" in printed


def test_it_needs_the_expert(sample, capsys):
    assert main(["analyze", sample, "--why", "--level", "beginner"]) == 2
    assert "--why needs --level expert" in capsys.readouterr().err
