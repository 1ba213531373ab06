import random
from collections import Counter
from functools import cache
from itertools import combinations
from math import log

import pytest

from oneonta_tui.bots.bot import finish
from oneonta_tui.cards.game import Deal
from oneonta_tui.cards.tricks import Play, without
from oneonta_tui.games.euchre.bots.bits import BIT, CARD, RIGHT, bits_of, mask
from oneonta_tui.games.euchre.bots.expert.evidence import Evidence
from oneonta_tui.games.euchre.bots.expert.network import softmax
from oneonta_tui.games.euchre.bots.expert.sampling import Sampler, share_out
from oneonta_tui.games.euchre.bots.expert.solver import Solver
from oneonta_tui.games.euchre.bots.view_to_bits import state_of
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.rules.scoring import makers_tricks
from oneonta_tui.games.euchre.rules.state import start
from tests.games.euchre.bots.hands import VARIED_RULES, crafted, seeded_hand

PASSES = "pass, pass, pass, pass"


def random_play(rules, seed):
    """Each position of the card play, in a hand where every move is drawn by lot."""
    luck, state = random.Random(seed), seeded_hand(rules, seed)
    while state.to_move is not None:
        if state.phase is Phase.PLAY:
            yield state
        state = state.after(luck.choice(state.legal_moves()))


def minimax(state):
    """The makers' tricks, by trying every card with the rules' own ranking."""
    ranking, rules = state.ranking, state.rules
    makers = [seat for seat in range(4) if rules.side(seat) == rules.side(state.maker)]

    @cache
    def best(hands, turn, trick):
        if len(trick) == 4 - state.alone:
            winner = ranking.winning(trick).seat
            return (winner in makers) + (best(hands, winner, ()) if hands[winner] else 0)
        if turn in state.seats_out:
            return best(hands, (turn + 1) % 4, trick)
        return (max if turn in makers else min)(
            best(without(hands, turn, card), (turn + 1) % 4, (*trick, Play(turn, card)))
            for card in ranking.playable(hands[turn], trick)
        )

    won = makers_tricks(rules, state.maker, state.view(0).won)
    return won if state.to_move is None else won + best(state.hands, state.to_move, state.trick)


@pytest.mark.slow
@pytest.mark.parametrize("rules", VARIED_RULES[1:4])
def test_the_solver_agrees_with_plain_minimax(rules):
    answers = Counter()
    for seed in range(24):
        for state in list(random_play(rules, seed))[6 if seed else 3 :]:
            bit, trump = BIT[state.ranking.trump], state.ranking.trump
            trick = {play.seat: bit[play.card] for play in state.trick}
            table = state_of(state.view(state.to_move))
            solver = Solver(table, tuple(trick.get(seat, 0) for seat in range(4)))
            hands = [mask(hand, trump) for hand in state.hands]
            if state.alone:
                hands[state.seats_out[0]] = 0
            for card in state.legal_moves():
                tricks = minimax(state.after(card))
                answers[tricks] += 1
                assert solver.reaches(hands, bit[card], tricks)
                assert not solver.reaches(hands, bit[card], tricks + 1)
    assert len(answers) >= 4


@pytest.mark.parametrize("rules", VARIED_RULES)
def test_every_sample_could_be_the_deal(rules):
    for state in (state for seed in range(8) for state in random_play(rules, seed)):
        view, trump = state.view(state.to_move), state.ranking.trump
        tricks = [*(trick.plays for trick in view.tricks), view.trick]
        for *hands, discard in finish(Sampler(view, state_of(view), 0).draw(6)):
            held = [[CARD[trump][bit] for bit in bits_of(hand)] for hand in hands]
            assert tuple(map(len, held)) == view.hand_sizes
            assert set(held[view.seat]) == set(view.hand)
            assert bool(discard) == view.picked_up
            dealt = [[*cards, *view.played_by(seat)] for seat, cards in enumerate(held)]
            if discard:
                assert view.discard in (None, CARD[trump][discard])
                dealt[view.dealer].append(CARD[trump][discard])
                dealt[view.dealer].remove(view.turned)
            cards = {view.turned, *(card for hand in dealt for card in hand)}
            assert len(cards) == 21 and cards <= set(rules.pack)
            # The rules refuse a replay that revokes, or calls a suit that it may not.
            replay = start(rules, view.dealer, Deal(tuple(map(tuple, dealt)), view.turned))
            made = [said.move for said in view.bids]
            made += [f"discard {CARD[trump][discard]}"] if discard else []
            for move in made + [play.card for plays in tricks for play in plays]:
                replay = replay.after(move)


def test_samples_follow_the_exact_odds():
    view = crafted(
        "AH KH JS 9D 9C / 9H TS QS TD TC / TH QH 9S JD QC / JH AS KS QD KC",
        "AD",
        f"{PASSES}, call S, AH, 9H, TH, JH, JS, TS, 9S, KS, KH, QS, QH, AS, QD, 9D, TD, JD, KC",
    )
    table, evidence = state_of(view), Evidence(view)
    layouts = {(table.hands[0],): 1.0}
    for seat in (1, 2, 3):
        layouts = {
            (*hands, sum(cards)): weight * evidence.likelihood(seat, sum(cards), 0)
            for hands, weight in layouts.items()
            for cards in combinations(
                bits_of(table.live & ~sum(hands) & ~table.lacks[seat]), view.hand_sizes[seat]
            )
        }
    drawn = finish(Sampler(view, table, 1).draw(6000))
    for seat in (1, 2, 3):
        for card in bits_of(table.live):
            exact, sampled = (
                sum(w for hands, w in weights.items() if hands[seat] & card) / sum(weights.values())
                for weights in (layouts, drawn)
            )
            assert sampled == pytest.approx(exact, abs=0.03)


def test_a_seat_that_strays_once_is_expected_to_stray_again():
    hand = "JS JC AS KS AH"  # A club player goes alone, and draws trumps.

    def weight(bid, lead):
        view = crafted(f"{hand} / / /", "AD", f"{PASSES}, {bid}, {lead}")
        return Evidence(view).likelihood(0, mask({*hand.split()} - {lead}, "S"), 0)

    assert weight("call S alone", "JS") > 10 * weight("call S", "JS") > 0
    after_usual_bid, after_odd_bid = (
        weight(bid, "AH") / weight(bid, "JS") for bid in ("call S alone", "call S")
    )
    assert 0 < 1.5 * after_usual_bid < after_odd_bid < 1


def test_a_lone_maker_is_given_the_right_bower():
    view = crafted("9H TH 9D TD 9C / / /", "AD", f"{PASSES}, pass, call S alone")
    shares = dict(share_out(finish(Sampler(view, state_of(view), 0).draw(600)), 100))
    assert sum(shares.values()) == 100
    assert sum(n for layout, n in shares.items() if layout[1] & RIGHT) > 60


def test_a_throw_in_that_was_not_made_tells_nothing():
    views = [
        crafted("JS JC AS KH QH / KS / QS / JD", "9S", "order, discard 9S", **chosen)
        for chosen in ({}, {"farmers_hand": True, "ace_no_face": "any_aces"})
    ]
    plain, with_throw_ins = (finish(Sampler(v, state_of(v), 0).draw(50)) for v in views)
    assert plain == with_throw_ins


def test_softmax_is_close_to_the_real_one():
    assert softmax([0.0, log(3), -40.0]) == pytest.approx([0.25, 0.75, 0], abs=1e-5)
