import pytest

from harness.desk import Desk
from tests.support.reading import TableReader

AS_DEALT = "Q♣ A♦ 10♥ LJ A♠ K♦ J♣"
SORTED = "LJ A♦ K♦ A♠ 10♥ Q♣ J♣"


def hand(desk):
    return " ".join(TableReader(desk).cards().values())


@pytest.fixture
def desk(sit):
    """Sorting by hand, with a club to be played."""
    Desk("--no-intro").press("f3")
    return sit("+4")


def drag(desk, source, destination):
    desk.drag(TableReader(desk).card_place(source), TableReader(desk).card_place(destination))


def test_a_hand_stays_as_dealt_until_autosort_is_back(desk):
    assert hand(desk) == AS_DEALT
    desk.press("f3")
    assert hand(desk) == SORTED
    desk.press("f3")
    assert hand(desk) == SORTED


def test_sorting_by_keys_renumbers_the_cards_and_plays_none(desk):
    desk.press(" ", "4")
    assert TableReader(desk).prompt.startswith("Move the large joker to where?")
    desk.press("1", "2", "7", " ")
    assert hand(desk) == "LJ A♦ 10♥ A♠ K♦ J♣ Q♣"
    assert TableReader(desk).playable() == ["6", "7"]
    desk.press("7")
    assert TableReader(desk).last_trick == "K♣ Q♣ Dummy"


def test_sorting_with_the_arrows(desk):
    desk.press(" ", "right", "enter", "left", "enter", "esc")
    assert hand(desk) == "A♦ Q♣ 10♥ LJ A♠ K♦ J♣"
    assert "Follow suit" in TableReader(desk).prompt


def test_backspace_puts_a_lifted_card_down(desk):
    desk.press(" ", "4", "backspace", "1", " ")
    assert hand(desk) == AS_DEALT


def test_sorting_by_clicks(desk):
    desk.click("Space Sort")
    desk.click(TableReader(desk).card_place("7"))
    desk.click(TableReader(desk).card_place("2"))
    desk.click("Done sorting")
    assert hand(desk) == "Q♣ J♣ A♦ 10♥ LJ A♠ K♦"


def test_a_drag_moves_a_card_and_a_click_plays_it(desk):
    drag(desk, "1", "6")
    assert hand(desk) == "A♦ 10♥ LJ A♠ K♦ Q♣ J♣"
    desk.click(TableReader(desk).card_place("6"))
    assert TableReader(desk).last_trick == "K♣ Q♣ Dummy"
    assert TableReader(desk).cards()["7"] == "J♣"


def test_a_drag_that_ends_on_the_felt_does_nothing(desk):
    desk.drag(TableReader(desk).card_place("1"), TableReader(desk).felt)
    assert hand(desk) == AS_DEALT


def test_with_autosort_nothing_moves_a_card(sit):
    desk = sit("+4")
    drag(desk, "1", "4")
    desk.press(" ")
    assert hand(desk) == SORTED
    assert "Sorting" not in desk.text
