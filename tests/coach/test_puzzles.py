"""The shipped puzzles, their themes, and the script that mines them."""

import json
from collections import Counter
from pathlib import Path
from zlib import crc32

import pytest
from msgspec.structs import replace

from oneonta_tui.bots.bot import Decision, finish
from oneonta_tui.coach.advice import advise
from oneonta_tui.coach.puzzles import (
    FORMAT,
    file_of,
    read_puzzles,
    shipped,
    theme_of,
    themes,
)
from oneonta_tui.play import records
from oneonta_tui.registry import MODES
from tests.games.euchre.test_house_rules import DEALS
from tests.support.wandering import decisions
from tools import mine_puzzles

LEAST = {"solitaire": 500, "versus": 200, "euchre": 300}
PINNED = Path(__file__).parents[1] / "cases" / "puzzle-ids.json"


def fingerprint(puzzle):
    log = puzzle.log
    position = [puzzle.options, log.first_dealer, records.deal_fields(log.deals[0]), puzzle.answer]
    return f"{crc32(json.dumps(position).encode()):08x}"


@pytest.mark.parametrize("name", LEAST)
def test_there_are_enough_and_they_are_varied(name):
    puzzles = shipped(name)
    by_theme = Counter(puzzle.theme for puzzle in puzzles)
    by_difficulty = Counter(puzzle.difficulty for puzzle in puzzles)
    assert len(puzzles) >= LEAST[name]
    assert {*by_theme} <= {*themes(MODES[name].game)}
    assert sum(count >= 10 for count in by_theme.values()) >= 5
    assert max(by_theme.values()) < len(puzzles) / 5
    assert min(by_difficulty[each] for each in range(1, 6)) > len(puzzles) / 12


@pytest.mark.parametrize("name", LEAST)
def test_an_id_keeps_its_puzzle(name):
    """Add new ids to the file, and never change one. A withdrawn id stays there."""
    pinned = json.loads(PINNED.read_text())
    header, puzzles = read_puzzles(file_of(MODES[name]))
    assert header.format == FORMAT
    assert {p.id: found for p in puzzles if (found := fingerprint(p)) != pinned.get(p.id)} == {}
    assert [puzzle.id for puzzle in puzzles] == sorted({puzzle.id for puzzle in puzzles})
    assert header.last_number >= max(int(each[2:]) for each in pinned if each[0] == name[0])


def test_mining_appends_under_the_rules_it_is_given(tmp_path):
    mode, path = MODES["solitaire"], tmp_path / "solitaire.jsonl"
    assert mine_puzzles.mine(mode, mode.rules({}), path, 3, 200, 0) == 3
    before = read_puzzles(path)[1]
    assert mine_puzzles.mine(mode, mode.rules({"cards": 7}), path, 2, 200, 0) == 2
    after = read_puzzles(path)[1]
    assert after[:3] == before
    assert [puzzle.id for puzzle in after] == [f"s-000{number}" for number in range(1, 6)]
    assert [puzzle.log.rules.cards for puzzle in after] == [9, 9, 9, 7, 7]
    assert len({puzzle.seed for puzzle in after}) == 5


def test_mining_takes_only_the_wanted_theme(tmp_path):
    mode, path = MODES["solitaire"], tmp_path / "solitaire.jsonl"
    mine_puzzles.mine(mode, mode.rules({"cards": 7}), path, 2, 200, 0, wanted=["hold up"])
    assert [puzzle.theme for puzzle in read_puzzles(path)[1]] == ["hold up"] * 2


def test_a_wrong_answer_is_caught_and_withdrawn_and_its_id_is_not_given_again(tmp_path, capsys):
    mode, path = MODES["solitaire"], tmp_path / "solitaire.jsonl"
    mine_puzzles.mine(mode, mode.rules({}), path, 2, 200, 1)
    header, (good, spoilt) = read_puzzles(path)
    wrong = next(move for move in spoilt.log.state.legal_moves() if move not in spoilt.answer)
    mine_puzzles.write(path, header, [good, replace(spoilt, answer=(wrong,))])
    assert mine_puzzles.check(path) == 1
    assert "s-0002" in capsys.readouterr().out
    mine_puzzles.refresh(path)
    mine_puzzles.mine(mode, mode.rules({}), path, 1, 200, 1)
    assert [puzzle.id for puzzle in read_puzzles(path)[1]] == ["s-0001", "s-0003"]


