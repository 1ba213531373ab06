from random import Random

import pytest

from oneonta_tui.bots.bot import finish
from oneonta_tui.coach.advice import advise
from oneonta_tui.coach.resuiting import swapped, swapped_advice, swapped_log, swaps_for
from oneonta_tui.play.dealing import first_log
from oneonta_tui.registry import MODES
from tests.games.euchre.test_house_rules import any_rules


def played(mode, seed, moves=99, **options):
    log, luck = first_log(MODES[mode].game, MODES[mode].rules(options), seed), Random(seed)
    while log.state.to_move is not None and len(log.deals[0].moves) < moves:
        legal = log.state.legal_moves()
        log.add_move("pass" if "pass" in legal and luck.random() < 0.7 else luck.choice(legal))
    return log


def test_suits_change_in_every_kind_of_move_and_jokers_stay():
    swap = {"S": "H", "H": "S", "C": "D", "D": "C"}
    moves = ["JS", "call H alone", "discard TD", "SJ", "LJ", "+3x2", "order", "throw in"]
    changed = ["JH", "call S alone", "discard TC", *moves[3:]]
    assert [swapped(move, swap) for move in moves] == changed


def test_cards_put_under_stay_in_their_order_and_calls_without_trump_stay():
    swap = {"S": "C", "C": "S", "H": "D", "D": "H"}
    moves = ["under TH 9S 9C", "under 9S 9H 9D", "name H", "give JS", "call NT", "call LOW alone"]
    changed = ["under TD 9S 9C", "under 9H 9D 9C", "name D", "give JC", *moves[4:]]
    assert [swapped(move, swap) for move in moves] == changed


@pytest.mark.parametrize("mode", [*MODES, "house rules"])
def test_the_same_moves_are_legal_all_the_way_and_score_the_same(mode):
    is_house = mode not in MODES
    mode = "euchre" if is_house else mode
    swaps = swaps_for(MODES[mode].rules({}))
    assert len(swaps) == 5
    for seed in range(60 if is_house else 20):
        log = played(mode, seed, **(any_rules(seed) if is_house else {}))
        for swap in swaps:
            other = swapped_log(log, swap)
            assert other.state.view(0).scored == log.state.view(0).scored
            for (old, _), (new, _) in zip(
                log.deals[0].steps(), other.deals[0].steps(), strict=True
            ):
                assert {swapped(move, swap) for move in old.legal_moves()} == {*new.legal_moves()}


@pytest.mark.parametrize("seed", range(4))
def test_the_solvers_values_are_unchanged(seed):
    log = played("solitaire", seed, 3 * (seed % 2), cards=7)
    while log.state.chooser is None:
        log.add_move(log.state.legal_moves()[0])
    advice = finish(advise(log.game, log.state.view(0)))
    assert advice.exact
    for swap in swaps_for(log.rules):
        afresh = finish(advise(log.game, swapped_log(log, swap).state.view(0)))
        assert afresh.values == pytest.approx(swapped_advice(advice, swap).values)
