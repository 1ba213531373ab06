"""A double click, or a key typed early, never plays a card that the player did not mean."""

import pytest

from oneonta_tui.ui.events import Mouse
from tests.support.kept_games import begun, from_title
from tests.support.positions import TRICKS
from tests.support.reading import OTHER, TableReader


def held(desk):
    desk.settle()
    return "".join(TableReader(desk).cards())


def double_click(desk, place):
    desk.click(place)
    desk.wait(0.15)
    desk.send(Mouse("left", *place), Mouse("release", *place))


def test_a_key_typed_during_an_animation_is_dropped(sit):
    desk = sit("+4", flags=())
    desk.press("6")
    desk.wait(0.1)
    desk.send("2")
    assert held(desk) == "123457"


def test_a_click_during_an_animation_is_dropped(sit):
    desk = sit("+4", flags=())
    desk.press("6")
    desk.click(TableReader(desk).card_place("2"))
    assert held(desk) == "123457"


def test_a_burst_answers_only_the_question_that_was_on_show(sit):
    desk = sit("+4")
    desk.send("6", "2", "3", Mouse("left", *TableReader(desk).card_place("1")))
    assert held(desk) == "123457"


def test_a_different_key_counts_as_soon_as_its_question_is_on_show(sit):
    desk = sit("+4")
    desk.send("6")
    desk.send("2")
    assert held(desk) == "13457"


def test_a_bounce_of_the_bids_key_does_not_play_that_card(sit):
    desk = sit()
    desk.press("6")
    desk.wait(0.1)
    desk.send("6")
    assert held(desk) == "1234567"
    desk.press("6")
    assert held(desk) == "123457"


def test_a_double_tap_of_enter_does_not_bid_one(sit):
    desk = sit()
    desk.press("enter")
    desk.wait(0.03)
    desk.send("enter")
    assert TableReader(desk).prompt.startswith("How many tricks?")


def test_enter_held_down_plays_one_card(sit):
    desk = sit("+4")
    for _ in range(40):
        desk.send("enter")
        desk.wait(0.03)
    assert held(desk) == "123456"


def hold(desk, key, first_repeat, interval=0.033):
    desk.send(key)
    desk.wait(first_repeat)
    for _ in range(30):
        desk.send(key)
        desk.wait(interval)


@pytest.mark.parametrize("interval", [0.03, 0.09])
@pytest.mark.parametrize("first_repeat", [0.25, 0.375, 0.5, 0.66])
def test_a_held_enter_plays_one_card_however_late_it_starts_repeating(sit, first_repeat, interval):
    desk = sit("+4")
    hold(desk, "enter", first_repeat, interval)
    assert held(desk) == "123456"
    desk.press("enter")
    assert len(held(desk)) == 5


def test_a_held_digit_bids_and_no_more(sit):
    desk = sit()
    hold(desk, "6", 0.5)
    assert held(desk) == "1234567"


def test_a_held_digit_does_not_answer_both_steps_of_a_bid(sit):
    desk = sit()
    hold(desk, "1", 0.5)
    assert TableReader(desk).prompt.startswith("How many tricks?")


def test_an_enter_held_since_another_screen_plays_nothing(sit):
    desk = sit("+4")
    desk.press("t")
    hold(desk, "enter", 0.5)
    assert held(desk) == "1234567"


@pytest.mark.parametrize("gap", [0.26, 0.3, 0.5, 0.66, 0.8])
def test_a_quick_player_loses_no_press_and_waits_a_tenth_of_a_second_at_most(sit, gap):
    desk = sit("+4")
    for left in (6, 5, 4, 3):
        desk.send("enter")
        desk.wait(0.101)
        assert len(TableReader(desk).cards()) == left
        desk.wait(gap - 0.101)


def test_a_waiting_press_acts_before_the_next_key(sit):
    desk = sit("+4")
    desk.send("enter")
    desk.wait(0.4)
    desk.send("enter", "t")
    desk.press("esc")
    assert len(held(desk)) == 5


