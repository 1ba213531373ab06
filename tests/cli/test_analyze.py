import json
from pathlib import Path

import pytest

from oneonta_tui.bots.bot import Decision
from oneonta_tui.cli.main import main
from oneonta_tui.registry import GAMES

LINES = (Path(__file__).parents[1] / "cases" / "rules.jsonl").read_text().splitlines()
CASES = [case for case in map(json.loads, LINES) if case["record"]["game"] in GAMES]
SOLVED_LINES = (Path(__file__).parents[1] / "cases" / "solitaire-values.jsonl").read_text()
SOLVED = [json.loads(line) for line in SOLVED_LINES.splitlines()]
TWO_HANDED = {**SOLVED[0]["record"], "rules": {"players": 2, "cards": 7}}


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


@pytest.mark.slow
def test_best_is_given_just_where_someone_chooses_whatever_was_asked_before(analyze):
    records = [case["record"] for case in CASES if case["record"]["game"] == "oneonta"]
    answers = analyze(records)
    for record, answer in zip(records, answers, strict=True):
        rules = record["rules"]
        hidden_lead = rules["players"] == 1 and answer["to_move"] == 1 and not rules.get("exposed")
        if answer["to_move"] is None or hidden_lead:
            assert not {"best", "values", "exact", "chances"} & answer.keys()
        else:
            assert answer["best"] in answer["legal"]
            assert sorted(answer["values"]) == sorted(answer["legal"])
    assert analyze(records[::-1], "--seed", "0") == answers[::-1]


@pytest.mark.parametrize("line", range(40))
def test_known_solitaire_values(analyze, line):
    [answer] = analyze([SOLVED[line]["record"]])
    assert answer["values"] == pytest.approx(SOLVED[line]["values"], abs=1e-6)
    assert answer["values"][answer["best"]] == max(answer["values"].values())
    assert answer["chances"].keys() == answer["values"].keys()
    assert answer["exact"] is True


def test_solitaire_values_do_not_depend_on_what_was_asked_before(analyze):
    records = [case["record"] for case in SOLVED]
    assert analyze(records) == analyze(records[::-1], "--level", "EXPERT")[::-1]


@pytest.mark.parametrize(
    ("level", "keys"),
    [("beginner", "best"), ("intermediate", "best"), ("expert", "best values exact chances")],
)
def test_only_the_expert_gives_values(analyze, level, keys):
    for answer in analyze([SOLVED[0]["record"], TWO_HANDED], "--level", level):
        assert " ".join(answer).endswith(f"winners {keys}")
        assert answer["best"] in answer["legal"]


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
    assert main(["analyze", sample, "--level", "intermediate"]) == 0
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


def test_values_for_people(folder, capsys):
    (folder / "game.json").write_text(json.dumps(SOLVED[0]["record"]))
    assert main(["analyze", "game.json"]) == 0
    title, head, *rows = capsys.readouterr().out.split("\n\n")[-1].splitlines()
    assert title == "Expected points in this deal (exact):"
    assert head == "  Move   Points  Bid made"
    assert rows[0].startswith("  +3     +2.168  ") and rows[0].endswith("%  best")
    assert rows[-1] == "  -7x2  -14.000      0.0%"
    shown = {row.split()[0]: float(row.split()[1]) for row in rows}
    assert shown == pytest.approx(SOLVED[0]["values"], abs=5e-4)
    assert list(shown.values()) == sorted(shown.values(), reverse=True)


def test_estimates_are_marked_and_no_doubt_is_rounded_away(folder, capsys, monkeypatch):
    def guess(view, seed):
        yield
        values, chances = dict.fromkeys(view.legal, -1e-9), dict.fromkeys(view.legal, 1e-9)
        return Decision("+2", values, {**chances, "+2": 1 - 1e-9})

    monkeypatch.setattr("oneonta_tui.cli.report.bot_for", lambda game, level: guess)
    (folder / "game.json").write_text(json.dumps(TWO_HANDED))
    assert main(["analyze", "game.json"]) == 0
    assert capsys.readouterr().out.split("\n\n")[-1].splitlines()[:4] == [
        "Expected lead over the opponents in this deal (estimated):",
        "  Move   Points  Bid made",
        "  +2     +0.000     99.9%  best",
        "  +1     +0.000      0.1%",
    ]
