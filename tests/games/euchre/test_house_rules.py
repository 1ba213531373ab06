"""The house rules, against an independent referee's answers and under random play."""

import json
import random
from pathlib import Path

import pytest
from msgspec import json as wire

from oneonta_tui.cards.errors import RuleError
from oneonta_tui.cards.options import as_written, options_of
from oneonta_tui.cards.plausibility import is_possible
from oneonta_tui.cli.main import main
from oneonta_tui.games.euchre import GAME
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.rules.options import EuchreRules
from tests.support.wandering import random_deal

CASES = (Path(__file__).parents[2] / "cases" / "house-rules.jsonl").read_text().splitlines()
OPTIONS = options_of(EuchreRules)


def any_rules(seed):
    luck = random.Random(seed)
    chosen = {name: luck.choice(option.values) for name, option in OPTIONS.items()}
    return {**chosen, **({"players": 4, "teams": True, "loners": True} if seed % 3 else {})}


DEALS = [random_deal(GAME, seed, **any_rules(seed)) for seed in range(250)]


def test_every_known_position(tmp_path, capsys):
    cases, path = [*map(json.loads, CASES)], tmp_path / "cases.jsonl"
    path.write_text("\n".join(json.dumps(case["record"]) for case in cases))
    assert main(["analyze", str(path), "--json", "--level", "none"]) == 0
    answers = [*map(json.loads, capsys.readouterr().out.splitlines())]
    assert len(answers) == 154
    for number, (case, answer) in enumerate(zip(cases, answers, strict=True), 1):
        for report in (answer, case["expect"]):
            report.get("legal", []).sort()
        assert {key: answer[key] for key in case["expect"]} == case["expect"], number


def test_a_classic_game_is_written_without_the_house_rules():
    assert len(as_written(EuchreRules())) == 10
    assert as_written(EuchreRules(joker=True)) == {**as_written(EuchreRules()), "joker": True}


@pytest.mark.slow
def test_random_play_meets_every_phase_and_each_view_could_come_from_a_host():
    phases = set()
    for deal in DEALS:
        for state in (*(state for state, _ in deal.steps()), deal.latest):
            phases.add(state.phase)
            for seat in range(state.rules.seats):
                assert is_possible(state.view(seat), state.rules), state.view(seat)
    assert phases == {*Phase}


def test_a_view_names_no_card_that_its_seat_has_not_seen():
    for deal in DEALS:
        seen = [{deal.deal.turned} for _ in deal.deal.hands]
        for state, move in deal.steps():
            if state.phase is Phase.PLAY and state.tricks:
                break
            for seat, known in enumerate(seen):
                is_blind = state.phase is Phase.NAME and seat == state.dealer
                known.update(() if is_blind else state.hands[seat], (p.card for p in state.trick))
                known.update([move] if state.phase is Phase.PLAY else [])
                if state.phase is Phase.GIVE and seat == state.maker:
                    known.add(move[-2:])
                told = wire.encode([state.view(seat), state.seen_as(move, seat)]).decode()
                named = {card for card in state.rules.pack if card in told}
                assert named - {*state.ranking.promoted} <= known


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("Under 9c, 10♥, 9S", "under TH 9S 9C"),
        ("call no-trump alone", "call NT alone"),
        ("call low", "call LOW"),
        ("name hearts", "name H"),
        ("give lj", "give LJ"),
        ("Defend Alone", "defend alone"),
    ],
)
def test_moves_are_read_as_people_type_them(typed, move):
    assert GAME.parse_move(typed) == move


def test_every_illegal_bid_is_refused_with_a_reason():
    tries = ["pass", "order", "order alone", "call NT", "call LOW alone", "call H", "name S"]
    tries += ["under TH 9S 9C", "give AS", "discard AS", "defend", "keep", "AS"]
    reasons = set()
    for deal in DEALS:
        for state, _ in deal.steps():
            for move in {*tries} - {*state.legal_moves()} if not state.tricks else ():
                with pytest.raises(RuleError, match="is not legal: ") as refusal:
                    state.after(move)
                reasons.add(str(refusal.value).partition(": ")[2])
    assert {
        "the dealer must take a turned joker",
        "partner_alone is on, so the dealer's partner may only order alone",
        "the kitty has been taken",
        "no_trump is high",
    } <= reasons