def test_enter_meant_for_a_pause_that_has_just_ended_plays_nothing(sit):
    desk = sit("+4", flags=())
    desk.press("6")
    desk.wait_for("[2]")
    desk.wait(0.1)
    desk.send("enter")
    assert held(desk) == "123457"


def test_a_double_click_on_an_answer_does_not_play_the_card_that_takes_its_place(sit):
    desk = sit("+4", *TRICKS[:2])
    place = TableReader(desk).answer_place("2")
    double_click(desk, place)
    assert TableReader(desk).answer_place("3") == place
    assert held(desk) == "13457"
    desk.click(place)
    assert held(desk) == "1457"


def test_a_triple_click_plays_one_card(sit):
    desk = sit("+4", *TRICKS[:2])
    place = TableReader(desk).answer_place("2")
    double_click(desk, place)
    desk.wait(0.15)
    desk.send(Mouse("left", *place), Mouse("release", *place))
    assert held(desk) == "13457"


def test_a_double_click_on_a_held_trick_does_not_play_the_card_under_it(sit):
    desk = sit("+4")
    desk.press("f4", "6")
    double_click(desk, TableReader(desk).card_place("2"))
    assert TableReader(desk).playable() == ["1", "2", "3"]


def test_a_double_click_that_closes_the_tricks_plays_nothing(sit):
    desk = sit("+4")
    place = TableReader(desk).card_place("6")
    desk.press("t")
    double_click(desk, place)
    assert held(desk) == "1234567"


def test_a_double_tap_does_not_play_from_both_hands(sit):
    desk = sit("+4", exposed=True)
    desk.press("6")
    desk.wait(0.1)
    desk.send("6")
    assert "6" not in TableReader(desk).cards(OTHER)
    assert TableReader(desk).playable() == ["6", "7"]


def test_a_press_held_from_before_the_question_does_not_play_on_release(sit):
    desk = sit("+4", flags=())
    desk.press("f3", "6")
    place = TableReader(desk).card_place("2")
    desk.send(Mouse("left", *place))
    desk.settle()
    desk.send(Mouse("release", *place))
    assert held(desk) == "123457"


@pytest.mark.parametrize("button", ["right", "wheel_up", "wheel_down"])
def test_only_the_left_button_plays_a_card(sit, button):
    desk = sit("+4")
    desk.click(TableReader(desk).card_place("6"), button)
    assert held(desk) == "1234567"


def test_a_click_on_a_dialog_that_a_key_has_just_closed_is_dropped():
    desk = from_title("Euchre")
    desk.press("p")
    picker = desk.text
    desk.press("f7")
    desk.send("esc", Mouse("left", *desk.find(" Y ")))
    assert desk.text == picker


def test_a_click_on_a_row_that_a_key_has_just_taken_away_is_dropped():
    desk = from_title("Against the computer")
    desk.click("Players")
    desk.press("7")
    y = max(y for y, line in enumerate(desk.lines) if "◄" in line)
    desk.send("2", Mouse("left", desk.lines[y].index("◄"), y))
    assert desk.shell.screen.seating.rules.players == 2


def test_a_click_on_a_decision_that_the_next_review_lacks_is_dropped():
    desk = begun("euchre", "--seed", 1, "--demo")
    desk.press("r")
    reviews = desk.app.screens[0].table.review
    for _ in range(desk.app.screens[0].playback.view.number):
        number = int(desk.lines[0].partition("Hand")[2].split()[0])
        last = len(reviews(number).verdicts) - 1
        if number > 1 and last >= len(reviews(number - 1).verdicts):
            break
        desk.press("left")
    else:
        pytest.fail("No hand has fewer decisions than the next")
    y = next(y for y in range(25) if desk.canvas.action_at(10, y) == last)
    desk.send("left", Mouse("left", 10, y))
    assert f"Review · Hand {number - 1} " in desk.lines[0]


def test_a_waiting_press_does_not_land_on_what_has_come_up_since(sit):
    desk = sit("+4")
    desk.send("enter")
    desk.wait(0.4)
    desk.send("enter")
    desk.app.profile.warn("The disk is full.")
    desk.wait(0.01)
    desk.wait(0.2)
    assert "The disk is full." in desk.text
