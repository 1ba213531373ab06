"""The general expert, on made-up decisions and on a game that tells it nothing."""

import random
from collections import Counter
from itertools import count, islice, permutations
from statistics import fmean
from types import SimpleNamespace

import pytest

from oneonta_tui.bots.bot import EXPERT, finish
from oneonta_tui.bots.dealing_unseen import any_deals
from oneonta_tui.bots.general_expert import Effort, Outcome, Trial, decide
from oneonta_tui.cards.game import Deal
from oneonta_tui.cards.knowledge import may_hold, unseen
from tests.games.whistlet import GAME
from tests.games.whistlet.bots import BOTS, greedy
from tests.support.wandering import decisions, random_deal


class Lottery(Trial):
    """Every move shares a deal's luck, and has some of its own."""

    def __init__(self, worth, usual, noise=0.0, towards_winning=None):
        super().__init__(SimpleNamespace(legal=tuple(worth)), usual)
        self.worth, self.noise, self.utility = worth, noise, towards_winning or worth
        self.tries = Counter()

    def deals(self):
        return map(random.Random, count())

    def outcomes(self, deal, moves):
        yield
        self.tries.update(moves)
        shared = deal.uniform(-5, 5)
        luck = {move: shared + deal.uniform(-self.noise, self.noise) for move in self.worth}
        return [Outcome(self.worth[m] + luck[m], self.utility[m] + luck[m]) for m in moves]


def test_a_hopeless_move_is_dropped_early_and_its_gap_is_free_of_the_deals_luck():
    trial = Lottery({"a": 1.0, "b": 1.0, "c": -1.0}, "a")
    decision = finish(decide(trial, Effort(10, 20, 200)))
    assert trial.tries == {"a": 200, "b": 200, "c": 20}
    assert decision.values["a"] - decision.values["c"] == pytest.approx(2)
    assert decision.errors["a"] == 0 < decision.errors["b"] < decision.errors["c"]
    assert (decision.chances, decision.marches, decision.exact) == (None, None, False)


@pytest.mark.parametrize(("edge", "move"), [(0.002, "usual"), (0.05, "other")])
def test_the_usual_move_stands_unless_another_is_clearly_better(edge, move):
    trial = Lottery({"other": edge, "usual": 0.0}, "usual")
    assert finish(decide(trial, Effort(10, 20, 100))).move == move


def test_it_gives_up_points_to_win_the_game():
    trial = Lottery({"a": 1.0, "b": 0.0}, "a", 0.5, towards_winning={"a": 0.0, "b": 1.0})
    decision = finish(decide(trial, Effort()))
    assert decision.move == "b" and decision.values["a"] > decision.values["b"]


def test_an_unsound_move_is_valued_but_not_made():
    trial = Lottery({"a": 1.0, "b": 0.0}, "a")
    trial.is_sound = lambda move: move == "b"
    decision = finish(decide(trial, Effort()))
    assert decision.move == "b" and decision.values.keys() == {"a", "b"}


def test_the_usual_dealing_fits_the_view_and_reaches_every_card_that_may_be_held():
    for seed in range(6):
        for view in decisions(random_deal(GAME, seed)):
            lines = list(islice(filter(None, any_deals(GAME, view, seed)), 25))
            assert all(line.state.view(view.seat) == view for line in lines)
            other = 1 - view.seat
            held = {card for line in lines for card in line.state.hands[other]}
            assert held == {*may_hold(view, other)} or not view.hand_sizes[other]


def test_at_the_test_game_it_values_a_lead_as_all_the_deals_do_and_betters_its_policy():
    def mean_margin(view, lead):
        margins = []
        for theirs in permutations(unseen(view), 3):
            state = GAME.start(view.rules, 1, Deal((view.hand, theirs))).after(lead)
            while state.to_move is not None:
                state = state.after(finish(greedy(state.view(state.to_move), 0)).move)
            margins.append(state.view(0).margin)
        return fmean(margins)

    gains = []
    for hand in ("KS AH KH", "KS KH AD", "KS AS KD", "KH KD KS"):
        ours = tuple(hand.split())
        theirs = tuple(card for card in GAME.make_rules({}).pack if card not in ours)[:3]
        view = GAME.start(GAME.make_rules({}), 1, Deal((ours, theirs))).view(0)
        decision, true = finish(BOTS[EXPERT](view, 0)), {c: mean_margin(view, c) for c in ours}
        for lead in ours:
            gap = decision.values[lead] - decision.values[decision.move]
            assert abs(gap - true[lead] + true[decision.move]) <= 3 * decision.errors[lead]
        gains.append(true[decision.move] - true[finish(greedy(view, 0)).move])
    assert min(gains) >= 0 < max(gains)
