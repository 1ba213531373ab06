"""Euchre's house rules in plain mode."""

import pytest

from tests.support.euchre import HANDS, JOKER_HELD, JOKER_TURNED, NORTH, SOUTH, UNDER, WEST

PASSES = ["pass"] * 4


def test_a_blind_dealer_hears_nothing_of_the_hand_until_trump_is_named(hand):
    asking = ("hand", "unseen", "score", "ace of spades", "discard AS")
    heard = hand(*asking, **JOKER_TURNED).text
    assert heard == hand(*asking, hands=HANDS[::-1], **JOKER_TURNED).text
    assert "The joker was turned up." in heard
    assert "You may not look until trump is named." in heard
    assert "Trumps: jack of hearts" in hand("hearts", **JOKER_TURNED).text


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("no trump", "No suit is trump.\n"),
        ("6", "No suit is trump.\n"),
        ("low", "No suit is trump, and the lowest card wins."),
        ("call low alone", "You went alone."),
    ],
)
def test_calls_without_trump(hand, line, told):
    assert told in hand(line, moves=PASSES, no_trump="high_low").text


@pytest.mark.parametrize("line", ["joker", "the benny", "LJ", "1"])
def test_the_joker_by_any_name(hand, line):
    assert "You lead the joker." in hand(line, moves=["order", "discard 9D"], **JOKER_HELD).text


@pytest.mark.parametrize(
    "lines",
    [
        ["under 9S TD 9D"],
        ["go under with the nine of spades, ten of diamonds and nine of diamonds"],
        ["go under", "ten of spades", "back", "nine of spades", "ace of clubs", "TD", "2", "yes"],
    ],
)
def test_going_under(hand, lines):
    heard = hand(*lines, **UNDER).text
    assert "You went under, and took the king of clubs, ten of hearts and nine of clubs." in heard
    assert "You hold 5 cards. Spades: ten. Hearts: ten. Clubs: ace, king and nine." in heard


def test_a_card_alone_does_not_go_under(hand):
    assert "You must bid or pass." in hand("9D", **UNDER).text


def test_a_gift_is_told_to_those_two_only(hand):
    lone = ["order alone", "discard 9C"]
    given = hand("jack of hearts", moves=lone, dealer=WEST, partners_best=True).text
    assert "You gave Otis the jack of hearts." in given
    table = {"moves": ["order alone"], "dealer": SOUTH, "partners_best": True}
    assert "Mabel gave Vera a card.\nVera discards.\n" in hand("AS", **table).text


def test_nothing_is_told_of_what_another_put_under(hand):
    table = {**UNDER, "dealer": NORTH, "hands": [*UNDER["hands"][1:], UNDER["hands"][0]]}
    asking = ("hand", "unseen", "score")
    heard = hand(*asking, moves=["under TS TD 9S", "pass"], **table).text
    assert heard == hand(*asking, moves=["under TD 9S 9D", "pass"], **table).text
    assert "Mabel: went under, passed." in heard


@pytest.mark.parametrize("line", ["yes", "defend alone"])
def test_defending_alone(hand, line):
    heard = hand(line, moves=["pass", "order", "discard 9D"], defend_alone="always").text
    assert "You defend alone, so Otis sits out." in heard
