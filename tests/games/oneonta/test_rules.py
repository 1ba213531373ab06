import pytest

from oneonta_tui.cards.errors import RuleError
from oneonta_tui.games.oneonta import GAME as ONEONTA
from oneonta_tui.games.oneonta.rules.bids import Bid
from tests.cards.playing import all_rules, played_out


def test_deck_sizes_with_seven_cards_each():
    decks = [ONEONTA.make_rules({"players": players, "cards": 7}).pack for players in range(1, 8)]
    assert [len(deck) for deck in decks] == [22, 22, 22, 30, 38, 46, 50]


def test_a_deck_is_the_fewest_whole_ranks_that_leave_a_card_to_turn():
    for rules in all_rules(ONEONTA):
        size, needed = len(set(rules.pack)), rules.seats * rules.cards + 1
        assert needed <= size == len(rules.pack) <= 54
        assert size == 22 or size - 4 < needed


@pytest.mark.parametrize(("players", "most"), [(5, 10), (6, 8), (7, 7)])
def test_hands_are_as_large_as_the_deck_allows(players, most):
    assert ONEONTA.make_rules({"players": players, "cards": most}).cards == most
    assert ONEONTA.fit_rules({"players": players}).cards == min(most, 9)
    with pytest.raises(RuleError, match="cards"):
        ONEONTA.fit_rules({"players": players, "cards": most + 1})


def test_every_setting_plays_a_round_in_which_all_tricks_are_taken():
    settings = [rules for rules in all_rules(ONEONTA) if rules.rounds == 1]
    assert {rules.players for rules in settings} == set(range(1, 8))
    for seed, rules in enumerate(settings):
        view = played_out(ONEONTA, rules, seed, most_deals=1).state.view(0)
        assert sum(view.won) == rules.cards
        assert view.hand_sizes == (0,) * rules.seats


@pytest.mark.parametrize(
    ("bid", "tricks", "points"),
    [
        (Bid(4), 4, 4),
        (Bid(4), 6, 2),
        (Bid(1), 5, -3),
        (Bid(5), 3, -5),
        (Bid(-3), 0, 3),
        (Bid(-3), 1, -3),
        (Bid(9, doubled=True), 9, 18),
        (Bid(9, doubled=True), 8, -18),
        (Bid(-9, doubled=True), 0, 18),
        (Bid(0), 2, -2),
    ],
)
def test_score(bid, tricks, points):
    assert bid.score(tricks) == points
