import pytest

from harness.desk import Desk
from tests.support.positions import TRICKS
from tests.support.reading import TableReader

FIRST_QUESTION = "Your bid? 1 Take tricks 2 Take none"


def words(desk):
    return " ".join(desk.text.split())


@pytest.mark.parametrize(
    ("keys", "bid"),
    [
        ("1 4", "+4"),
        ("1 1", "+1"),
        ("1 2", "+2"),
        ("2 2 y", "-2"),
        ("2 2 n", "+2"),
        ("2 2 backspace 3", "-3"),
        ("- 2", "-2"),
        ("+ 2", "+2"),
        ("- 5", "-5"),
        ("3", "+3"),
        ("6", "+6"),
        ("enter right right enter", "+3"),
        ("right enter right enter", "-1"),
        ("7 y", "+7x2"),
        ("7 Y", "+7x2"),
        ("1 7 n", "+7"),
        ("7 enter", "+7"),
        ("2 7 y", "-7x2"),
        ("1 backspace 2 3", "-3"),
        ("1 7 backspace 5", "+5"),
        ("backspace x y 4", "+4"),
    ],
)
def test_a_bid_by_keys(sit, keys, bid):
    desk = sit()
    desk.press(*keys.split())
    assert f"You bid {bid} " in desk.text


@pytest.mark.parametrize(
    ("answers", "bid"), [("1 4", "+4"), ("2 1", "-1"), ("1 7 Y", "+7x2"), ("2 7 N", "-7")]
)
def test_a_bid_by_mouse(sit, answers, bid):
    desk = sit()
    for answer in answers.split():
        desk.click(TableReader(desk).answer_place(answer))
    assert f"You bid {bid} " in desk.text


@pytest.mark.parametrize(("keys", "bid"), [("0n", "+10"), ("10y", "+10x2"), ("20n", "-10")])
def test_zero_is_ten(keys, bid):
    desk = Desk("solitaire", "--cards", 10, "--delay", 0)
    desk.press(*keys)
    assert f"You bid {bid} " in desk.text


def test_both_keys_of_a_bid_may_come_in_one_burst(sit):
    desk = sit()
    desk.send("2", "3")
    assert "You bid -3 " in desk.text


@pytest.mark.parametrize("keys", ["2 2", "2 2 2", "2 2 enter", "2 2 enter enter", "2 2 1"])
def test_whoever_presses_two_twice_is_asked_before_it_is_a_null(sit, keys):
    desk = sit()
    desk.press(*keys.split())
    desk.click(TableReader(desk).felt)
    assert TableReader(desk).prompt == "That is a null. Take no tricks? Y Stake 2 N Bid 2 tricks"


def test_two_and_enter_is_no_bid(sit):
    desk = sit()
    desk.press("2", "enter")
    assert TableReader(desk).prompt.startswith("No tricks. Stake how many points?")


def test_without_doubling_the_highest_bid_is_taken_at_once(sit):
    desk = sit(doubling=False)
    desk.press("7")
    assert "You bid +7 " in desk.text


def test_backspace_and_the_right_button_go_back_one_question_at_a_time(sit):
    desk = sit()
    assert TableReader(desk).prompt == FIRST_QUESTION
    desk.press("2")
    amounts = TableReader(desk).prompt
    assert amounts.endswith("1 2 3 4 5 6 7")
    desk.press("7")
    assert TableReader(desk).prompt == "Double -7, to win or lose 14? Y N"
    desk.press("backspace")
    assert TableReader(desk).prompt == amounts
    desk.click(TableReader(desk).felt, "right")
    assert TableReader(desk).prompt == FIRST_QUESTION


@pytest.mark.parametrize("keys", ["8", "0", "19", "28"])
def test_a_bid_above_the_hand_is_refused_with_the_limit(sit, keys):
    desk = sit()
    desk.press(*keys)
    assert TableReader(desk).prompt.startswith("The highest bid is 7.")
    assert desk.heard() == ["refusal"]
    desk.press("4")
    assert f"You bid {'-' if keys == '28' else '+'}4 " in desk.text


def test_the_stakes_follow_the_selection(sit):
    desk = sit()
    desk.press("1", "right", "right", "right")
    for line in ("exactly 4 tricks +4", "5, which is one too many +3", "fewer than 4 -4"):
        assert line in words(desk)
    desk.press("backspace", "2", "7", "left")
    assert "no trick at all +14" in words(desk)
    assert "one trick or more -14" in words(desk)


@pytest.mark.parametrize(("button", "bid"), [("left", "+7x2"), ("right", "+7")])
def test_a_blank_click_answers_the_double(sit, button, bid):
    desk = sit()
    desk.press("7")
    desk.click(TableReader(desk).felt, button)
    assert f"You bid {bid} " in desk.text


def test_a_click_on_the_felt_or_on_a_card_makes_no_bid(sit):
    desk = sit()
    desk.click(TableReader(desk).felt)
    desk.click(TableReader(desk).card_place("3"))
    assert TableReader(desk).prompt == FIRST_QUESTION
    assert "First answer the question" in desk.text


@pytest.mark.parametrize(
    ("bid", "explained", "total"),
    [
        ("+5", "Bid +5, took 5: +5", "+5"),
        ("+4", "Bid +4, took 5: 4 - 1 = 3", "+3"),
        ("+1", "Bid +1, took 5: 1 - 4 = -3", "-3"),
        ("+6", "Bid +6, took 5: -6", "-6"),
        ("-2", "Bid -2, took 5: -2", "-2"),
        ("+7x2", "Bid +7x2, took 5: -7 x 2 = -14", "-14"),
    ],
)
def test_the_score_of_a_round_is_explained(sit, bid, explained, total):
    desk = sit(bid, *TRICKS)
    assert explained in desk.text
    assert TableReader(desk).prompt == f"Total {total} after 1 round. Deal round 2? Y N"
