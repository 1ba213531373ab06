import re

import pytest

from harness.desk import Desk
from oneonta_tui.ui.colors import WHITE
from tests.support.positions import OTHER_HAND, REPLIES, TRICKS, play_out
from tests.support.reading import OTHER, YOURS, TableReader

SORTED = {"1": "LJ", "2": "A♦", "3": "K♦", "4": "A♠", "5": "10♥", "6": "Q♣", "7": "J♣"}


def lit(desk, hand=YOURS):
    table = TableReader(desk)
    return [key for key in table.cards(hand) if desk.cell(*table.card_place(key, hand))[2] == WHITE]


def test_trumps_are_marked_and_unplayable_cards_are_dimmed(sit):
    desk = sit("+4")
    assert TableReader(desk).cards() == SORTED
    assert TableReader(desk).trumps() == ["LJ", "A♦", "K♦"]
    assert lit(desk) == TableReader(desk).playable() == ["6", "7"]


def test_cards_keep_their_numbers_all_round(sit):
    desk, held = sit("+4"), dict(SORTED)
    for key in REPLIES:
        assert TableReader(desk).cards() == held
        assert TableReader(desk).numbered() == [*held]
        desk.press(key)
        del held[key]
    assert "Bid +4, took 5" in desk.text


def test_trump_and_the_score_sheet_are_in_every_frame(sit):
    desk = sit("+4", flags=("--delay", 0.1))
    for key in REPLIES:
        desk.press(key)
        for _ in desk.frames():
            assert "Diamonds" in desk.text
            assert "Bid Won Pts" in desk.text
            assert "Total" in desk.text
            assert re.search(r" 1 +\+4 +\d ", desk.text)
    assert re.search(r" 1 +\+4 +5 +\+3 ", desk.text)


@pytest.mark.parametrize(
    "play",
    [
        lambda desk: desk.press("7"),
        lambda desk: desk.press("enter"),
        lambda desk: desk.press("right", "right", "enter"),
        lambda desk: desk.press("left", "left", "enter"),
        lambda desk: desk.click(TableReader(desk).card_place("7")),
        lambda desk: desk.click("[7]"),
        lambda desk: desk.click(TableReader(desk).answer_place("7")),
    ],
    ids=["digit", "enter", "right", "left", "card", "number", "answer"],
)
def test_each_way_to_play_a_card(sit, play):
    desk = sit("+4")
    play(desk)
    assert TableReader(desk).last_trick == "K♣ J♣ Dummy"


@pytest.mark.parametrize("arrow", ["left", "right"])
def test_an_arrow_moves_the_selection(sit, arrow):
    desk = sit("+4")
    desk.press(arrow, "enter")
    assert TableReader(desk).last_trick == "K♣ Q♣ Dummy"


@pytest.mark.parametrize(
    ("played", "key", "reason"),
    [
        (0, "4", "Clubs were led: you must play a club."),
        (0, "1", "Clubs were led: you must play a club."),
        (0, "9", "There is no card 9."),
        (2, "6", "Card 6 was played."),
        (2, "5", "Trumps were led: you must play a trump."),
    ],
)
def test_a_refusal_says_why_and_plays_nothing(sit, played, key, reason):
    desk = sit("+4", *TRICKS[:played])
    before = TableReader(desk).cards()
    desk.press(key)
    assert TableReader(desk).prompt.startswith(reason)
    assert desk.heard() == ["refusal"]
    assert TableReader(desk).cards() == before


def test_clicking_a_dimmed_card_says_why(sit):
    desk = sit("+4")
    desk.click(TableReader(desk).card_place("4"))
    assert "you must play a club" in TableReader(desk).prompt
    assert TableReader(desk).cards() == SORTED


def test_the_exposed_dummy_is_face_down_until_the_bid(sit):
    desk = sit(exposed=True)
    assert not TableReader(desk).cards(OTHER)
    desk.press("4")
    assert [*TableReader(desk).cards(OTHER).values()] == ["Q♦", "J♦", "K♠", "Q♠", "A♥", "K♣", "10♣"]


