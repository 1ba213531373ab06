import json
from pathlib import Path

import pytest

from oneonta_tui.cli.main import main
from oneonta_tui.rules.registry import GAMES

LINES = (Path(__file__).parents[1] / "cases" / "rules.jsonl").read_text().splitlines()
CASES = [case for case in map(json.loads, LINES) if case["record"]["game"] in GAMES]


@pytest.fixture
def analyze(folder, capsys):
    def run(records, *options, status=0):
        (folder / "games.jsonl").write_text("\n".join(map(json.dumps, records)))
        assert main(["analyze", "games.jsonl", "--json", *options]) == status
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run


def test_no_oneonta_case_is_left_out():
    assert sum(case["record"]["game"] == "oneonta" for case in CASES) == 36


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"][:50])
def test_known_positions(analyze, case):
    [answer] = analyze([case["record"]], "--level", "none")
    assert " ".join(answer) == "to_move legal dealer trump tricks points over winners"
    for key, expected in case["expect"].items():
        assert (
            sorted(answer[key]) == sorted(expected) if key == "legal" else answer[key] == expected
        )


def test_best_is_given_just_where_someone_chooses_whatever_was_asked_before(analyze):
    records = [case["record"] for case in CASES if case["record"]["game"] == "oneonta"]
    answers = analyze(records)
    for record, answer in zip(records, answers, strict=True):
        rules = record["rules"]
        hidden_lead = rules["players"] == 1 and answer["to_move"] == 1 and not rules.get("exposed")
        if answer["to_move"] is None or hidden_lead:
            assert "best" not in answer
        else:
            assert answer["best"] in answer["legal"]
    assert analyze(records[::-1], "--seed", "0") == answers[::-1]


def test_records_after_a_bad_one_are_answered(analyze):
    good = CASES[0]["record"]
    first, bad, last = analyze([good, {"format": 1}, good], status=1)
    assert bad == {"error": "the key 'game' is missing"}
    assert first == last and "points" in last


def test_a_missing_file_is_told_to_programs_and_to_people(capsys):
    assert main(["analyze", "--json", "gone"]) == 1
    message = "gone: there is no such file"
    assert capsys.readouterr() == (json.dumps({"error": message}) + "\n", f"oneonta: {message}\n")


def test_the_report_for_people(sample, capsys):
    assert main(["analyze", sample]) == 0
    *lines, best = capsys.readouterr().out.splitlines()
    assert lines == [
        "Oneonta, deal 2: seat 0 dealt, KC was turned, clubs are trump",
        "",
        "          Tricks  Points",
        "  Seat 0       0       3",
        "  Dummy        0       0",
        "",
        "This trick:  KH from dummy",
        "To move:     seat 0",
        "Legal moves: QH, TH",
    ]
    assert best in ("Best move:   QH", "Best move:   TH")
