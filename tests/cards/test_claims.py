"""A claim must hold against every way that the others could play."""

import random
from collections import Counter

import pytest

from oneonta_tui.cards.claims import Claim, claim_of, next_card
from oneonta_tui.cards.game import Deal
from oneonta_tui.registry import GAMES
from tests.support.euchre import opening
from tests.support.wandering import random_deal


def endings(state, seat, claim):
    """The seat's tricks and the scores. Only in taking them all may the order be its own."""
    if state.to_move is None:
        return {(state.view(seat).won[seat], state.scored)}
    view = state.view(seat)
    is_planned = view.legal and claim is Claim.ALL and view.wants_every_trick
    moves = [next_card(view)] if is_planned else state.legal_moves()
    return {end for move in moves for end in endings(state.after(move), seat, claim)}


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        ("euchre", {}),
        ("euchre", {"teams": False, "deck": 32}),
        ("euchre", {"joker": True, "no_trump": "high_low", "all_pass": "stick", "players": 2}),
        ("euchre", {"joker": True, "no_trump": "high_low", "defend_alone": "always"}),
        ("euchre", {"going_under": True, "partners_best": True, "lone_euchre": 4}),
        ("oneonta", {"cards": 7}),
        ("oneonta", {"cards": 7, "exposed": True}),
        ("oneonta", {"cards": 7, "players": 2}),
        ("oneonta", {"cards": 7, "players": 3}),
    ],
)
def test_a_claim_is_true_however_the_rest_is_played(game, rules):
    seen = Counter()
    for seed in range(120):
        for state, _ in random_deal(GAMES[game], seed, **rules).steps():
            view = state.view(seat := state.chooser or 0)
            if len(view.hand) > 3 or not (claim := claim_of(view)):
                continue
            seen[claim] += 1
            ends, won = endings(state, seat, claim), view.won[seat]
            if claim is Claim.SETTLED:
                assert len({scored for _, scored in ends}) == 1
            else:
                more = len(view.hand) if claim is Claim.ALL else 0
                assert {tricks for tricks, _ in ends} == {won + more}
    assert seen.keys() == {*Claim}


def leading(hand):
    """Hearts are trump, and the 9 of them lies turned up. South is alone, and on lead."""
    rest = [card for card in opening().rules.pack if card not in (*hand.split(), "9H")]
    random.Random(0).shuffle(rest)
    hands = (tuple(hand.split()), *(tuple(rest[at : at + 5]) for at in (0, 5, 10)))
    state = GAMES["euchre"].start(opening().rules, 3, Deal(hands, "9H")).after("order alone")
    return state.after(state.legal_moves()[0]).view(0)


@pytest.mark.parametrize(
    ("hand", "claim"),
    [
        ("JH JD AH KH QH", Claim.ALL),
        ("JH JD AH KH AS", Claim.ALL),
        ("JH JD AH AS KS", None),
        ("JH JD AH KH KS", None),
        ("JD AH KH QH TH", None),
    ],
)
def test_five_sure_tricks(hand, claim):
    assert claim_of(leading(hand)) is claim
