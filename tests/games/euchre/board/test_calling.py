"""Making trump, going alone and throwing in."""

import pytest

from oneonta_tui.ui.events import Mouse
from tests.support.euchre import (
    EAST,
    FARMERS_TABLE,
    HANDS,
    NORTH,
    SOUTH,
    WEST,
    EuchreTable,
    turned_round,
)

# With South dealing, the last word of each round is South's, and West leads.
FIRST_ROUND, SECOND_ROUND = ["pass"] * 3, ["pass"] * 7


def prompt(desk):
    return EuchreTable(desk).prompt


def own_bids(desk):
    return [said.move for said in desk.shell.screen.playback.view.bids if said.seat == SOUTH]


def test_the_turned_card_the_dealer_and_each_bid_are_in_sight(euchre):
    desk = euchre(*FIRST_ROUND, dealer=SOUTH)
    table = EuchreTable(desk)
    assert "▐9♥" in desk.text
    assert "Turned up" in desk.text
    assert table.seat(SOUTH) == "►You◄ South DEALER"
    assert table.seat(WEST) == "I pass Vera West"
    assert table.seat(NORTH) == "Otis partner I pass"
    assert table.seat(EAST) == "I pass Mabel East"


@pytest.mark.parametrize(
    ("dealer", "passes", "verb"),
    [(EAST, 0, "Order it up"), (NORTH, 1, "Assist"), (SOUTH, 3, "Pick it up")],
)
def test_the_first_round_speaks_as_each_seat_would(euchre, dealer, passes, verb):
    desk = euchre(*["pass"] * passes, dealer=dealer)
    assert prompt(desk) == f"Make hearts trump? 1 Pass 2 {verb} 3 Go alone"
    desk.press("2")
    assert own_bids(desk) == ["order"]


def test_the_second_round_offers_the_other_suits(euchre):
    desk = euchre(*SECOND_ROUND, dealer=SOUTH)
    assert prompt(desk) == "Name trump? 1 Pass 2 Spades 3 Diamonds 4 Clubs 5 Alone"
    assert "Turned down: 9♥" in desk.text
    assert "I pass again" in EuchreTable(desk).seat(WEST)
    desk.press("3")
    assert "♦ Diamonds" in desk.text
    assert "You called it" in desk.text


def test_a_stuck_dealer_cannot_pass(euchre):
    desk = euchre(*SECOND_ROUND, dealer=SOUTH, all_pass="stick")
    assert prompt(desk).startswith("Stuck! Name trump: 2 Spades")
    desk.press("1")
    assert prompt(desk).startswith("You are stuck.")
    assert own_bids(desk) == ["pass"]


def test_a_suit_that_is_not_held_is_refused_and_the_rest_keep_their_numbers(euchre):
    desk = euchre(*SECOND_ROUND, dealer=SOUTH, need_suit=True)
    desk.press("4")
    assert prompt(desk) == "You hold no club. 1 Pass 2 Spades 3 Diamonds 5 Alone"
    assert desk.heard() == ["refusal"]


@pytest.mark.parametrize(("rule", "dealer"), [("next_dealer", WEST), ("same_dealer", SOUTH)])
def test_a_hand_that_all_pass_is_dealt_again(euchre, rule, dealer):
    desk = euchre(*SECOND_ROUND, dealer=SOUTH, all_pass=rule)
    desk.press("1")
    assert "Everyone passed twice." in desk.text
    desk.press("y")
    assert "Hand 2" in desk.lines[0]
    assert "DEALER" in EuchreTable(desk).seat(dealer)


def test_the_dealer_picks_up_and_discards(euchre):
    desk = euchre(*FIRST_ROUND, "order", dealer=SOUTH)
    assert prompt(desk) == "You pick up the 9♥. Discard which card? 1 2 3 4 5 6"
    assert [*EuchreTable(desk).cards().values()] == ["J♥", "J♦", "A♥", "K♥", "9♥", "A♠"]
    desk.press("enter")
    assert [*EuchreTable(desk).cards().values()] == ["J♥", "J♦", "A♥", "K♥", "9♥"]


