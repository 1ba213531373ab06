"""The play of a hand, its end, and the views."""

import re

import pytest

from harness.desk import Desk
from oneonta_tui.ui.colors import PINK, YELLOW
from oneonta_tui.ui.personas import PERSONAS
from oneonta_tui.ui.table_screen.scene import Scene
from tests.support.euchre import (
    EAST,
    HANDS,
    NORTH,
    PLAIN_HANDS,
    SOUTH,
    WEST,
    EuchreTable,
    played_out,
    turned_round,
    write_hand,
)

MADE = ["order", "discard 9D"]
FIRST_TRICK = ["JH", "TD", "TH", "QH"]


def words(desk):
    return " ".join(desk.text.split())


def test_the_left_bower_joins_the_trumps_once_trump_is_made(euchre):
    desk = euchre()
    assert [*EuchreTable(desk).cards().values()] == ["A♠", "A♥", "K♥", "J♥", "J♦"]
    assert EuchreTable(desk).trumps() == []
    desk.press("2")
    assert [*EuchreTable(desk).cards().values()] == ["J♥", "J♦", "A♥", "K♥", "A♠"]
    assert EuchreTable(desk).trumps() == ["J♥", "J♦", "A♥", "K♥"]


def test_the_left_bower_does_not_follow_its_printed_suit(euchre):
    hands = [["JD", "TD", "AS", "KH", "JH"], ["KS", "QS", "TC", "9C", "AH"], *HANDS[2:]]
    desk = euchre("order", "discard 9S", "QD", dealer=NORTH, hands=hands)
    desk.press("2")
    assert EuchreTable(desk).prompt.startswith("That J♦ is a trump now. Play a diamond.")


def test_dealer_maker_trump_tricks_and_score_are_in_every_frame(euchre):
    desk = euchre(*MADE, flags=("--delay", 0.1))
    tricks = []
    for key in "12345":
        desk.press(key)
        for _ in desk.frames():
            table = EuchreTable(desk)
            assert "♥ Hearts" in desk.text
            assert "DEALER" in table.seat(EAST)
            assert "MAKER" in table.seat(SOUTH)
            assert table.score["They"] == (0, 0)
        tricks.append(table.score["We"])
    assert tricks == [(0, 1), (0, 2), (0, 3), (0, 4), (2, 5)]


def test_the_turn_is_marked_as_it_goes_round_and_skips_who_sits_out(euchre):
    desk = euchre("order alone", "discard 9D", flags=("--delay", 1))
    desk.send("1")
    turns = []
    for _ in desk.frames():
        turns += re.findall(r"►(\w+)◄", desk.text)
        assert "SITS OUT" in EuchreTable(desk).seat(NORTH)
    assert [*dict.fromkeys(turns)] == ["Vera", "Mabel", "You"]


def test_while_you_sit_out_nothing_is_asked_of_you(tmp_path):
    hands = turned_round(HANDS, NORTH)
    desk = Desk("open", write_hand(tmp_path / "hand.json", ["order alone"], WEST, hands))
    assert "SITS OUT" in EuchreTable(desk).seat(SOUTH)
    assert len(EuchreTable(desk).cards()) == 5
    assert EuchreTable(desk).numbered() == []
    desk.settle()
    assert "Deal hand 2?" in EuchreTable(desk).prompt


@pytest.mark.parametrize("ours", [True, False], ids=["ours", "theirs"])
@pytest.mark.parametrize(
    ("bids", "banner", "sound", "points"),
    [
        (["order"], "MARCH!", "march", 2),
        (["order alone"], "LONE MARCH!", "lone_march", 4),
        (["pass", "order"], "EUCHRED!", "euchre", 2),
    ],
)
def test_a_march_a_lone_march_and_a_euchre_have_their_moments(
    euchre, bids, banner, sound, points, ours
):
    table = {} if ours else {"hands": turned_round(HANDS, WEST), "dealer": SOUTH}
    desk = euchre(*played_out(*bids, **table), **table, flags=("--delay", 0, "--ascii"))
    desk.press("enter")
    assert desk.heard()[-1] == f"{sound}_{'ours' if ours else 'theirs'}"
    assert desk.cell(*desk.find(f"***  {' '.join(banner)}  ***"))[1] == (YELLOW if ours else PINK)
    assert f"{'We' if ours else 'They'} scored {points} points." in desk.text


def test_a_banner_cuts_no_name(euchre, monkeypatch):
    monkeypatch.setattr(Scene, "names", ("You", "Maximilian", "Otis", "Ingrid"))
    desk = euchre(*played_out("order"))
    desk.press("enter")
    assert re.search(r"Maximilian╚═+╝ +Ingrid ", desk.lines[13])