@pytest.mark.parametrize(
    ("name", "chosen"),
    [
        ("solitaire", {}),
        ("solitaire", {"exposed": True}),
        ("versus", {}),
        ("versus", {"players": 5}),
        ("euchre", {}),
        ("euchre", {"teams": False, "all_pass": "stick", "ace_no_face": "any_aces"}),
    ],
)
def test_any_two_moves_of_any_decision_have_a_theme(name, chosen):
    mode, found = MODES[name], set()
    for seed in range(10):
        for _, view in mine_puzzles.decisions(mode.game, mode.rules(chosen), seed):
            for best in view.legal[:3]:
                advice = Decision(best, {move: float(move == best) for move in view.legal})
                found |= {theme_of(mode.game, view, advice, move) for move in view.legal[-3:]}
    assert len(found) >= 8
    assert found <= {*themes(mode.game)}


def test_every_decision_under_house_rules_has_a_theme():
    game, found = MODES["euchre"].game, set()
    for view in (view for deal in DEALS for view in decisions(deal)):
        for best in view.legal[-3:]:
            advice = Decision(best, {move: float(move == best) for move in view.legal})
            found.add(theme_of(game, view, advice, view.legal[0]))
    assert found == {*themes(game)}


def view_after(game, hands, turned, moves, **more):
    deal = {"hands": [hand.split() for hand in hands], "turned": turned, "moves": moves.split(",")}
    return records.from_fields({"format": 1, "game": game, "deals": [deal], **more}).log.state.view(
        0
    )


@pytest.mark.parametrize(
    ("bid", "lead", "best", "other", "theme"),
    [
        ("+3", "QH", "JH", "KH", "hold up"),
        ("+3", "QH", "KH", "JH", "take it now"),
        ("-1", "QH", "JH", "KH", "duck"),
        ("-1", "QH", "KH", "JH", "take an extra trick"),
        ("+3", "TH", "KH", "JH", "keep a low card"),
        ("+3", "TH", "JH", "KH", "win cheaply"),
        ("+3", "QD", "TS", "AC", "save a trump"),
        ("+3", "QD", "AS", "JH", "shed a winner"),
        ("+3", "QD", "TS", "JH", "shed a loser"),
        ("-1", "QD", "KH", "TS", "shed the danger"),
    ],
)
def test_a_reply_in_solitaire_is_named_for_what_it_does(bid, lead, best, other, theme):
    dummy = sorted(
        ["QH", "TH", "QD", "KD", "AD", "JD", "TD", "KS", "QS"], key=lambda card: card != lead
    )
    hands = ["KH JH AS TS AC KC QC LJ SJ", " ".join(dummy)]
    view = view_after("oneonta", hands, "TC", f"{bid},{lead}")
    advice = Decision(best, {best: 1.0, other: 0.0})
    assert theme_of(MODES["solitaire"].game, view, advice, other) == theme


@pytest.mark.parametrize(
    ("moves", "best", "other", "theme"),
    [
        ("pass,pass,pass", "order alone", "order", "go alone"),
        ("pass,pass,pass", "order", "order alone", "take partner along"),
        ("pass,pass,pass", "pass", "order", "know when to pass"),
        ("pass," * 6 + "pass", "call C", "pass", "call next"),
        ("pass," * 6 + "pass", "call H", "pass", "name the suit"),
        ("order,discard 9D,TH,KH,9H", "AH", "QH", "overtake partner"),
        ("order,discard 9D,TH,KH,9H", "QH", "AH", "trust your partner"),
        ("order alone,discard 9D,TH,KH", "AH", "QH", "stop the loner"),
    ],
)
def test_a_move_of_euchre_is_named_for_what_it_does(moves, best, other, theme):
    hands = ["AH QH JC AC 9D", "TH JS AS KS QS", "KH KD QD JD TD", "9H KC QC TC 9C"]
    view = view_after("euchre", hands, "9S", moves)
    assert {best, other} <= {*view.legal}
    advice = Decision(best, {best: 1.0, other: 0.0})
    assert theme_of(MODES["euchre"].game, view, advice, other) == theme


def test_a_right_move_gets_the_theme_that_tells_it_from_the_runner_up():
    puzzle = next(p for p in shipped("solitaire") if len(p.log.state.legal_moves()) == 2)
    game, view = MODES["solitaire"].game, puzzle.log.state.view(0)
    assert theme_of(game, view, finish(advise(game, view)), puzzle.answer[0]) == puzzle.theme
