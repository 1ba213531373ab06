"""What is said, and what may be typed."""

import random
import re

import pytest

from oneonta_tui.frontends.plain.speech import spelled, spoken
from tests.support.euchre import FARMERS_TABLE, SOUTH
from tests.support.positions import TRICKS


def test_a_deal_is_told_with_trumps_first_and_the_question_last(partie):
    assert partie("+5").replies[:2] == [
        [
            "Welcome to Oneonta. Type help at any question.",
            "Solitaire. Round 1 of 2.",
            "You deal. The ten of diamonds was turned up. Diamonds are trump.",
            "You hold 7 cards. Trumps: large joker, ace and king. Spades: ace. Hearts: ten."
            " Clubs: queen and jack.",
            "1: Take tricks. 2: Take none.",
            "Your bid?",
        ],
        [
            "You bid plus 5.",
            "Dummy leads the king of clubs.",
            "1: Queen of clubs. 2: Jack of clubs.",
            "Follow suit. Which card?",
        ],
    ]


@pytest.mark.parametrize(
    ("lines", "bid"),
    [
        (["4"], "plus 4"),
        (["bid two"], "plus 2"),
        (["1", "2"], "plus 2"),
        (["2", "2", "yes"], "minus 2, a null"),
        (["2", "2", "no"], "plus 2"),
        (["2", "two", "2"], "plus 2"),
        (["-2"], "minus 2, a null"),
        (["take none", "three"], "minus 3, a null"),
        (["2", "back", "-3"], "minus 3, a null"),
        (["Minus three."], "minus 3, a null"),
        (["7", "yes"], "plus 7 doubled"),
        (["+7x2"], "plus 7 doubled"),
    ],
)
def test_ways_to_bid(partie, lines, bid):
    assert partie(*lines).replies[len(lines)][0] == f"You bid {bid}."


@pytest.mark.parametrize("line", ["2", "JC", "j♣", "play the Jack of Clubs", "jack", "clubs jack"])
def test_ways_to_play_a_card(partie, line):
    assert partie(line, moves=["+5"]).replies[1][0] == "You play the jack of clubs."


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        (["pass"], "You passed."),
        (["order it up"], "You ordered it up."),
        (["go alone", "y"], "You went alone."),
        (["order alone"], "You went alone."),
        (["call spades"], "In this round you may only pass or order."),
    ],
)
def test_ways_to_make_trump(hand, lines, told):
    assert hand(*lines).replies[len(lines)][0] == told


def test_the_left_bower_joins_the_trumps_and_a_discard_is_named_as_a_card(hand):
    heard = hand("pick it up", "ace of spades", "hand", moves=["pass"] * 3, dealer=SOUTH)
    trumps = "Trumps: jack of hearts, jack of diamonds, ace, king and nine."
    assert f"You hold 6 cards. {trumps} Spades: ace." in heard.replies[1]
    assert f"You hold 5 cards. {trumps}" in heard.replies[3]


def test_a_throw_in_names_no_key_of_the_full_screen(hand):
    heard = hand("yes", hands=FARMERS_TABLE, farmers_hand=True, ace_no_face="one_ace")
    assert heard.replies[1][:2] == ["You threw the hand in.", "No score."]


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("ace of spades", "Clubs were led: you must play a club."),
        ("king of spades", "The king of spades is not in this hand."),
        ("clubs", "That could mean queen of clubs or jack of clubs."),
        ("3", "No choice has that number."),
        ("+4", "The bidding is over and you must play a card."),
        ("x" * 300_000, "That line is too long to be an answer."),
    ],
    ids=lambda text: text[:14],
)
def test_a_wrong_answer_is_told_why_and_asked_again(partie, line, why):
    heard = partie(line, "1", moves=["+5"])
    assert heard.replies[1] == [why, *heard.replies[0][-2:]]
    assert heard.replies[2][0] == "You play the queen of clubs."


def test_words_that_work_at_any_question(partie):
    heard = partie("trick", "tricks", "score", "rules", "review", moves=["+5", *TRICKS[:3]])
    assert [reply[0] for reply in heard.replies[1:6]] == [
        "Dummy led the queen of diamonds.",
        "Trick 1. Dummy led the king of clubs. You played the queen of clubs. Dummy won it.",
        "You: bid plus 5, 0 tricks, 0 points in all.",
        "Cards in each hand: 7. Rounds: 2. Top bid may double: On. Dummy's cards face up: Off.",
        "The review comes after the round.",
    ]
    assert {reply[-1] for reply in heard.replies[:6]} == {"Play a trump. Which card?"}


def test_the_review_names_a_costly_move(partie):
    review = partie("review", moves=["-7", *TRICKS]).replies[1]
    assert review[2].startswith("1: Before the play you chose to bid minus 7. That gave away")
    assert review[2].endswith("points: a blunder.")
    assert "plus 4" in review[3]


@pytest.mark.parametrize("game", ["partie", "hand"])
def test_junk_changes_nothing_and_is_never_echoed(request, game):
    chance = random.Random(1)
    junk = [b"\x1b[2Jmarker" + chance.randbytes(20).replace(b"\n", b"") for _ in range(200)]
    heard = request.getfixturevalue(game)(*junk, "²", "9" * 200, "\0", ".", "the", " ", "back")
    assert "marker" not in heard.text
    assert {reply[-1] for reply in heard.replies[:-1]} == {heard.replies[0][-1]}


def test_signs_are_read_out_but_dates_are_left_alone():
    assert spoken("10♥: 4 - 2 = 2, -9x2, 5% on 1997-03-21") == (
        "ten of hearts: 4 minus 2 is 2, minus 9 doubled, 5 percent on 1997-03-21"
    )


def test_the_jack_of_spades_is_never_taken_for_the_small_joker():
    assert [spelled("spades, jack"), spelled("the small joker")] == ["j s", "SJ"]


def test_partners_have_one_total_and_bids_are_told_in_words(hand):
    bid, ours, theirs, _ = hand("order alone", "score").replies[2]
    assert bid == "You: made hearts trump, went alone."
    assert re.fullmatch(r"You and \w+: 0 points in all\.", ours)
    assert re.fullmatch(r"\w+ and \w+: 0 points in all\.", theirs)
