"""Text boxes: pastes, and graphemes from the key to the cell."""

import pytest

from harness.desk import Desk
from oneonta_tui.net.gathering import own_name
from oneonta_tui.net.multiplayer import clean_chat
from oneonta_tui.text import LONGEST_GRAPHEME, clean_name, printable
from oneonta_tui.ui.canvas import Canvas, clipped, glyphs, width_of
from oneonta_tui.ui.colors import WHITE, Look
from oneonta_tui.ui.dialogs import NameDialog
from oneonta_tui.ui.events import Paste

FAMILY = "👨\u200d👩\u200d👧"
WALES = "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"
NAMES = [
    "प्रिया",
    "สมศักดิ์",
    f"Jo {FAMILY}",
    f"🇫🇷{WALES}👍🏽",
    "山田\u3000太郎",
    "علی\u200cرضا",
    "н&é-'",
]


def asked_for_name():
    desk = Desk("--no-intro")
    desk.app.push(NameDialog(desk.app))
    desk.send()
    return desk


@pytest.mark.parametrize("is_pasted", [False, True])
@pytest.mark.parametrize("name", NAMES)
def test_a_name_is_shown_and_stored_whole(name, is_pasted):
    desk = asked_for_name()
    desk.send(*([Paste(name)] if is_pasted else name))
    assert f" {name}_" in desk.text
    desk.press("enter")
    assert Desk("--no-intro").app.settings.name == name
    assert clean_chat(name) == own_name(name) == name


@pytest.mark.parametrize("last", ["प्रि", "ดิ์", FAMILY, "🇫🇷", WALES, "e\u0301"])
def test_backspace_takes_a_whole_grapheme(last):
    desk = asked_for_name()
    desk.send("A", *last, "backspace", "enter")
    assert desk.app.settings.name == "A"


def test_a_paste_joins_what_was_typed_and_answers_nothing():
    desk = asked_for_name()
    desk.send("A", Paste("qs?"), "z")
    assert " Aqs?z_" in desk.text
    assert desk.app.settings.name == ""


def test_a_long_paste_is_cut_between_graphemes_and_says_so():
    desk = asked_for_name()
    desk.send(Paste("  " + "x" * 15 + FAMILY + "y" * 2000))
    assert " " + "x" * 15 + "_" in desk.text
    assert "The paste was cut to fit." in desk.text
    desk.press("y", "y")
    assert "No room for that. Enter" in desk.text


def test_a_paste_with_no_box_says_so_and_is_no_key(sit):
    desk = sit("+4")
    before = desk.lines
    desk.send(Paste("6qy"))
    assert desk.lines[:-2] == before[:-2]
    assert "Nowhere to paste. Keys here: 6 7" in desk.text


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("प्रिया", ["प्रि", "", "", "या", ""]),
        ("สมศักดิ์", ["ส", "ม", "ศั", "ก", "ดิ์"]),
        (f"{FAMILY}🇫🇷\u3000", [FAMILY, "", "🇫🇷", "", "\u3000", ""]),
        ("\u0301a", ["a"]),
        ("x" + "\u0334" * 500, ["x" + "\u0334" * (LONGEST_GRAPHEME - 1)]),
    ],
    ids=range(5),
)
def test_a_cell_holds_a_grapheme(text, cells):
    assert [*glyphs(text)] == cells


@pytest.mark.parametrize(
    "code", "\x1b\x9b\x07\n\u202e\u2066\u200f\u061c\u2028\ufeff\ud800", ids=ord
)
@pytest.mark.parametrize("before", ["a", "क्", "👨\u200d", "🏴"])
def test_no_control_or_bidi_code_hides_in_a_grapheme(before, code):
    text = f"{before}{code}\u0301z"
    for shown in (printable(text), clean_name(text), clean_chat(text), "".join(glyphs(text))):
        assert code not in shown


def test_invisible_characters_cannot_disguise_a_latin_name():
    assert clean_name("Ve\u200dra\U000e0067") == "Ve?ra?"


def test_cutting_never_splits_a_grapheme():
    assert [clipped("प्रिया", width) for width in (2, 3, 4, 5)] == ["", "प्रि", "प्रि", "प्रिया"]
    assert clean_name("ดิ์" * 20) == "ดิ์" * 16
    assert clean_name(FAMILY * 20) == FAMILY * 9
    assert own_name("ดิ์" * 16, ["ดิ์" * 16]) == "ดิ์" * 14 + "2"
    assert clean_chat("x" * 117 + FAMILY) == "x" * 117


@pytest.mark.parametrize(
    "name", ["山" * 16, "👨?👩?👧", "x" + "\u0334" * 15, "\u0301a", "प्रिया" * 2 + "प्"]
)
def test_a_name_of_sixteen_code_points_is_kept_as_it_was_stored(name):
    assert clean_name(name) == name


@pytest.mark.parametrize("x", [1, 2, 3])
def test_writing_over_part_of_a_grapheme_takes_all_of_it(x):
    canvas = Canvas(Look(256, False), 6, 1)
    canvas.text(0, 0, "aप्रिb", WHITE)
    canvas.text(x, 0, "-", WHITE)
    assert canvas.lines() == ["a" + "-".rjust(x).ljust(3) + "b "]
    assert width_of(canvas.lines()[0]) == 6
