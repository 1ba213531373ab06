import random
from hashlib import sha256
from itertools import zip_longest

import pytest
from msgspec.structs import replace

from oneonta_tui.bots.bot import BEGINNER, EXPERT, INTERMEDIATE, finish
from oneonta_tui.bots.characters import BOLD, CAREFUL, STEADY
from oneonta_tui.cards.options import options_of
from oneonta_tui.games.euchre import GAME as EUCHRE
from oneonta_tui.games.euchre.bots import BOTS
from oneonta_tui.games.euchre.bots.expert import cards, expert, throw_ins
from oneonta_tui.games.euchre.bots.expert.blunder_filter import decent_moves
from oneonta_tui.games.euchre.bots.expert.outcomes import Stakes
from oneonta_tui.games.euchre.bots.intermediate import club_move
from oneonta_tui.games.euchre.rules import moves
from oneonta_tui.games.euchre.rules.bidding import Phase
from tests.cards.playing import all_rules, deal
from tests.games.euchre.bots.blunders import blunders
from tests.games.euchre.bots.hands import (
    VARIED_RULES,
    by_rule_of_thumb,
    crafted,
    decisions,
    seeded_hand,
)

PASSES = "pass, pass, pass, pass"
FARMER = "9S TS 9H TH 9D"
LATE_FARMERS = {"farmers_hand": True, "throw_in": "after_trump"}


def decide(view, boldness=STEADY):
    return finish(expert(view, 0, boldness))


@pytest.fixture
def hasty(monkeypatch):
    """For what must hold however few the samples."""
    for size, plan in cards._PLANS.items():
        monkeypatch.setitem(cards._PLANS, size, replace(plan, draws=5, playouts=3, solves=1))
    monkeypatch.setattr(cards, "_MOST_BATCHES", 1)
    monkeypatch.setattr(throw_ins, "_DEALS", 4)


@pytest.mark.slow
def test_every_legal_move_is_priced_under_every_option(hasty):
    luck, phases = random.Random(1), set()
    settings = luck.sample(all_rules(EUCHRE), 70)
    for name, option in options_of(EUCHRE.rules_type).items():
        met = {getattr(rules, name) for rules in settings}
        assert option.is_optional or met == set(option.values[:10])
    for number, rules in enumerate(settings):
        state = EUCHRE.start(rules, number % 4, deal(1, number, rules, number % 4))
        state = replace(state, points=seeded_hand(rules, number).points)
        while state.to_move is not None:
            view = state.view(state.to_move)
            decision = decide(view, number % 3 - 1)
            assert decision.move in view.legal
            assert decision.values.keys() == decision.chances.keys() == set(view.legal)
            assert all(abs(value) <= 4 + 1e-9 for value in decision.values.values())
            assert all(0 <= chance <= 1 + 1e-9 for chance in decision.chances.values())
            assert not blunders(view, decision.move) or decision.move not in decent_moves(view)
            phases.add(view.phase)
            state = state.after(luck.choice([decision.move, luck.choice(view.legal)]))
    assert phases == set(Phase) - {Phase.OVER, Phase.NAME, Phase.GIVE, Phase.DEFEND}


@pytest.mark.slow
def test_no_move_that_it_would_consider_is_a_blunder():
    luck = random.Random(2)
    for number in range(150):
        for state, _ in decisions(by_rule_of_thumb, seeded_hand(luck.choice(VARIED_RULES), number)):
            view = state.view(state.to_move)
            assert not any(blunders(view, move) for move in decent_moves(view)), view


@pytest.mark.slow
def test_neither_hidden_cards_nor_the_order_of_the_hand_matter(hasty):
    luck, changed = random.Random(3), 0
    for seed in range(10):
        for state, _ in decisions(by_rule_of_thumb, seeded_hand(VARIED_RULES[seed % 5], seed)):
            seat, view = state.to_move, state.view(state.to_move)
            played = (card for other in range(4) for card in view.played_by(other))
            seen = {*view.hand, *played, view.discard, None if view.picked_up else view.turned}
            hidden = [card for card in state.rules.pack if card not in seen]
            luck.shuffle(hidden)
            hands = tuple(
                tuple(luck.sample(hand, len(hand)) if at == seat else (hidden.pop() for _ in hand))
                for at, hand in enumerate(state.hands)
            )
            discard = state.discard and (view.discard or hidden.pop())
            assert decide(replace(state, hands=hands, discard=discard).view(seat)) == decide(view)
            changed += set(hands[seat - 1]) != set(state.hands[seat - 1])
    assert changed > 150


def test_thoughts_can_be_interleaved_and_dropped():
    views = [crafted("JS KS AH 9D TC / / /", "AD", f"{PASSES}, call {suit}") for suit in "SC"]
    alone, together = [decide(view) for view in views], {}

    def thinking(at):
        together[at] = yield from expert(views[at], 0)

    dropped = expert(views[0], 0)
    for _ in range(10):
        next(dropped)
    assert sum(1 for _ in zip_longest(thinking(0), thinking(1))) > 20
    assert [together[0], together[1]] == alone


def test_equal_cards_have_equal_values():
    values = decide(crafted("JS JC AH KH 9D / / /", "AD", f"{PASSES}, call S")).values
    assert values["JS"] == values["JC"] != values["AH"] == values["KH"]


