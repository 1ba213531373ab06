import random
from hashlib import sha256

import pytest
from msgspec.structs import replace

from oneonta_tui.bots.bot import BEGINNER, EXPERT, INTERMEDIATE, LEVELS, finish
from oneonta_tui.cards.game import Deal
from oneonta_tui.games.oneonta import GAME as ONEONTA
from oneonta_tui.games.oneonta.bots import BOTS
from oneonta_tui.games.oneonta.bots.multiplayer import decide
from oneonta_tui.games.oneonta.rules.options import OneontaRules
from oneonta_tui.games.oneonta.rules.state import start
from oneonta_tui.play.match import Scorecard, play_game, play_match
from tests.cards.playing import all_rules, positions

SETTINGS = [rules for rules in all_rules(ONEONTA) if rules.rounds == 1]


@pytest.fixture
def few_deals(monkeypatch):
    monkeypatch.setattr(decide, "MOST_DEALS", 3)


def decisions(rules, seed):
    states = (log.state for log in positions(ONEONTA, rules, seed, most_deals=1))
    return [state for state in states if state.chooser is not None]


def ask(level, state, seed=0):
    return finish(BOTS[level](state.view(state.chooser), seed))


@pytest.mark.parametrize("level", [BEGINNER, EXPERT])
def test_it_is_legal_in_every_setting_whatever_the_order_of_the_cards(level, few_deals):
    for seed, rules in enumerate(SETTINGS):
        states = decisions(rules, seed)
        if level == EXPERT:  # The solver's own tests cover its slow bids.
            states = states[max(seed % 5, 3 * rules.solitaire) :: 7]
        for state in states:
            decision = ask(level, state)
            assert decision.move in state.legal_moves()
            turned_round = replace(state, hands=tuple(hand[::-1] for hand in state.hands))
            assert ask(level, turned_round) == decision


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("players", [1, 2, 4])
def test_hidden_cards_make_no_difference(level, players, few_deals):
    rules, luck = OneontaRules(players=players, cards=8), random.Random(players)
    changed = 0
    for state in decisions(rules, seed=3):
        view = state.view(state.chooser)
        seen = {view.turned, *view.hand}
        seen.update(card for seat in range(rules.seats) for card in view.played_by(seat))
        unseen = [card for card in rules.pack if card not in seen]
        luck.shuffle(unseen)
        hands = tuple(
            hand if holder == view.seat else tuple(unseen.pop() for _ in hand)
            for holder, hand in enumerate(state.hands)
        )
        changed += hands != state.hands
        assert ask(level, replace(state, hands=hands)) == ask(level, state)
    assert changed


@pytest.mark.parametrize(
    ("level", "tables", "signature"),
    [
        (BEGINNER, [1, 2, 4], "453360b620e8"),
        (INTERMEDIATE, [1, 2, 4], "51a853f88eef"),
        (EXPERT, [1, 2, 3], "702821f297db"),
    ],
)
def test_a_seed_gives_the_same_moves_on_every_python(level, tables, signature, monkeypatch):
    monkeypatch.setattr(decide, "MOST_DEALS", 20)
    moves = []
    for players in tables:
        rules = OneontaRules(players=players, cards=7, rounds=2 if players < 3 else 1)
        log = play_game(ONEONTA, rules, 5, [BOTS[level]] * players)
        moves += [move for logged in log.deals for move in logged.moves]
    assert sha256(" ".join(moves).encode()).hexdigest()[:12] == signature


@pytest.mark.slow
@pytest.mark.parametrize("levels", [(INTERMEDIATE, BEGINNER), (EXPERT, INTERMEDIATE)])
def test_each_level_beats_the_one_below(levels):
    scorecard = Scorecard(2)
    bots = [BOTS[level] for level in levels]
    for played in play_match(ONEONTA, OneontaRules(players=2, cards=10), 2, bots, games=16):
        scorecard.add(played)
    assert scorecard.lead(0).interval[0] > 0


@pytest.mark.parametrize(
    ("hand", "moves", "mistake"),
    [
        pytest.param("LJ KS QS JS AH TD TC", "", "+2", id="overlooks its small trumps"),
        pytest.param("KS QS JS TH JD TD TC", "", "-2", id="bids a null with long trumps"),
        pytest.param("LJ KS QS JS AD TD TC", "+2 JH", "LJ", id="wastes its best trump"),
        pytest.param("KS QS JS TH KD JD TD", "-2 JH TH QD", "TD", id="ducks too low"),
    ],
)
def test_the_beginner_makes_a_learners_mistake(hand, moves, mistake):
    hands = tuple(tuple(cards.split()) for cards in (hand, "JH QD KH QH AC KC QC"))
    state = start(OneontaRules(cards=7), 0, Deal(hands, "TS"))
    for move in moves.split():
        state = state.after(move)
    assert ask(BEGINNER, state).move == mistake
