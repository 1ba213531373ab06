import random
from collections import Counter
from itertools import islice, permutations, product

import pytest
from msgspec.structs import replace

from harness.plain_solver import plain_solve
from oneonta_tui.bots.bot import finish
from oneonta_tui.cards.deck import JOKERS
from oneonta_tui.cards.game import Deal
from oneonta_tui.games.oneonta import GAME as ONEONTA
from oneonta_tui.games.oneonta.bots.solitaire import solve
from oneonta_tui.games.oneonta.bots.solitaire.exposed import _plans
from oneonta_tui.games.oneonta.rules.bids import all_bids

settings = pytest.mark.parametrize(
    ("cards", "exposed", "no_trump"), list(product(range(7, 11), (False, True), (False, True)))
)


def dealt(luck, cards, exposed, no_trump):
    rules = ONEONTA.make_rules({"cards": cards, "exposed": exposed})
    turned = luck.choice([card for card in rules.pack if (card in JOKERS) == no_trump])
    rest = luck.sample([card for card in rules.pack if card != turned], 2 * cards)
    return ONEONTA.start(rules, 0, Deal((tuple(rest[:cards]), tuple(rest[cards:])), turned))


def random_round(luck, state):
    """Every state before the end. Half of the bids are sensible, so that the play matters."""
    yield state
    sensible = luck.random() < 0.5
    state = state.after(answer(state).move if sensible else luck.choice(state.legal_moves()))
    while state.to_move is not None:
        yield state
        state = state.after(luck.choice(state.legal_moves()))


def position(hand, dummy, turned, moves="", **rules):
    hands = (tuple(hand.split()), tuple(dummy.split()))
    rules = ONEONTA.make_rules({"cards": len(hands[0]), **rules})
    state = ONEONTA.start(rules, 0, Deal(hands, turned))
    for move in moves.split():
        state = state.after(move)
    return state


def answer(state):
    return finish(solve(state.view(0)))


def check_against_plain(view):
    decision, expected = finish(solve(view)), plain_solve(view)
    assert decision.values == {move: points for move, (points, _) in expected.items()}
    assert decision.chances == {move: chance for move, (_, chance) in expected.items()}
    assert expected[decision.move] == max(expected.values())
    assert decision.exact


@settings
def test_play_agrees_with_the_plain_solver(cards, exposed, no_trump):
    luck = random.Random(f"{cards} {exposed} {no_trump}")
    checked = 0
    for _ in range(3):
        for state in random_round(luck, dealt(luck, cards, exposed, no_trump)):
            if state.chooser == 0 and len(state.hands[0]) <= (5 if exposed or cards > 8 else 4):
                check_against_plain(state.view(0))
                checked += 1
    assert checked >= 12


@settings
def test_bids_agree_with_the_plain_solver(cards, exposed, no_trump):
    """A whole hand takes the plain solver minutes, so the bid is made a few tricks from the end."""
    luck = random.Random(f"bid {cards} {exposed} {no_trump}")
    left = 3 if cards < 10 else 4
    for _ in range(2):
        states = random_round(luck, dealt(luck, cards, exposed, no_trump))
        view = next(state for state in states if len(state.hands[0]) == left).view(0)
        legal = tuple(all_bids(cards, doubling=True))
        check_against_plain(replace(view, bids=(None,), hands=(view.hand, None), legal=legal))


def test_a_plan_is_kept_just_if_some_order_of_the_suits_plays_it():
    def playable(left):
        spare = 0
        for held, leads in left:
            if held > spare:
                return False
            spare += leads - held
        return True

    luck = random.Random(1)
    for _ in range(150):
        state = dealt(luck, luck.randint(7, 10), exposed=True, no_trump=luck.random() < 0.5)
        mine, theirs = (Counter(map(state.ranking.suit, hand)) for hand in state.hands)
        lengths = [(mine[suit], theirs[suit]) for suit in mine + theirs]
        expected = []
        for plan in product(*(range(min(pair) + 1) for pair in lengths)):
            left = [(m - n, t - n) for (m, t), n in zip(lengths, plan, strict=True)]
            if any(map(playable, permutations(left))):
                expected.append(plan)
        assert _plans(*zip(*lengths, strict=True)) == expected


@settings
def test_hidden_cards_and_the_order_of_the_hands_change_nothing(cards, exposed, no_trump):
    luck = random.Random(f"hidden {cards} {exposed} {no_trump}")
    for state in random_round(luck, dealt(luck, cards, exposed, no_trump)):
        if state.chooser is None:
            continue
        view = state.view(0)
        seen = {state.turned, *view.hand, *view.played_by(0), *view.played_by(1)}
        possible = view.hands[1] or [card for card in state.rules.pack if card not in seen]
        hand = luck.sample(view.hand, len(view.hand))
        dummy = luck.sample(possible, len(state.hands[1]))
        assert answer(replace(state, hands=(tuple(hand), tuple(dummy)))) == answer(state)


def test_solves_may_be_interleaved_and_dropped():
    luck = random.Random(2)
    states = [
        state
        for exposed in (False, True)
        for state in islice(random_round(luck, dealt(luck, 9, exposed, no_trump=False)), 5)
        if state.chooser == 0
    ]
    alone = dict(enumerate(map(answer, states)))
    running = {number: solve(state.view(0)) for number, state in enumerate(states)}
    together, pauses = {}, 0
    while running:
        number = luck.choice(list(running))
        dropped = solve(luck.choice(states).view(0))
        list(islice(dropped, luck.randint(1, 3)))
        dropped.close()
        try:
            next(running[number])
            pauses += 1
        except StopIteration as done:
            together[number] = done.value
            del running[number]
    assert together == alone
    assert pauses > 5 * len(states)


TOP_TRUMPS = ("LJ SJ AS KS QS JS AH", "TC JC QC KC AC TD JD", "TS")
NO_HOPE = ("TH JH QH TD JD TC JC", "KH AH AS KS QS JS LJ", "TS")


@pytest.mark.parametrize(
    ("state", "move"),
    [
        pytest.param(position(*TOP_TRUMPS, "+7 TC"), "JS", id="the lowest winner"),
        pytest.param(position(*NO_HOPE, "+1 KH"), "TH", id="the lowest loser"),
        pytest.param(position(*NO_HOPE, "-7 KH"), "QH", id="the highest in a null"),
        pytest.param(position(*TOP_TRUMPS, "+1 TC JS JC AH QC"), "LJ", id="the highest once made"),
    ],
)
def test_equal_cards_are_chosen_as_a_person_would(state, move):
    decision = answer(state)
    assert decision.move == move
    assert list(decision.values.values()).count(decision.values[move]) > 1


def test_of_equal_scores_the_safer_card_comes_before_the_lower():
    hands = "AD TD JC QD AC JH KS JD SJ QC", "QS QH KH TS KC TH JS LJ KD AH"
    decision = answer(position(*hands, "AS", "+3 QS KS QH JH KH TD TS SJ KC"))
    assert decision.values == {"JC": 2.6, "QC": 2.6, "AC": 2.6}
    assert decision.chances == {"JC": 29 / 30, "QC": 29 / 30, "AC": 1}
    assert decision.move == "AC"


def test_views_that_have_no_solitaire_choice_are_refused():
    for view in position(*NO_HOPE, "+1").view(0), position(*NO_HOPE, players=2).view(1):
        with pytest.raises(ValueError, match="solitaire view with a move"):
            finish(solve(view))