def test_with_an_exposed_dummy_only_the_hand_to_play_is_numbered_and_lit(sit):
    desk = sit("+4", exposed=True)
    assert lit(desk, OTHER) == TableReader(desk).numbered(OTHER) == [*"1234567"]
    assert lit(desk) == TableReader(desk).numbered() == []
    desk.click(TableReader(desk).card_place("1"))
    assert TableReader(desk).prompt.startswith("Not that hand")
    desk.click(TableReader(desk).card_place("5", OTHER))
    assert "leads the A♥" in TableReader(desk).prompt
    assert lit(desk, OTHER) == TableReader(desk).numbered(OTHER) == []
    assert (lit(desk), TableReader(desk).numbered()) == (["5"], [*"1234567"])


@pytest.mark.parametrize(("open_hands", "seen"), [(False, 0), (True, 7)])
def test_the_computers_cards_show_only_with_open_hands(sit, open_hands, seen):
    table = TableReader(sit(players=2, open_hands=open_hands))
    assert len(table.cards(OTHER)) == seen
    assert not table.numbered(OTHER)


def test_no_frame_depends_on_the_cards_that_are_face_down(sit):
    def film(other):
        desk = sit(other=other, flags=("--delay", 0.1))
        desk.press("4")
        return [desk.canvas.rows for _ in desk.frames()]

    # The king of clubs would sort last in one hand, and first in the other.
    assert film(OTHER_HAND) == film(["KC", "TC", "KH", "QH", "JH", "JS", "TS"])
    assert film(OTHER_HAND) != film(OTHER_HAND[::-1])


def test_the_gap_in_the_computers_hand_does_not_tell_which_card_left_it(sit):
    def backs(*lead):
        desk = sit("+5", "+1", *lead, players=2, first_dealer=1)
        return desk.canvas.rows[8:13]

    # Each reply loses to your ace, so the computer has no move to make.
    assert backs("AD", "QD") == backs("AD", "JD") == backs("AS", "QS") != backs()


def test_t_reviews_the_tricks_and_any_of_its_keys_goes_back(sit):
    desk = sit("+4", *TRICKS[:4])
    table = desk.text
    for key in ("t", "esc", "enter"):
        desk.press("T")
        words = " ".join(desk.text.split())
        assert "1 Q♣ K♣ LEAD WON" in words
        assert "2 A♦* WON Q♦* LEAD" in words
        desk.press(key)
        assert desk.text == table


def test_t_shows_the_round_before_until_a_trick_is_played(sit):
    desk = sit("+4", *TRICKS)
    desk.press("y", "t")
    assert "Round 2 of 2" in desk.text
    assert re.search(r"Round 1 +won 5 +won 2", desk.text)
    assert not re.search(r"Round 2 +won", desk.text)


def test_the_score_sheet_scrolls_to_keep_the_last_round_in_sight():
    desk = Desk("solitaire", "--cards", 7, "--rounds", 7, "--delay", 0, "--seed", 1)
    play_out(desk)
    left, top = desk.find("#   Bid")
    rows = [line[left - 1 : -1].split() for line in desk.lines[top + 1 : top + 7]]
    assert [row[:2] for row in rows] == [[str(number), "+3"] for number in range(2, 8)]


@pytest.mark.parametrize(("button", "shown"), [("left", "Round 2 of 2"), ("right", "Title menu")])
def test_a_blank_click_answers_whether_to_deal(sit, button, shown):
    desk = sit("+4", *TRICKS)
    assert shown not in desk.text
    desk.click(TableReader(desk).felt, button)
    assert shown in desk.text


def test_the_menu_asks_before_a_partie_is_given_up(sit):
    desk = sit("+4")
    table = desk.text
    desk.press("esc")
    desk.click("Title menu")
    assert "This partie is not finished." in desk.text
    desk.click("Cancel")
    assert desk.text == table
    desk.click("Esc Menu")
    desk.click("New partie")
    desk.click("Abandon")
    assert "Your bid?" in TableReader(desk).prompt
    assert len(TableReader(desk).cards()) == 7