def test_sampled_values_come_with_the_errors_of_their_gaps():
    card = decide(crafted("JS KS AH 9D TC / / /", "AD", f"{PASSES}, call S"))
    discard = decide(crafted("/ / / JD AS KC QC TD", "9H", "order"))
    throw_in = decide(crafted(f"{FARMER} / / /", "AD", farmers_hand=True))
    for decision in (card, discard, throw_in):
        assert decision.errors.keys() == decision.values.keys()
        assert decision.errors[decision.move] == 0 < max(decision.errors.values()) < 0.5


def test_suits_that_are_alike_have_equal_values():
    values = decide(crafted("AS KS AC KC 9H / / /", "AD", PASSES)).values
    assert values["call S"] == values["call C"] != values["call H"]


def test_a_sure_lone_march_is_worth_four():
    decision = decide(crafted("JH JD AH KH QH / / /", "9H"))
    assert decision.move == "order alone"
    assert decision.values["order alone"] == 4
    assert decision.values["order"] == pytest.approx(2, abs=0.1)
    assert decision.chances["order"] > 0.99


def test_values_are_exact_once_the_points_are_certain():
    hands = "9H TH QH 9D TD / JS JC AS KS QS / 9C TC QC KC AC / 9S TS JH QD KD"
    made = f"{PASSES}, call S, 9H, JS, 9C, JH, JC, TC, 9S, TH"
    assert not decide(crafted(hands, "AD", made)).exact
    made += ", AS, QC, TS, QH"
    decision = decide(crafted(hands, "AD", made))
    assert (decision.exact, decision.values) == (True, {"KS": 2, "QS": 2})
    assert decision.chances == {"KS": 0, "QS": 0}


def test_a_lone_maker_who_needs_five_is_euchred_by_one_trick():
    hands = "9H JS JC AS 9D / AH TD QC KC 9S / / TH"
    made = f"{PASSES}, call S alone, 9H, AH, TH"
    decision = decide(crafted(hands, "AD", made, alone_needs=5))
    assert (decision.exact, set(decision.values.values())) == (True, {2})


@pytest.mark.parametrize("target", [10, 10_000])
def test_with_one_point_to_go_it_plays_for_the_game(target):
    """A call made half the time loses points, yet is better than leaving the game to the dealer."""
    hand = "/ / KH QH TH 9S 9C /", "9H", "pass, pass"
    assert decide(crafted(*hand, target=target)).move == "pass"
    decision = decide(crafted(*hand, points=(target - 1,) * 4, target=target))
    assert decision.move == "order"
    assert decision.values["order"] < decision.values["pass"]


@pytest.mark.parametrize("teams", [True, False])
def test_more_points_never_lower_the_chance_of_winning(teams):
    for ours, theirs in [(0, 0), (0, 49), (49, 0), (45, 47), (49, 49), (30, 38)]:
        points = (ours, theirs, ours if teams else 3, theirs)
        stakes = Stakes(crafted("/ / /", "9H", points=points, teams=teams, target=50))
        endings = [stakes.played(0, False, 0), stakes.passed_out(), stakes.played(0, False, 3)]
        euchred, nothing, made = (ending.utility for ending in endings)
        assert euchred < nothing < made < stakes.played(0, False, 5).utility


def test_it_throws_in_a_poor_hand_unless_its_partner_has_called():
    assert decide(crafted(f"{FARMER} / / /", "AD", farmers_hand=True)).move == "throw in"
    late = crafted(f"/ {FARMER} / /", "JD", "pass, pass, pass, order", **LATE_FARMERS)
    assert decide(late).move == "keep"


@pytest.mark.slow
def test_bolder_experts_call_and_go_alone_more():
    starts = [seeded_hand(VARIED_RULES[0], seed) for seed in range(1200)]
    views = [start.after("pass").view((start.dealer + 2) % 4) for start in starts]
    views = [view for view in views if club_move(view, BOLD) != moves.PASS]
    bids = [[decide(view, style).move for view in views] for style in (CAREFUL, STEADY, BOLD)]
    passes = [said.count(moves.PASS) for said in bids]
    loners = [sum(map(moves.is_alone, said)) for said in bids]
    assert passes[0] > passes[1] > passes[2]
    assert loners[0] < loners[2]


THROW_INS = [
    (f"{FARMER} / / /", "", {"farmers_hand": True}),
    (f"/ {FARMER} / /", "pass, pass, pass, order", LATE_FARMERS),
]
# A new signature means that a level plays differently: measure it with bench/euchre_strength.py.
SIGNATURES = {BEGINNER: "62e73bc73154", INTERMEDIATE: "8fc30cf9ec55", EXPERT: "bbfa1dd22293"}


@pytest.mark.parametrize("level", SIGNATURES)
def test_each_level_plays_as_it_did_when_it_was_measured(level):
    made = []
    for number in range(5 if level == EXPERT else 100):
        rules = VARIED_RULES[number % len(VARIED_RULES)]
        state = EUCHRE.start(rules, number % 4, deal(1, number, rules, number % 4))
        while state.to_move is not None:
            move, *others = state.legal_moves()
            if others:
                made.append(decision := finish(BOTS[level](state.view(state.to_move), number)))
                move = decision.move
            state = state.after(move)
    for hands, bids, chosen in THROW_INS:
        made.append(finish(BOTS[level](crafted(hands, "JD", bids, **chosen), 0)))
    # The expert's values are in it to the last bit, which every Python must agree on.
    assert sha256(repr(made).encode()).hexdigest()[:12] == SIGNATURES[level]
