"""The keys that work everywhere, their legend, and what is remembered of them."""

import pytest

from harness.desk import Desk
from oneonta_tui.storage.settings import BORDERS
from oneonta_tui.ui.keys import BINDINGS
from tests.support.reading import TableReader

AT_FIRST = "F1 Silent F2 Demo F3 HandSort F4 HoldTrick F5 Help F7 Quit F10 Border"
SWITCHES = [
    ("f1", "s", "F1 Silent", "F1 Sound"),
    ("f2", "d", "F2 Demo", "F2 NoDemo"),
    ("f3", "o", "F3 HandSort", "F3 AutoSort"),
    ("f4", "k", "F4 HoldTrick", "F4 AutoTrick"),
]


def legend(desk):
    return " ".join(TableReader(desk).legend.split())


def border(desk):
    return desk.cell(0, 5)


@pytest.mark.parametrize(("key", "letter", "first", "second"), SWITCHES)
def test_the_legend_names_the_mode_that_a_key_will_enter(key, letter, first, second):
    desk = Desk("--no-intro")
    switched = AT_FIRST.replace(first, second)
    for there, back in ((key, letter), (letter.upper(), key)):
        assert legend(desk) == AT_FIRST
        desk.press(there)
        assert legend(desk) == switched
        desk.press(back)
    desk.click(first)
    assert legend(desk) == switched
    desk.click(second)
    assert legend(desk) == AT_FIRST


def test_the_longest_legend_fits():
    desk = Desk("solitaire", "--delay", 0.25)
    desk.press("f2")
    assert legend(desk) == AT_FIRST.replace("Demo", "NoDemo") + " ↑↓ 0.25s"


@pytest.mark.parametrize("key", ["esc", "t", "v", "l", "f5"])
def test_the_speed_keys_are_offered_only_where_they_change_the_speed(sit, key):
    desk = sit("+4")
    assert legend(desk) == f"{AT_FIRST} ↑↓ 0.0 s"
    desk.press(key)
    assert legend(desk) == AT_FIRST


@pytest.mark.parametrize("switched", [False, True])
def test_each_word_highlights_its_letter(switched):
    desk = Desk("--no-intro")
    if switched:
        desk.press("f1", "f2", "f3", "f4")
    for binding in BINDINGS:
        if binding.letter.isalpha():
            word = binding.word(desk.app)
            x, y = desk.find(f"{binding.key.upper()} {word}")
            cells = desk.canvas.rows[y][x + len(binding.key) + 1 :][: len(word)]
            inks = [ink for _, ink, _ in cells]
            odd = [char.lower() for char, ink, _ in cells if inks.count(ink) == 1]
            assert odd == [binding.letter]


@pytest.mark.parametrize("key", ["f10", "b", "B"])
def test_the_border_goes_round_its_colours(key):
    desk, seen = Desk("--no-intro"), []
    for _ in BORDERS:
        seen.append(border(desk))
        desk.press(key)
    assert len(set(seen)) == len(BORDERS)
    assert border(desk) == seen[0]


@pytest.mark.parametrize("key", ["f7", "q", "Q"])
def test_quitting_needs_a_y(sit, key):
    desk = sit("+4")
    table = desk.text
    for refusal in ("n", "esc", "enter"):
        desk.press(key)
        assert "Quit Oneonta?" in desk.text
        desk.press(refusal)
        assert desk.text == table
    desk.press(key, key, "y")
    assert desk.has_quit


def test_a_blank_click_never_quits(sit):
    desk = sit("+4")
    card = TableReader(desk).card_place("6")
    desk.click("F7 Quit")
    for place in (TableReader(desk).felt, card, "Quit Oneonta?"):
        desk.click(place)
        assert not desk.has_quit
    desk.click(" N ")
    assert len(TableReader(desk).cards()) == 7
    desk.click("F7 Quit")
    desk.click(" Y ")
    assert desk.has_quit


def test_settings_are_remembered_but_demo_is_not(sit):
    desk = sit(flags=())
    desk.press("f1", "f3", "f4", "f10", "down", "f2")
    later = Desk("solitaire")
    assert legend(later) == (
        "F1 Sound F2 Demo F3 AutoSort F4 AutoTrick F5 Help F7 Quit F10 Border ↑↓ 1.5 s"
    )
    assert border(later) == border(desk)


def test_a_flag_holds_for_one_run_even_if_another_setting_is_saved():
    desk = Desk("solitaire", "S", "--delay", 3)
    assert legend(desk) == AT_FIRST.replace("Silent", "Sound") + " ↑↓ 3.0 s"
    desk.press("f3")
    assert legend(Desk("solitaire")) == AT_FIRST.replace("HandSort", "AutoSort") + " ↑↓ 1.0 s"
