import random

import pytest
from msgspec.structs import replace

from oneonta_tui.bots.bot import BEGINNER, INTERMEDIATE, finish
from oneonta_tui.bots.characters import BOLD, CAREFUL, STEADY
from oneonta_tui.games.euchre import GAME as EUCHRE
from oneonta_tui.games.euchre.bots import BOTS
from oneonta_tui.games.euchre.rules import moves
from oneonta_tui.games.euchre.rules.bidding import Phase
from tests.cards.playing import all_rules
from tests.games.euchre.bots.hands import VARIED_RULES, crafted, decisions, seeded_hand

pytestmark = pytest.mark.usefixtures("few_endings")
each_level = pytest.mark.parametrize("level", [BEGINNER, INTERMEDIATE])


def move_of(level, view, boldness=STEADY):
    return finish(BOTS[level](view, 0, boldness)).move


@pytest.mark.slow
@each_level
def test_every_move_is_legal_under_every_option(level):
    phases = set()
    for seed, rules in enumerate(rules for rules in all_rules(EUCHRE) if rules.target == 5):
        for state, move in decisions(BOTS[level], seeded_hand(rules, seed), seed % 3 - 1):
            assert move in state.legal_moves()
            phases.add(state.phase)
    assert phases == set(Phase) - {Phase.OVER, Phase.NAME, Phase.GIVE, Phase.DEFEND}


@each_level
def test_neither_hidden_cards_nor_the_order_of_the_hand_matter(level):
    luck = random.Random(1)
    for seed in range(60):
        for state, move in decisions(BOTS[level], seeded_hand(VARIED_RULES[seed % 5], seed)):
            seat = state.to_move
            hidden = [card for at, hand in enumerate(state.hands) if at != seat for card in hand]
            luck.shuffle(hidden)
            hands = tuple(
                tuple(luck.sample(hand, len(hand)) if at == seat else (hidden.pop() for _ in hand))
                for at, hand in enumerate(state.hands)
            )
            assert move_of(level, replace(state, hands=hands).view(seat)) == move


@each_level
def test_bolder_players_call_and_go_alone_more(level):
    starts = [seeded_hand(VARIED_RULES[0], seed) for seed in range(1000)]
    views = [start.after("pass").view((start.dealer + 2) % 4) for start in starts]
    bids = [[move_of(level, view, style) for view in views] for style in (CAREFUL, STEADY, BOLD)]
    passes = [said.count(moves.PASS) for said in bids]
    loners = [sum(map(moves.is_alone, said)) for said in bids]
    assert passes[0] > passes[1] > passes[2]
    assert loners[0] < loners[1] < loners[2]


@pytest.mark.parametrize("rules", VARIED_RULES[:4])
def test_the_intermediate_beats_the_beginner(rules):
    margin = 0
    for seed in range(200):
        for side in (0, 1):
            state = seeded_hand(rules, seed)
            while (seat := state.to_move) is not None:
                level = INTERMEDIATE if seat % 2 == side else BEGINNER
                state = state.after(move_of(level, state.view(seat)))
            margin += state.view(side).margin + state.view(side + 2).margin
    assert margin > 0


PASSES = "pass, pass, pass, pass"
FARMER = "9S TS 9H TH 9D / / /"
CLUB_HABITS = {
    "calls next on little": (crafted("KD QD AS 9C TC / / /", "9H", PASSES), "call D"),
    "does not cross on as little": (crafted("KC QC AS 9D TH / / /", "9H", PASSES), "pass"),
    "orders up a nine": (crafted("AH KH QH AS AC / / /", "9H", points=(8, 0, 8, 0)), "order"),
    "but not the right bower": (crafted("AH KH QH AS AC / / /", "JH", points=(8, 0, 8, 0)), "pass"),
    "discards for a void": (crafted("/ / / JH AH 9S TS QC", "9H", "order"), "discard QC"),
    "leads trump to its partner": (
        crafted("JC 9S AH 9D TD / / /", "AD", f"{PASSES}, pass, pass, call S"),
        "JC",
    ),
    "plays third hand high": (
        crafted("9H / TH / AH QH 9C TC 9D /", "AD", f"{PASSES}, call S, 9H, TH"),
        "AH",
    ),
    "keeps a king's guard": (
        crafted("JS / KH 9H QC TC 9C / /", "AD", f"{PASSES}, call S, JS"),
        "9C",
    ),
    "saves its only ace against a loner": (
        crafted("AH 9D 9C TC QC / / /", "AD", f"{PASSES}, pass, call S alone"),
        "9C",
    ),
    "throws in a farmer's hand": (crafted(FARMER, "AD", farmers_hand=True), "throw in"),
    "keeps it once its partner has called": (
        crafted(FARMER, "AD", "pass, pass, order", farmers_hand=True, throw_in="after_trump"),
        "keep",
    ),
}


@pytest.mark.parametrize("habit", CLUB_HABITS)
def test_the_intermediate(habit):
    view, move = CLUB_HABITS[habit]
    assert move_of(INTERMEDIATE, view) == move


@pytest.mark.parametrize("boldness", [-1, 0, 1])
def test_beginners_without_teams_pass_out_few_hands(boldness):
    rules, passed_out = EUCHRE.make_rules({"teams": False}), 0
    for seed in range(100):
        steps = decisions(BOTS[BEGINNER], seeded_hand(rules, seed), boldness)
        passed_out += all(move == "pass" for _, move in steps)
    assert passed_out < 25
