import random

import pytest
from msgspec.structs import replace

from oneonta_tui.bots.bot import bot_for, finish
from oneonta_tui.cards.game import Deal
from oneonta_tui.games.oneonta import GAME as ONEONTA
from oneonta_tui.games.oneonta.rules.options import OneontaRules
from oneonta_tui.games.oneonta.rules.state import start
from oneonta_tui.play.dealing import deal

BOT = bot_for(ONEONTA, "intermediate")
TABLES = [{"exposed": True}, {"players": 2, "open_hands": True}] + [
    {"players": players} for players in range(1, 8)
]
SETTINGS = [
    OneontaRules(**table, cards=cards, doubling=doubling)
    for table in TABLES
    for cards in range(7, 11)
    for doubling in (True, False)
    if cards <= OneontaRules(**table).most_cards
]


def choice(view, seed=0):
    return finish(BOT(view, seed)).move


def states(rules, seed, is_random):
    """Every position of one round, the last included."""
    luck = random.Random(seed)
    dealer = seed % rules.players
    state = start(rules, dealer, deal(seed, 1, rules, dealer))
    while state.to_move is not None:
        yield state
        if state.chooser is None or is_random(state.chooser, luck):
            state = state.after(luck.choice(state.legal_moves()))
        else:
            state = state.after(choice(state.view(state.chooser), seed))
    yield state


def decisions(rules, seed):
    """Positions with a choice, reached by a mixture of good and wild moves."""
    mixed = states(rules, seed, lambda seat, luck: luck.random() < 0.6)
    return (state for state in mixed if state.chooser is not None)


@pytest.mark.slow
def test_it_is_legal_in_every_setting_whatever_the_order_of_the_cards():
    for seed, rules in enumerate(SETTINGS * 2):
        for state in decisions(rules, seed):
            move = choice(state.view(state.chooser))
            assert move in state.legal_moves()
            turned_round = replace(state, hands=tuple(hand[::-1] for hand in state.hands))
            assert choice(turned_round.view(state.chooser)) == move


@pytest.mark.parametrize("players", [1, 2, 4])
def test_hidden_cards_make_no_difference(players):
    rules = OneontaRules(players=players)
    changed = 0
    for seed in range(5):
        for state in decisions(rules, seed):
            seat, view = state.chooser, state.view(state.chooser)
            seen = {view.turned, *view.hand}
            seen.update(card for each in range(rules.seats) for card in view.played_by(each))
            unseen = [card for card in rules.pack if card not in seen]
            hands = tuple(
                hand if holder == seat else tuple(unseen.pop() for _ in hand)
                for holder, hand in enumerate(state.hands)
            )
            changed += hands != state.hands
            assert choice(replace(state, hands=hands).view(seat)) == choice(view)
    assert changed


def position(hands, turned, moves="", **options):
    """Seven cards each. Seat 0 deals, so with two players seat 1 bids first."""
    dealt = Deal(tuple(tuple(hand.split()) for hand in hands), turned)
    state = start(OneontaRules(cards=7, **options), 0, dealt)
    for move in moves.split():
        state = state.after(move)
    return state.view(state.chooser)


LOW = "TH JH TD JD TC JC QC"
HIGH = "LJ SJ AS KS QS JS AH"
MIXED = ["AH QH TH AD TD JC TC", "JH KH KD QD AC KC QC"]
TRUMPS = ["LJ JS AD QD TD JC TC", "JH KH KD JD AC KC QC"]


@pytest.mark.parametrize(
    ("view", "right"),
    [
        pytest.param(position([LOW, HIGH], "TS"), "-7x2", id="a hopeless hand bids a null"),
        pytest.param(position([LOW, HIGH], "TS", doubling=False), "-7", id="undoubled null"),
        pytest.param(position([HIGH, LOW], "TS"), "+7x2", id="a perfect hand doubles"),
        pytest.param(position(MIXED, "TS", "+3 JH"), "QH", id="wins as cheaply as it can"),
        pytest.param(position(MIXED, "TS", "-3 JH"), "TH", id="ducks for a null"),
        pytest.param(position(TRUMPS, "TS", "+4 JH"), "JS", id="trumps low"),
        pytest.param(position(TRUMPS, "TS", "+1 JH"), "AD", id="sheds when its bid is sure"),
        pytest.param(
            position(MIXED, "TS", "+3 -3 KH", players=2), "QH", id="ducks with its highest loser"
        ),
        pytest.param(
            position(MIXED, "TS", "-3 -3 TD QD KH", players=2), "QH", id="ducks when all are null"
        ),
        pytest.param(
            position(MIXED, "TS", "+6 +1 JH QH TH KH KD", players=2), "AD", id="spoils a bid"
        ),
        pytest.param(
            position(["LJ SJ AS AD TD AH AC", "JH TH QD JD TC JC QC"], "TS", "-7 +3", players=2),
            "TD",
            id="leads low to break a null",
        ),
        pytest.param(
            position(["SJ AD QD TD JC TC QC", "JH KH KD JD AC KC AH"], "LJ", "+4 JH"),
            "SJ",
            id="uses the lone joker at no trump",
        ),
    ],
)
def test_the_obvious_move(view, right):
    assert {choice(view, seed) for seed in range(4)} <= set(right.split())


def test_it_makes_an_exact_bid_against_an_exposed_dummy():
    for bid in (1, 2, 3):
        dealt = Deal(tuple(tuple(hand.split()) for hand in MIXED), "TS")
        state = start(OneontaRules(cards=7, exposed=True), 0, dealt).after(f"+{bid}")
        while state.to_move is not None:
            state = state.after(choice(state.view(0)))
        assert state.scored[0] == bid


def test_it_beats_random_play_by_five_points_a_round():
    rules, rounds = OneontaRules(players=2), 150
    ends = [[*states(rules, seed, lambda seat, _: seat == 1)][-1] for seed in range(rounds)]
    assert sum(end.scored[0] - end.scored[1] for end in ends) >= 5 * rounds


def at_a_table(hand, turned, players, moves=""):
    """Seat 0 holds the hand and bids first. The others get the rest of the pack in turn."""
    rules, mine = OneontaRules(players=players, cards=7, doubling=False), tuple(hand.split())
    rest = [card for card in rules.pack if card not in (*mine, turned)]
    others = [tuple(rest[seat :: players - 1][:7]) for seat in range(players - 1)]
    state = start(rules, players - 1, Deal((mine, *others), turned))
    for move in moves.split():
        state = state.after(move)
    return state.view(0)


@pytest.mark.parametrize(
    ("view", "right"),
    [
        pytest.param(
            at_a_table("LJ SJ AH KH TH AS AC", "JH", 3, "+7 +2 +1"),
            "LJ SJ AH KH",
            id="draws trumps before it cashes aces",
        ),
        pytest.param(
            at_a_table("8H 9H TH JH 8S 8D 8C", "AH", 4), "+1 +2", id="no null on long low trumps"
        ),
        pytest.param(
            at_a_table("TC JC KC AC TD JD AD", "JH", 3), "-7", id="a null with guarded aces"
        ),
        pytest.param(
            at_a_table("AS 8S LJ SJ KH 9D TC", "AH", 4, "+3 -7 +1 +1"),
            "8S 9D TC",
            id="gives no cover to a null",
        ),
    ],
)
def test_the_obvious_move_at_a_full_table(view, right):
    assert {choice(view, seed) for seed in range(4)} <= set(right.split())
