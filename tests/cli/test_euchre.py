import json
import re
from pathlib import Path

import pytest

from oneonta_tui.cli.main import main
from oneonta_tui.games.euchre import GAME as EUCHRE
from oneonta_tui.games.euchre.rules.options import EuchreRules

TESTS = Path(__file__).parents[1]
LINES = (TESTS / "cases" / "rules.jsonl").read_text().splitlines()
CASES = [case for case in map(json.loads, LINES) if case["record"]["game"] == "euchre"]
HANDS = ["JS JC AS AH KD", "KS KH QH JD QC", "9H TH 9D TD 9C", "9S QS QD AC KC"]


def record(*moves, **rules):
    deal = {"hands": [hand.split() for hand in HANDS], "turned": "TS", "moves": moves}
    return {"format": 1, "game": "euchre", "rules": rules, "first_dealer": 3, "deals": [deal]}


@pytest.fixture
def analyze(folder, capsys):
    def run(records, *options, status=0):
        (folder / "games.jsonl").write_text("\n".join(map(json.dumps, records)))
        assert main(["analyze", "games.jsonl", "--level", "none", *options]) == status
        return capsys.readouterr().out.splitlines()

    return run


def test_all_known_positions(analyze):
    answers = [json.loads(line) for line in analyze([case["record"] for case in CASES], "--json")]
    assert len(answers) == 39
    for case, answer in zip(CASES, answers, strict=True):
        for report in (answer, case["expect"]):
            report.get("legal", []).sort()
        assert {key: answer[key] for key in case["expect"]} == case["expect"], case["name"]


def test_typed_moves_read_as_written_ones(analyze):
    written = record(*["pass"] * 4, "call H alone", "AH", "QH")
    typed = record("Pass", " PASS ", "", "pass", "pass", "Call ♥  Alone", "a♥", "qh")
    first, second = analyze([written, typed], "--json")
    assert first == second


@pytest.mark.parametrize(
    ("bad", "error"),
    [
        (record("order", "JS"), "deal 1, move 2: JS is not legal: seat 3 must discard first"),
        (record("pick up"), "deal 1, move 1: 'pick up' is not a move"),
        (record(deck=52), "rules: deck must be 24, 28 or 32, not 52"),
        (record(teams=1), "rules: teams must be true or false, not 1"),
        (record(cards=7), "rules: there is no option 'cards'"),
        ({**record(), "first_dealer": 4}, "first_dealer must be a seat from 0 to 3, not 4"),
    ],
)
def test_bad_records(analyze, bad, error):
    [answer] = analyze([bad], "--json", status=1)
    assert error in json.loads(answer)["error"]


def test_the_report_for_people(analyze):
    assert analyze([record("order alone", "discard QD", "JS")]) == [
        "Euchre, deal 1: seat 3 dealt, TS was turned, spades are trump",
        "",
        "          Tricks  Points",
        *(f"  Seat {seat}       0       0" for seat in range(4)),
        "",
        "Bidding:     order alone (from seat 0)",
        "Maker:       seat 0, alone (seat 2 sits out)",
        "This trick:  JS from seat 0",
        "To move:     seat 1",
        "Legal moves: KS",
    ]


@pytest.mark.parametrize(
    ("position", "line"),
    [
        (record(), "Euchre, deal 1: seat 3 dealt, TS was turned, nobody has named trump"),
        (record("pass", "order"), "Bidding:     pass, order (from seat 0)"),
        (record("pass", "order"), "Maker:       seat 1, with seat 3"),
        (record("order", teams=False), "Maker:       seat 0, against the other three"),
        (record(farmers_hand=True), "Legal moves: keep, throw in"),
        (record("throw in", farmers_hand=True), "Thrown in:   by seat 2"),
        (record(*["pass"] * 8), "The deal is finished, and the game goes on."),
    ],
)
def test_each_stage_is_put_into_words(analyze, position, line):
    assert line in analyze([position])


def test_the_documented_record_is_a_good_one(analyze):
    page = (TESTS.parent / "docs" / "records.md").read_text(encoding="utf-8")
    [example] = [text for text in re.findall(r"```json(.*?)```", page, re.S) if '"euchre"' in text]
    assert "To move:     seat 1" in analyze([json.loads(example)])


@pytest.mark.parametrize(
    ("flags", "chosen"),
    [
        ("", {}),
        (
            "--deck 32 --all-pass stick --no-teams --target 5",
            {"deck": 32, "all_pass": "stick", "teams": False, "target": 5},
        ),
        ("--need-suit --alone-needs 5", {"need_suit": True, "alone_needs": 5}),
        (
            "--ace-no-face ONE-ACE --throw-in after_trump",
            {"ace_no_face": "one_ace", "throw_in": "after_trump"},
        ),
        ("--farmers-hand --redeal=same-dealer", {"farmers_hand": True, "redeal": "same_dealer"}),
    ],
)
def test_rule_flags(launches, flags, chosen):
    assert main(["euchre", *flags.split()]) == 0
    [launch] = launches
    assert (launch.start.game, launch.start.rules) == (EUCHRE, EuchreRules(**chosen))


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--deck 30", "deck must be 24, 28 or 32, not 30"),
        ("--target 0", "target must be a whole number from 1 to 10,000, not 0"),
        ("--alone-needs four", "alone_needs must be 3 or 5, not the text 'four'"),
        ("--all-pass redeal", "all_pass must be next_dealer, same_dealer or stick"),
        ("--cards 7", "--cards"),
    ],
)
def test_bad_rule_flags(launches, capsys, flags, message):
    assert main(["euchre", *flags.split()]) == 2
    assert message in capsys.readouterr().err
    assert not launches


def test_help_gives_every_rule_with_its_values_and_default(capsys):
    assert main(["euchre", "--help"]) == 0
    text = " ".join(capsys.readouterr().out.split())
    for name in EuchreRules.__struct_fields__:
        assert f" --{name.replace('_', '-')}" in text
    assert "--teams, --no-teams" in text
    assert "Takes 24, 28 or 32; 24 by default." in text
    assert "Takes next_dealer, same_dealer or stick; next_dealer by default." in text
