import pytest

from harness.desk import Desk
from tests.support.positions import TRICKS


def test_the_deal_ticks_while_the_cards_go_out():
    desk = Desk("solitaire")
    desk.settle()
    sounds = desk.heard()
    assert set(sounds) == {"deal"}
    assert len(sounds) > 5


@pytest.mark.parametrize("delay", [0, 1])
def test_each_card_and_each_trick_is_heard(sit, delay):
    desk = sit("+4", flags=("--delay", delay))
    for key, trick in (("6", "trick_lost"), ("2", "trick_won")):
        desk.press(key)
        desk.settle()
        assert desk.heard() == ["card", trick, "card"]


def test_a_trick_is_heard_when_its_winner_is_shown(sit):
    desk = sit("+4", flags=())
    desk.press("6")
    for _ in desk.frames():
        assert ("trick_lost" in desk.heard()) == (" WON " in desk.text)


@pytest.mark.parametrize(
    ("bid", "rounds", "sound"),
    [
        ("+5", 2, "bid_made"),
        ("+4", 2, "bid_made"),
        ("+6", 2, "bid_missed"),
        ("-1", 2, "bid_missed"),
        ("+5", 1, "win"),
        ("+6", 1, "loss"),
    ],
)
def test_the_end_of_a_round_or_a_partie(sit, bid, rounds, sound):
    desk = sit(bid, *TRICKS[:-1], rounds=rounds)
    desk.press("1")
    assert desk.heard() == ["card", "trick_won", sound]


@pytest.mark.parametrize(
    ("bid", "verdict", "sound"),
    [
        ("+5", "You win the partie, 5 to 2!", "win"),
        ("+6", "Vera wins the partie, 2 to -6.", "loss"),
    ],
)
def test_the_end_against_the_computer(sit, bid, verdict, sound):
    tricks = "AD QD KD JD AS QS TH AH KC QC TC JC LJ"
    desk = sit(bid, "+2", *tricks.split()[:-1], players=2, first_dealer=1, rounds=1)
    desk.press("1")
    assert verdict in desk.text
    assert desk.heard()[-1] == sound


def test_f1_stops_the_sound_at_once_and_brings_it_back(sit):
    desk = sit("+4")
    desk.press("f1")
    assert desk.speaker.hushes == 1
    desk.press("4", "6")
    assert desk.heard() == []
    desk.press("f1", "4")
    assert desk.heard() == ["refusal"]


def test_the_s_flag_silences_a_whole_partie():
    desk = Desk("solitaire", "S", "--cards", 7, "--rounds", 1, "--demo")
    desk.settle()
    assert "Play again?" in desk.text
    assert desk.heard() == []
