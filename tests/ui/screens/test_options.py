"""Each option, set on its screen and then seen at a table."""

import pytest

from harness.desk import Desk
from oneonta_tui.ui.colors import YELLOW
from tests.support.euchre import SOUTH, EuchreTable, played_out
from tests.support.positions import TRICKS
from tests.support.reading import TableReader


def change(label, *keys):
    desk = Desk("--no-intro")
    desk.click("Options")
    desk.click(label)
    desk.press(*keys)
    return desk


def selected(desk):
    table = TableReader(desk)
    return [key for key in table.playable() if desk.cell(*table.answer_place(key))[2] == YELLOW]


def test_the_defaults():
    words = " ".join(change("Sound").text.replace("◄", "").split()).lower()
    for shown in ("win trick 1 s", "autoplay off", "animation normal", "automouse on"):
        assert shown in words


@pytest.mark.parametrize(
    ("keys", "legend"),
    [
        (["right"], ("HoldTrick", "2.0 s")),
        (["right"] * 2, ("HoldTrick", "3.0 s")),
        (["left"], ("AutoTrick", "1.0 s")),
    ],
)
def test_win_trick_is_f4_and_the_delay(keys, legend):
    change("Win Trick", *keys)
    assert all(word in TableReader(Desk("solitaire")).legend for word in legend)


def test_f4_shows_in_win_trick():
    assert "wait for enter" in change("Win Trick", "f4").text.lower()


def test_with_win_trick_at_wait_a_euchre_trick_stays_until_enter(euchre):
    change("Win Trick", "left")
    desk = euchre("order", "discard 9D")
    desk.press("1")
    desk.wait(60)
    assert EuchreTable(desk).prompt == "You win the trick with the J♥. Enter Clear"
    desk.press("enter")
    assert "Your lead" in EuchreTable(desk).prompt


def test_autoplay_plays_the_last_card_and_no_other_in_both_games(sit, euchre):
    assert TableReader(sit("+4", *TRICKS[:-1])).playable() == ["1"]
    change("AutoPlay", "right")
    assert TableReader(sit("+4", *TRICKS[:-3])).playable() == ["4"]
    assert "Bid +4, took 5" in sit("+4", *TRICKS[:-1]).text
    assert "a march!" in euchre(*played_out("order")).text


def test_animation_is_normal_then_fast_then_off():
    seconds = []
    for _ in range(3):
        seconds.append(Desk("solitaire").wait_for("Your bid?"))
        change("Animation", "right")
    assert seconds[0] > seconds[1] > seconds[2] == 0


def test_automouse_starts_on_the_lowest_card_that_follows_suit_or_else_the_first(sit):
    assert selected(sit("+4")) == ["7"]
    assert selected(sit("+4", *TRICKS[:2])) == ["3"]
    dummy = ["KC", "AH", "KH", "QD", "JD", "TC", "KS"]
    assert selected(sit("+4", "KC", "QC", "AH", "TH", other=dummy)) == ["1"]


def test_without_automouse_enter_plays_nothing_until_a_card_is_selected(sit):
    change("Automouse", "right")
    desk = sit("+4")
    desk.press("enter")
    assert (selected(desk), len(TableReader(desk).cards())) == ([], 7)
    desk.press("right", "enter")
    assert TableReader(desk).last_trick == "K♣ Q♣ Dummy"


def test_your_name_and_portrait_come_to_the_table(euchre):
    def portrait(desk):
        return [row[2:11] for row in desk.canvas.rows[16:20]]

    before = portrait(euchre())
    change("Your name", "right", *"Quinn", "enter")
    change("Your portrait", "right")
    desk = euchre()
    assert "►Quinn◄" in EuchreTable(desk).seat(SOUTH)
    assert portrait(desk) != before


def test_the_options_open_from_a_table_and_go_back_to_it(euchre):
    desk = euchre()
    table = desk.text
    desk.press("esc")
    desk.click("Options")
    assert "Automouse" in desk.text
    desk.press("esc")
    assert desk.text == table


def test_selecting_win_trick_by_mouse_changes_nothing():
    desk = Desk("--no-intro", "--delay", 0.5)
    desk.click("Options")
    desk.click("Win Trick")
    assert desk.app.settings.autotrick
