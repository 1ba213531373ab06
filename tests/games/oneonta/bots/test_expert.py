import random
from functools import cache
from itertools import combinations, islice
from statistics import fmean

import pytest
from msgspec.structs import replace

from oneonta_tui.bots.bot import finish
from oneonta_tui.cards.game import Deal
from oneonta_tui.games.oneonta import GAME as ONEONTA
from oneonta_tui.games.oneonta.bots.counting import Count
from oneonta_tui.games.oneonta.bots.expert import expert
from oneonta_tui.games.oneonta.bots.multiplayer import decide
from oneonta_tui.games.oneonta.bots.multiplayer.bits import Bits
from oneonta_tui.games.oneonta.bots.multiplayer.ending import Ending
from oneonta_tui.games.oneonta.bots.multiplayer.sampling import Sampler
from oneonta_tui.games.oneonta.bots.strength import Strength
from oneonta_tui.games.oneonta.bots.two_player import build, solutions
from oneonta_tui.games.oneonta.bots.two_player import decide as duel
from oneonta_tui.games.oneonta.rules.options import OneontaRules
from oneonta_tui.games.oneonta.rules.state import start
from tests.cards.playing import positions


@pytest.fixture(autouse=True)
def fewer_deals(monkeypatch):
    monkeypatch.setattr(decide, "MOST_DEALS", 20)


def states(seed, **options):
    logs = positions(ONEONTA, OneontaRules(**options), seed, most_deals=1)
    return [log.state for log in logs if log.state.to_move is not None]


def position(hands, turned, moves="", **options):
    """Seven cards each. Seat 0 deals, so it bids last."""
    dealt = Deal(tuple(tuple(hand.split()) for hand in hands), turned)
    state = start(OneontaRules(players=len(hands), cards=7, **options), 0, dealt)
    for move in moves.split():
        state = state.after(move)
    return state


def ask(state, seed=0):
    return finish(expert(state.view(state.to_move), seed))


def minimax(state):
    """Seat 0's points minus seat 1's, by the rules alone."""
    if state.to_move is None:
        return state.scored[0] - state.scored[1]
    choose = max if state.to_move == 0 else min
    return choose(minimax(state.after(move)) for move in state.legal_moves())


@pytest.mark.slow
def test_with_open_hands_the_values_are_those_of_a_plain_minimax():
    no_trumps = 0
    for seed in range(60):
        for state in states(seed, players=2, cards=7 + seed % 4, open_hands=True):
            if state.to_move == 0 and len(state.hands[0]) <= 4:
                decision = ask(state)
                assert decision.exact
                assert decision.values == {m: minimax(state.after(m)) for m in state.legal_moves()}
                no_trumps += state.ranking.trump is None
    assert no_trumps


def test_with_open_hands_the_last_bid_is_worth_what_best_play_makes_of_it():
    state = states(1, players=2, cards=7, open_hands=True)[0]
    for heard in ("+3", "-2"):
        bidding = replace(state, to_move=1).after(heard)
        decision = ask(bidding)
        assert decision.exact
        for move, value in decision.values.items():
            end = bidding.after(move)
            while end.to_move is not None:
                view = replace(end.view(end.to_move), hands=end.hands)
                end = end.after(finish(expert(view, 0)).move)
            assert end.scored[0] - end.scored[1] == value


def test_without_clues_the_values_are_the_mean_over_every_possible_hand(monkeypatch):
    monkeypatch.setattr(duel, "SLIP", 1)
    monkeypatch.setattr(Strength, "odds", lambda *_: 1.0)
    for seed in range(12):
        ending = (s for s in states(seed, players=2) if s.to_move == 0 and len(s.hands[0]) == 3)
        state = next(ending)
        rival = Count(state.view(0), 0).rivals[0]
        hands = combinations(rival.possible, rival.size)
        worlds = [replace(state, hands=(state.hands[0], hand)) for hand in hands]
        means = {m: fmean(minimax(w.after(m)) for w in worlds) for m in state.legal_moves()}
        assert ask(state).values == pytest.approx(means)


@pytest.mark.slow
def test_the_stored_table_follows_from_the_positions_a_trick_later():
    stored = finish(solutions.load())

    @cache
    def truth(number, cards):
        sets = stored.power(number)
        return sum(any(s & mask == s for s in sets) << mask for mask in range(2 << cards))

    def solved(suits):
        return truth(stored.number(suits), build.cards_each(suits))

    _, every = build.arrange()
    for suits in random.Random(0).sample(every, 60):
        assert build.smallest_sets(build.solve(suits, solved)) == [
            *stored.power(stored.number(suits))
        ]


