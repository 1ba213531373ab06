"""Keys by their place, and the reminder after a key that means nothing."""

import pytest

from harness.desk import Desk
from oneonta_tui.ui import key_layout
from tests.support.reading import TableReader


@pytest.fixture(autouse=True)
def language(monkeypatch):
    def speak(name):
        monkeypatch.setattr(key_layout, "setlocale", lambda _: name)

    speak("C.UTF-8")
    return speak


def reminder(desk):
    return desk.lines[-2][1:-1].strip()


@pytest.mark.parametrize(
    ("yes", "no"), ["нт", "НТ", "υν", "טמ", "غى", "\u0e31\u0e37", "ㅛㅜ", "\uff59\uff4e"]
)
def test_the_y_and_n_keys_answer_in_any_script(yes, no):
    desk = Desk("--no-intro")
    desk.press("f7", no)
    assert "Quit Oneonta?" not in desk.text
    desk.press("й", yes)
    assert desk.has_quit


def test_the_serbian_n_key_is_not_taken_for_the_russian_y_key(language):
    language("sr_RS.UTF-8")
    desk = Desk("--no-intro")
    desk.press("f7", "н")
    assert reminder(desk).startswith("Keys here: Y N,")


@pytest.mark.parametrize(
    ("keys", "bid"),
    [
        ("&é", "+2"),
        ('"', "+3"),
        ("&'", "+4"),
        ("(", "+5"),
        ("&-", "+6"),
        ("é-", "-6"),
        ("&§", "+6"),
        ("èn", "+7"),
        ("-(", "-5"),
        ("\uff14", "+4"),
        ("٤", "+4"),
    ],
)
def test_a_bid_by_other_rows_of_digits(sit, keys, bid):
    desk = sit()
    desk.press(*keys)
    assert f"You bid {bid} " in desk.text


def test_the_french_six_twice_is_no_null(sit, language):
    language("fr_FR.UTF-8")
    desk = sit()
    desk.press("-", "-")
    assert TableReader(desk).prompt.startswith("A null! Backspace undoes it.")


@pytest.mark.parametrize(("name", "left"), [("en_US.UTF-8", "1234567"), ("fr_FR.UTF-8", "123457")])
def test_a_minus_plays_a_card_only_on_azerty(sit, language, name, left):
    language(name)
    desk = sit("+4")
    desk.press("-")
    assert "".join(TableReader(desk).cards()) == left


def test_an_apostrophe_beside_enter_makes_no_bid(sit):
    desk = sit()
    desk.press("'")
    assert TableReader(desk).prompt.startswith("Your bid?")
    assert reminder(desk) == "Keys here: 1 2, H Hint, T Tricks, ? Help, Esc Menu"


@pytest.mark.parametrize(("french", "digit"), ["é2", "-6", "è7", "_8"])
def test_a_menu_takes_the_french_row_at_once(french, digit):
    one, other = Desk("--no-intro"), Desk("--no-intro")
    one.press(french)
    other.press(digit)
    assert type(one.shell.screen) is type(other.shell.screen)
    assert len(one.app.screens) == len(other.app.screens)
    assert "Keys here" not in one.text


@pytest.mark.parametrize("way", ["", *"12345678", "f5", "f7"])
@pytest.mark.parametrize("key", ["z", "ß", "f9"])
def test_a_key_that_means_nothing_gets_a_reminder(way, key):
    desk = Desk("--no-intro", "--delay", 0)
    desk.press(*filter(None, [way]))
    desk.settle()
    before = desk.lines
    desk.press(key)
    assert reminder(desk).startswith("Keys here: ")
    assert desk.lines[:-2] == before[:-2]


def test_the_reminder_names_the_cards_and_goes_with_the_next_key(sit):
    desk = sit("+4")
    desk.press("z", "z")
    assert reminder(desk).startswith("Keys here: 6 7, H Hint")
    desk.press("right")
    assert "Keys here" not in desk.text


def test_ten_digits_are_told_as_a_run():
    desk = Desk("--no-intro")
    desk.press("z")
    assert reminder(desk).startswith("Keys here: 0-9, ")


def test_a_key_in_the_reminder_can_be_clicked(sit):
    desk = sit("+4")
    desk.press("z")
    desk.click("Esc Menu")
    assert len(desk.app.screens) == 2


@pytest.mark.parametrize("keys", [["up"] * 12, [" ", " "], ["f10"], ["6"]])
def test_a_key_that_means_something_gets_none(sit, keys):
    desk = sit("+4")
    desk.press(*keys)
    assert "Keys here" not in desk.text
