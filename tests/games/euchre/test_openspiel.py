"""Our Euchre against OpenSpiel's, which was written independently."""

import random
from collections import Counter
from itertools import product

import pytest

from harness.needs import require

require("openspiel")

import pyspiel

from harness.openspiel import Ismcts, duplicates, play_hand, shared_rules
from oneonta_tui.bots.bot import Decision
from oneonta_tui.cards.game import Deal
from oneonta_tui.games.euchre import GAME as EUCHRE
from oneonta_tui.play import dealing

STAGE = pyspiel.euchre.Phase


def card(action):
    """OpenSpiel writes the suit first."""
    return pyspiel.euchre.card_string(action)[::-1]


def dealt(stick, luck):
    game = pyspiel.load_game("euchre", {"allow_lone_defender": False, "stick_the_dealer": stick})
    theirs = game.new_initial_state()
    while theirs.is_chance_node():
        theirs.apply_action(luck.choice(theirs.legal_actions()))
    holders = theirs.card_holder()
    hands = tuple(tuple(card(n) for n in range(24) if holders[n] == seat) for seat in range(4))
    rules = EUCHRE.make_rules({"all_pass": "stick"} if stick else {})
    return theirs, EUCHRE.start(rules, theirs.dealer(), Deal(hands, card(theirs.upcard())))


def bid_text(theirs, action):
    word = theirs.action_to_string(action)
    return "pass" if word == "Pass" else "order" if theirs.num_passes() < 4 else f"call {word[0]}"


def assert_same_choice(theirs, ours, legal):
    assert ours.to_move == theirs.current_player()
    assert sorted(ours.legal_moves()) == sorted(legal)


def replay_bidding(theirs, ours, luck):
    passes = luck.randrange(9)  # Even odds would seldom reach the second round.
    while theirs.current_phase() == STAGE.BIDDING:
        bids = {bid_text(theirs, action): action for action in theirs.legal_actions()}
        calls = [bid for bid in bids if bid != "pass"]
        # First difference: they go alone in a later step, and we as part of the call.
        assert_same_choice(theirs, ours, [*bids, *(f"{call} alone" for call in calls)])
        bid = "pass" if "pass" in bids and theirs.num_passes() < passes else luck.choice(calls)
        theirs.apply_action(bids[bid])
        if bid != "pass":
            return replay_call(theirs, ours, bid, luck)
        ours = ours.after(bid)
    return ours


def replay_call(theirs, ours, bid, luck):
    before_discard = theirs.clone()
    if theirs.current_phase() == STAGE.DISCARD:
        theirs.apply_action(luck.choice(theirs.legal_actions()))
    assert (theirs.current_phase(), theirs.current_player()) == (STAGE.GO_ALONE, ours.to_move)
    theirs.apply_action(luck.choice(theirs.legal_actions()))
    ours = ours.after(f"{bid} alone" if theirs.declarer_go_alone() else bid)
    # Second difference: their dealer discards even when sitting out.
    if before_discard.current_phase() == STAGE.DISCARD and theirs.active_players()[theirs.dealer()]:
        # Third difference: only our dealer may discard the turned card.
        discards = [*before_discard.legal_actions(), theirs.upcard()]
        assert_same_choice(before_discard, ours, [f"discard {card(n)}" for n in discards])
        ours = ours.after(f"discard {card(theirs.discard())}")
    return ours


@pytest.mark.slow
@pytest.mark.parametrize("stick", [False, True])
def test_random_games_agree_on_legal_moves_tricks_and_points(stick):
    luck = random.Random(stick)
    seen = Counter()
    for _ in range(2000):
        theirs, ours = dealt(stick, luck)
        ours = replay_bidding(theirs, ours, luck)
        while not theirs.is_terminal():
            assert_same_choice(theirs, ours, map(card, theirs.legal_actions()))
            action = luck.choice(theirs.legal_actions())
            theirs.apply_action(action)
            ours = ours.after(card(action))
        assert ours.to_move is None
        assert [
            (trick.plays[0].seat, [play.card for play in trick.plays], trick.winner)
            for trick in ours.tricks
        ] == [
            (trick.leader(), [*map(card, trick.cards())], trick.winner())
            for trick in theirs.tricks()
            if trick.leader() >= 0  # A passed-out hand has five placeholders.
        ]
        # They take from the losers what they give to the winners.
        assert list(ours.scored) == [max(points, 0) for points in theirs.returns()]
        seen[f"makers {theirs.returns()[ours.maker]:+.0f}" if ours.tricks else "passed out"] += 1
        seen["dealer sits out"] += ours.dealer in ours.seats_out and len(ours.bids) < 4
        seen["eighth word"] += len(ours.bids) == 8
    expected = {
        "makers -2",
        "makers +1",
        "makers +2",
        "makers +4",
        "dealer sits out",
        "eighth word",
    }
    assert set(+seen) == expected | (set() if stick else {"passed out"})


def random_bot(view, seed):
    yield
    assert f"discard {view.turned}" not in view.legal
    return Decision(random.Random(f"{seed} {view.legal}").choice(view.legal))


def first_move_bot(view, seed):
    yield
    return Decision(view.legal[0])


def some_deal(seed, dealer=0):
    return dealing.deal(seed, 1, shared_rules(stick=True), dealer)


@pytest.mark.parametrize("stick", [False, True])
def test_the_bridge_seats_the_rival_anywhere_and_its_hands_replay(stick):
    seatings = product([random_bot, first_move_bot, Ismcts(8)], repeat=4)
    for seed, players in enumerate(seatings):
        deal, dealer = some_deal(seed), seed % 4
        played = play_hand(players, deal, dealer, seed, stick)
        state = EUCHRE.start(shared_rules(stick), dealer, deal)
        for move in played.moves:
            state = state.after(move)
        assert state == played.state and state.scored is not None


class Loner(Ismcts):
    def choose(self, state, seed):
        legal = state.legal_actions()
        return legal[0] if state.current_phase() == STAGE.GO_ALONE else legal[-1]


def test_our_dealer_hears_that_the_rival_goes_alone_before_its_discard_counts():
    def dealer(view, seed):
        yield
        return Decision(view.legal[view.alone])

    deal = some_deal(1)
    played = play_hand([dealer, Loner(), random_bot, random_bot], deal, 0, 1)
    assert played.moves[:2] == ("order alone", f"discard {deal.hands[0][1]}")


def test_our_dealer_makes_no_discard_when_the_rival_leaves_it_out():
    played = play_hand([random_bot, first_move_bot, Loner(), random_bot], some_deal(1), 0, 1)
    assert played.moves[:2] == ("pass", "order alone")
    assert len(played.moves) == 2 + 15


def test_the_luck_of_the_cards_cancels_and_thinking_wins():
    assert {each.margin for each in duplicates(random_bot, random_bot, 20, seed=1)} == {0}
    # No seed fixes the rival's moves, so the bar is far below its usual total.
    assert sum(each.margin for each in duplicates(Ismcts(50), random_bot, 40, seed=1)) > 15