@pytest.mark.parametrize("players", [2, 3, 7])
def test_every_move_is_valued_and_the_top_one_is_made(players):
    for state in states(players, players=players, cards=7):
        decision = ask(state)
        assert decision.values.keys() == decision.chances.keys() == set(state.legal_moves())
        assert all(0 <= chance <= 1 for chance in decision.chances.values())
        assert decision.values[decision.move] == max(decision.values.values())
        assert not decision.exact or len(state.hands[state.to_move]) <= 2


TWINS = ["AS KS QH JH QD JD TC", "LJ QS AH KH AD KC QC", "SJ JS TH KD TD AC JC"]


@pytest.mark.parametrize(("players", "bids"), [(2, "+2 +3"), (3, "+2 +2 +3")])
def test_equal_cards_are_valued_equally(players, bids):
    values = ask(position(TWINS[:players], "TS", bids)).values
    assert values["AS"] == values["KS"]
    assert values["QH"] == values["JH"] == values["QD"] == values["JD"]
    assert len(set(values.values())) > 1


@pytest.mark.parametrize(("players", "others"), [(2, ""), (3, "+2")])
def test_a_bid_tells_something_and_rules_nothing_out(players, others):
    low, high = (ask(position(TWINS[:players], "TS", f"{bid} {others}")) for bid in ("+1", "+6"))
    assert 0 < high.chances["+2"] <= 1
    assert low.chances != high.chances


def test_sampled_deals_fit_the_play_and_favour_a_strong_hand_for_a_high_bid():
    for seed in range(8):
        for state in states(seed, players=3 + seed % 4, cards=7)[::3]:
            count = Count(state.view(state.to_move), 0)
            bits = Bits(count)
            for hands, _ in islice(Sampler(count, bits, Strength(count.view), 0).deals(), 5):
                assert sum(hands).bit_count() == sum(count.view.hand_sizes)
                for rival in count.rivals:
                    assert hands[rival.seat].bit_count() == rival.size
                    assert not hands[rival.seat] & ~bits.mask(rival.possible)
    count = Count(position(TWINS, "TS", "+4 -3").view(0), 0)
    deals = islice(Sampler(count, Bits(count), Strength(count.view), 0).deals(), 200)
    assert 140 < sum(strengths[1] > strengths[2] for _, strengths in deals) < 200


def test_an_ending_among_three_is_searched_as_the_rules_would_play_it():
    def best_for_each(state, order):
        if state.to_move is None:
            return state.view(0).won
        cards = sorted(state.legal_moves(), key=order)
        ends = (best_for_each(state.after(card), order) for card in cards)
        return max(ends, key=lambda won: worths(won)[state.to_move])

    def worths(won):
        return [-abs(tricks - 3) for tricks in won]

    for seed in range(20):
        state = states(seed, players=3, cards=7)[-9]
        bits = Bits(Count(state.view(0), 0))
        hands = [bits.mask(hand) for hand in state.hands]
        found = Ending(bits, worths).search(hands, state.view(0).won, state.to_move, [])
        assert found == best_for_each(state, bits.of.get)


STRONG = ["LJ SJ AS KS AH AD QC", "QS JS KH QH KD QD JC", "JH TH JD TD TC AC KC"]


@pytest.mark.parametrize("number", [5, 6], ids=["last round", "tie-break"])
def test_far_behind_in_a_deciding_round_it_makes_the_only_bid_that_can_win(number):
    state = replace(position(STRONG[:2], "TS", "+1"), points=(0, 12))
    early, late = ask(state), ask(replace(state, number=number))
    assert (early.move, late.move) == ("+6", "+7x2")
    assert late.values == early.values


@pytest.mark.parametrize(
    ("hands", "bids"),
    [(["LJ AS KS QS AH AD AC", "SJ JS JH QH KD QD JC"], "+1"), (STRONG, "+1 +1")],
)
def test_in_the_lead_in_the_last_round_it_gives_up_points_for_safety(hands, bids, monkeypatch):
    monkeypatch.setattr(decide, "MOST_DEALS", 150)
    state = replace(position(hands, "TS", bids), points=(3, 0, 0)[: len(hands)])
    early, late = ask(state), ask(replace(state, number=5))
    assert late.values[late.move] < late.values[early.move]
    assert late.chances[late.move] > late.chances[early.move]


@pytest.mark.parametrize("players", [2, 4])
def test_thinking_that_is_dropped_changes_no_later_answer(players):
    state = states(0, players=players)[0]
    answer = ask(state)
    solutions._loaded.clear()
    for steps in (1, 5, 150):
        thinking = expert(state.view(state.to_move), 0)
        assert len([*islice(thinking, steps)]) == steps
        thinking.close()
    assert ask(state) == answer