@pytest.mark.parametrize(
    ("seat", "target", "said", "sound"),
    [
        (SOUTH, 10, "We scored 1 point.", "bid_made"),
        (WEST, 10, "They scored 1 point.", "bid_missed"),
        (SOUTH, 1, "We won the game, 1 to 0!", "win"),
        (WEST, 1, "They won the game, 1 to 0.", "loss"),
    ],
)
def test_a_plain_hand_and_the_end_of_the_game(euchre, seat, target, said, sound):
    table = {"hands": turned_round(PLAIN_HANDS, seat), "dealer": (seat - 1) % 4, "target": target}
    desk = euchre(*played_out("order", **table), **table, flags=("--delay", 0, "--ascii"))
    desk.press("enter")
    assert said in desk.text
    assert "***" not in desk.text
    assert desk.heard()[-1] == sound


def test_without_teams_a_euchre_pays_each_of_the_other_three(euchre):
    desk = euchre(*played_out("pass", "order", teams=False), teams=False)
    desk.press("enter")
    assert "You, Otis and Mabel scored 2 points each." in desk.text
    assert EuchreTable(desk).score == {
        "You": (2, 5),
        "Vera": (0, 0),
        "Otis": (2, 0),
        "Mabel": (2, 0),
    }


@pytest.mark.parametrize(
    ("key", "entry", "shown"),
    [
        ("t", "Tricks (T)", "1 J♥* LEAD WON 10♦ 10♥* Q♥*"),
        ("v", "Score (V)", "tricks 1 0 0 0"),
        ("l", "Rules (L)", "Winning score 7"),
    ],
)
def test_each_view_opens_by_its_key_or_from_the_menu(euchre, key, entry, shown):
    desk = euchre(*MADE, *FIRST_TRICK, target=7)
    table = desk.text
    desk.press(key)
    assert shown in words(desk)
    desk.press(key)
    assert desk.text == table
    desk.click("Esc Menu")
    desk.click(entry)
    assert shown in words(desk)


@pytest.mark.parametrize(
    ("key", "title"), [("t", " Tricks ═"), ("v", " Score ═"), ("l", "rules: Classic ═")]
)
def test_the_views_open_even_during_the_deal(key, title):
    desk = Desk("euchre")
    desk.wait(0.2)
    desk.send(key)
    assert title in desk.text


def test_the_score_view_keeps_the_bidding_of_every_hand(euchre):
    desk = euchre(*played_out(*["pass"] * 4, "call D alone"))
    desk.press("enter", "y", "v")
    assert "Hand 1 pass, alone ♦ pass pass pass" in words(desk)
    assert "║ Hand 2" in words(desk)


@pytest.mark.parametrize("key", ["t", "v"])
def test_a_long_game_scrolls_back_to_its_first_hand(key):
    desk = Desk("euchre", "--demo", "--delay", 0, "--target", 20)
    desk.settle()
    desk.press(key)
    assert "║ Hand 1 " not in words(desk)
    desk.send(*["pageup"] * 30)
    assert "║ Hand 1 " in words(desk)


def test_the_rules_cannot_be_changed_during_a_game(euchre):
    desk = euchre()
    desk.press("l")
    shown = desk.lines
    desk.press("right", "5", " ")
    assert desk.lines[:-2] == shown[:-2]
    assert "Keys here:" in desk.lines[-2]


def talk(desk):
    lines = [
        line for each in PERSONAS.values() for line in (each.greeting, *each.pleased, *each.vexed)
    ]
    return {line for line in lines if line in desk.text}


def test_greetings_end_with_the_deal_and_can_be_switched_off(tmp_path):
    hand = write_hand(tmp_path / "hand.json")
    desk = Desk("open", hand)
    assert talk(desk) == {PERSONAS[name].greeting for name in ("Vera", "Otis", "Mabel")}
    desk.settle()
    assert talk(desk) == set()
    desk.app.change_settings(table_talk=False)
    assert talk(Desk("open", hand)) == set()


def test_no_talk_and_nothing_else_on_the_screen_depends_on_the_hidden_cards(euchre):
    others = [HANDS[0], HANDS[3], HANDS[1], HANDS[2]]
    assert euchre().canvas.rows == euchre(hands=others).canvas.rows
    said = []
    for hands in (HANDS, others):
        desk = euchre(*played_out("order", hands=hands), hands=hands)
        desk.press("enter")
        said.append(talk(desk))
    assert said[0] == said[1] != set()


def test_no_scrap_of_the_last_trick_shows_under_the_banner(euchre):
    desk = euchre(*played_out("order alone"))
    desk.press("enter")
    assert "▐" not in desk.lines[14]