@pytest.mark.parametrize(
    ("passes", "steps", "bid"),
    [(FIRST_ROUND, "3y", "order alone"), (SECOND_ROUND, "52", "call S alone")],
)
@pytest.mark.parametrize("by_mouse", [False, True])
def test_going_alone_takes_one_more_key_or_click(euchre, passes, steps, bid, by_mouse):
    desk = euchre(*passes, dealer=SOUTH)
    before = own_bids(desk)
    for key in steps:
        assert own_bids(desk) == before
        if by_mouse:
            desk.click(EuchreTable(desk).answer_place(key.upper()))
        else:
            desk.press(key)
    assert own_bids(desk) == [*before, bid]
    assert "ALONE" in EuchreTable(desk).seat(SOUTH)
    assert "SITS OUT" in EuchreTable(desk).seat(NORTH)


@pytest.mark.parametrize(("passes", "key"), [(FIRST_ROUND, "3"), (SECOND_ROUND, "5")])
@pytest.mark.parametrize("again", ["same", "enter", "backspace", "click"])
def test_a_slip_after_alone_does_not_go_alone(euchre, passes, key, again):
    desk = euchre(*passes, dealer=SOUTH)
    before = own_bids(desk)
    if again == "click":
        place = EuchreTable(desk).answer_place(key)
        desk.click(place)
        desk.wait(0.15)
        desk.send(Mouse("left", *place), Mouse("release", *place))
    else:
        desk.press(key, key if again == "same" else again)
    assert own_bids(desk) == before


@pytest.mark.parametrize(("passes", "key"), [(FIRST_ROUND, "3"), (SECOND_ROUND, "5")])
def test_nobody_goes_alone_without_teams(euchre, passes, key):
    desk = euchre(*passes, dealer=SOUTH, teams=False)
    asked = prompt(desk)
    assert "alone" not in asked.lower()
    assert "partner" not in desk.text
    desk.press(key)
    assert prompt(desk) == asked


@pytest.mark.parametrize(("moment", "bids"), [("before_bidding", []), ("after_trump", ["order"])])
class TestThrowingIn:
    @pytest.fixture
    def table(self, moment):
        return {"hands": FARMERS_TABLE, "farmers_hand": True, "throw_in": moment}

    def test_yes_ends_the_hand_with_no_score(self, euchre, table, bids):
        desk = euchre(*bids, **table, redeal="same_dealer")
        assert prompt(desk) == "Farmer's Hand: you may ask for a new deal. Throw it in? Y N"
        desk.press("y")
        assert "You threw the hand in: Farmer's Hand." in desk.text
        assert prompt(desk) == "We 0, They 0. Deal hand 2? Y N"
        desk.press("y")
        assert "DEALER" in EuchreTable(desk).seat(EAST)

    @pytest.mark.parametrize("key", ["n", "enter"])
    def test_no_goes_on_with_the_hand(self, euchre, table, bids, key):
        desk = euchre(*bids, **table)
        desk.press(key)
        assert ("Your lead" if bids else "Make hearts trump?") in prompt(desk)

    def test_a_better_hand_is_not_asked(self, euchre, table, bids):
        desk = euchre(*bids, **{**table, "hands": HANDS})
        assert ("Your lead" if bids else "Make hearts trump?") in prompt(desk)

    def test_another_player_who_throws_in_says_so(self, euchre, table, bids):
        desk = euchre(*bids, "throw in", **{**table, "hands": turned_round(FARMERS_TABLE, WEST)})
        assert "I throw it in" in EuchreTable(desk).seat(WEST)
        assert "Vera threw the hand in: Farmer's Hand." in desk.text


def test_a_click_on_the_felt_does_not_confirm_going_alone(euchre):
    desk = euchre()
    desk.click("Go alone")
    desk.click((30, 14))
    assert "ALONE" not in EuchreTable(desk).seat(SOUTH)


def test_a_click_on_the_felt_does_not_throw_in(euchre):
    desk = euchre(hands=FARMERS_TABLE, farmers_hand=True)
    desk.click((30, 14))
    assert "threw the hand in" not in desk.text
