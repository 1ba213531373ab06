import re

import pytest

from harness.desk import Desk
from oneonta_tui.resources import resource
from oneonta_tui.ui.keys import BINDINGS
from oneonta_tui.ui.screens.help import PAGE


@pytest.fixture
def desk():
    desk = Desk("--no-intro")
    desk.press("f5")
    return desk


def page(desk):
    return [line[PAGE.x + 1 : PAGE.right].rstrip() for line in desk.lines[PAGE.y : PAGE.bottom]]


def written(game):
    return [*filter(None, resource(f"docs/{game}.DOC").read_text().splitlines())]


@pytest.mark.parametrize("game", ["ONEONTA", "EUCHRE"])
def test_a_manual_is_plain_ascii_and_fits_the_page(game):
    assert re.fullmatch(rb"[ -~\r\n]+", resource(f"docs/{game}.DOC").read_bytes())
    assert max(map(len, written(game))) <= PAGE.width - 2


@pytest.mark.parametrize("command", ["solitaire", "euchre"])
def test_paging_shows_the_keys_then_this_game_then_the_other_whole_and_once(command):
    desk, seen = Desk(command, "--delay", 0), []
    desk.press("f5")
    pages = int(re.search(r"Page 1 of (\d+)", desk.text)[1])
    for number in range(1, pages + 1):
        assert f"Page {number} of {pages}" in desk.text
        seen += page(desk)
        desk.press("enter")
    oneonta, euchre = written("ONEONTA"), written("EUCHRE")
    keys = oneonta.index("ONEONTA IN ONE MINUTE")
    at = keys if command == "euchre" else len(oneonta)
    assert [*filter(None, seen)] == oneonta[:at] + euchre + oneonta[at:]
    assert "Help · Page" not in desk.text


def test_the_euchre_glossary_explains_the_words_of_the_table():
    glossary = "\n".join(written("EUCHRE")).partition("GLOSSARY")[2].lower()
    for word in ("bower", "march", "euchre", "maker", "alone", "trump"):
        assert word in glossary


def test_the_first_page_names_every_key(desk):
    terms = [line.strip().split("  ")[0] for line in page(desk) if line.startswith("  ")]
    for binding in BINDINGS:
        assert f"{binding.key.upper()} or {binding.letter.upper()}" in terms
    for key in ("0", "Left", "Right", "Up", "Down", "Y", "N", *"HRTVL", "Space", "Esc"):
        assert key in re.findall(r"\w+", " ".join(terms))
    assert "Enter" in desk.text
    assert "Backspace" in desk.text


def test_the_arrows_and_the_wheel_scroll_and_leave_the_speed_alone(desk):
    first = page(desk)
    desk.press("down")
    desk.click((40, 10), "wheel_down")
    assert page(desk)[:-2] == first[2:]
    desk.press("up")
    desk.click((40, 10), "wheel_up")
    assert page(desk) == first
    assert desk.app.settings.delay == 1


@pytest.mark.parametrize("key", ["f5", "?"])
def test_the_key_that_opens_the_help_closes_it(sit, key):
    desk = sit("+4")
    table = desk.text
    desk.press(key)
    assert "THE KEYS" in desk.text
    desk.press(key)
    assert desk.text == table
