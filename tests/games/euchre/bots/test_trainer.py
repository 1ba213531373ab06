"""The networks are trained on a copy of the game in C, which must stay true to the real one."""

import json
import subprocess
from pathlib import Path
from statistics import fmean
from unittest.mock import patch

import pytest

from oneonta_tui.bots.bot import finish
from oneonta_tui.cards.game import Deal
from oneonta_tui.games.euchre.bots.bidding import kind_of_call
from oneonta_tui.games.euchre.bots.bits import BIT, CARD, bits_of, mask
from oneonta_tui.games.euchre.bots.expert import bids, cards
from oneonta_tui.games.euchre.bots.expert.blunder_filter import decent_moves
from oneonta_tui.games.euchre.bots.expert.card_network import instinct
from oneonta_tui.games.euchre.bots.expert.network import scores
from oneonta_tui.games.euchre.bots.intermediate import club_move
from oneonta_tui.games.euchre.bots.view_to_bits import state_of
from oneonta_tui.games.euchre.rules import moves
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.rules.options import EuchreRules
from oneonta_tui.games.euchre.rules.state import start
from tools.make_euchre_networks import NETWORKS, TOOLS, compiled

TRUMPS = "SCHD"  # The trainer's four, when a spade is turned up.
ROUNDING = 0.04  # The trainer feeds its layers with eight bits of each weight.


def dealt(hand):
    teams, added_ranks, need_suit, needs_five = hand["rules"]
    rules = EuchreRules(
        teams=bool(teams),
        deck=24 + 4 * added_ranks,
        need_suit=bool(need_suit),
        alone_needs=5 if needs_five else 3,
        all_pass="stick",
    )
    held = tuple(tuple(CARD["S"][bit] for bit in bits_of(cards)) for cards in hand["hands"])
    return start(rules, 3, Deal(held, CARD["S"][hand["turned"]]))


def after_bids(hand):
    state, trump = dealt(hand), TRUMPS[hand["trump"]]
    for _ in range(hand["passes"]):
        assert club_move(state.view(state.to_move)) == moves.PASS
        state = state.after(moves.PASS)
    view = state.view(state.to_move)
    cases = [("calls", trump, kind_of_call(trump, "S")), ("passes", "S", view.phase is Phase.CALL)]
    for (name, suit, kind), expected in zip(cases, hand["scores"], strict=True):
        ours = scores(name, bids._inputs(view, suit, kind))
        assert [*ours[:3], ours[6]] == pytest.approx(expected, abs=2 * ROUNDING, rel=ROUNDING)
    call = moves.ORDER if trump == "S" else moves.call(trump)
    call = moves.alone(call) if hand["alone"] else call
    assert club_move(view) == call or kind_of_call(trump, "S") == 2  # Two greens may tie.
    return state.after(call)


def put_to_the_network(view):
    """The arguments with which the expert itself asks for its instinct."""
    with patch.object(cards, "instinct", wraps=instinct) as asked:
        finish(cards.Weighing(view, decent_moves(view), club_move(view)).hunches())
    return asked.call_args.args


def check_card(view, habit, decent, gains):
    trump, table = view.ranking.trump, state_of(view)
    move = club_move(view)
    assert BIT[trump][move[-2:]] == habit
    assert mask((move[-2:] for move in decent_moves(view)), trump) == decent
    if gains and not (view.alone and view.rules.alone_needs == 5 and table.lost):
        choices, *expected = zip(*gains, strict=True)
        question = put_to_the_network(view)
        assert question[-2:] == ([*choices], habit)
        sign = -1 if view.seat in table.foes[table.maker] else 1
        heads = finish(instinct(*question))
        for ours, theirs in zip(heads, expected, strict=True):
            assert [sign * gain for gain in ours] == pytest.approx(theirs, abs=ROUNDING / 4)
    return move


@pytest.mark.slow
@pytest.mark.needs("gcc")
def test_the_trainer_bids_plays_and_runs_the_networks_as_the_game_does(tmp_path):
    program = compiled(Path(__file__).with_name("trainer_trace.c"), tmp_path)
    valued = 0
    for hand in map(json.loads, subprocess.check_output([program, NETWORKS]).splitlines()):
        state = after_bids(hand)
        for habit, decent, gains in hand["plays"]:
            state = state.after(check_card(state.view(state.to_move), habit, decent, gains))
            valued += bool(gains)
    assert valued > 1000


@pytest.mark.slow
@pytest.mark.needs("gcc")
def test_the_headroom_benchmark_runs_on_the_trainers_code(tmp_path):
    program = compiled(TOOLS.parent / "bench/euchre_headroom.c", tmp_path)
    rows = subprocess.check_output([program, NETWORKS, "20", "5", "0"]).splitlines()
    assert len(rows) == 20
    assert 0 < fmean(float(row.split()[0]) for row in rows) < 0.3


def test_the_networks_stay_under_two_megabytes():
    assert 0 < sum(weights.stat().st_size for weights in NETWORKS.iterdir()) < 2_000_000
