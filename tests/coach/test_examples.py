"""Imagined deals fit the view, and an example shows the best move doing better."""

from itertools import islice

import pytest
from msgspec.structs import replace

from oneonta_tui.bots.bot import finish
from oneonta_tui.coach.advice import advise, runner_up
from oneonta_tui.coach.examples import Examples
from oneonta_tui.games.euchre import GAME as EUCHRE
from oneonta_tui.games.oneonta import GAME as ONEONTA
from oneonta_tui.registry import part_of
from tests.support.wandering import decisions, random_deal

THROW_INS = {"ace_no_face": "any_aces", "farmers_hand": True}
TABLES = {
    "solitaire": (ONEONTA, {"cards": 7}),
    "exposed": (ONEONTA, {"cards": 7, "exposed": True}),
    "two-handed": (ONEONTA, {"cards": 10, "players": 2}),
    "open hands": (ONEONTA, {"cards": 7, "players": 2, "open_hands": True}),
    "five": (ONEONTA, {"cards": 7, "players": 5}),
    "euchre": (EUCHRE, THROW_INS),
    "late throw-ins": (EUCHRE, {**THROW_INS, "throw_in": "after_trump", "need_suit": True}),
    "no teams": (EUCHRE, {"teams": False, "deck": 32, "need_suit": True, "all_pass": "stick"}),
}


def unordered(view):
    hands = tuple(hand and frozenset(hand) for hand in view.hands)
    return replace(view, hands=hands, legal=frozenset(view.legal))


@pytest.mark.parametrize("table", TABLES)
def test_an_imagined_deal_looks_just_like_the_real_one_to_the_mover(table):
    game, rules = TABLES[table]
    for seed in range(12 if game is EUCHRE else 3):
        for view in decisions(random_deal(game, seed, **rules)):
            for line in islice(filter(None, part_of(game, "imagining").imagine(view, seed)), 2):
                assert unordered(line.state.view(view.seat)) == unordered(view)


@pytest.mark.parametrize("table", ["solitaire", "two-handed", "euchre"])
def test_both_lines_have_the_same_cards_and_the_best_move_does_better(table):
    game, rules = TABLES[table]
    shown = 0
    for view in decisions(random_deal(game, 4, **rules))[:7]:
        advice = finish(advise(game, view))
        if other := runner_up(advice):
            example = finish(Examples(game, view, advice.move, 0).against(other))
            good, bad, fork = example.best, example.other, example.fork
            assert (good.deal, good.moves[:fork]) == (bad.deal, bad.moves[:fork])
            assert (good.moves[fork], bad.moves[fork]) == (advice.move, other)
            assert good.state.view(view.seat).margin > bad.state.view(view.seat).margin
            shown += 1
    assert shown
