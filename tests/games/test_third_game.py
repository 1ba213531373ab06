"""A game that the program has never heard of, with one folder and one entry in the registry."""

import json
import re
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from harness.desk import Desk
from harness.room import Room
from harness.stand_in import same_luck
from oneonta_tui import registry
from oneonta_tui.cli.main import main
from tests.frontends.plain.listener import talk, to_the_end
from tests.games.whistlet import GAME, MODES
from tests.support.kept_games import begun, from_menu, from_title, paths, quit_at_once


@pytest.fixture(autouse=True)
def whistlet():
    with patch.dict(registry.GAMES), patch.dict(registry.MODES), same_luck():
        registry.register("tests.games.whistlet")
        yield


def answer(desk):
    """Play the first card that may be played, or deal again."""
    key = next((key for key in "123" if f"[{key}]" in desk.text), None)
    if key or "Deal hand" in desk.text:
        desk.press(key or "y")
    return desk


def play_until(words, *desks):
    for _ in range(30):
        for desk in desks:
            desk.settle()
        if all(words in desk.text for desk in desks):
            return
        for desk in desks:
            answer(desk)
    raise AssertionError(desks[0].text)


def test_it_is_played_by_its_command_and_ranked():
    desk = begun("whistlet", "--goal", 2)
    assert "A plays it out" in desk.text
    play_until("You won the game.", desk)
    desk = from_title("Scores and games", "Standings")
    assert re.search(r"You +1 +0 +100.0", desk.text)


def test_it_is_played_from_the_menu_with_a_hint_and_a_review():
    desk = from_title("Whistlet", "Start")
    desk.press("h", "y")
    assert "A♥: every choice comes to the same." in desk.text
    play_until("Deal hand 2?", desk)
    assert "You score 3." in desk.text
    desk.press("r", "a")
    assert "Took 3 tricks." in desk.text
    assert re.search(r"Vera +K♠ +A♣ +K♦", desk.text)
    assert "Turned" not in desk.text


def test_it_needs_no_manual_and_no_lesson():
    desk = begun("whistlet")
    desk.press("f5")
    assert "Help · Page 1 of" in desk.text
    desk = from_title("Learn to play")
    desk.press("a")
    assert "Euchre: 0 of" in desk.text and "Whistlet" not in desk.text


def test_it_may_keep_a_manual_in_a_folder_of_its_own(tmp_path):
    (manual := tmp_path / "manual.txt").write_text("WHISTLET\n\nAces beat kings.\n")
    with patch("tests.games.whistlet.GAME", replace(GAME, manual=str(manual))) as game:
        with patch("tests.games.whistlet.MODES", [replace(MODES[0], game=game)]):
            registry.register("tests.games.whistlet")
        desk = begun("whistlet")
    desk.press("f5", "right")
    assert "Aces beat kings." in desk.text


def test_it_is_played_in_plain_mode():
    heard = talk("whistlet", lines=["ace of clubs"], then=to_the_end).text
    assert "Vera deals. No suit is trump." in heard
    assert "The ace of clubs is not in this hand." in heard
    assert "won the game." in heard
    assert "turned" not in heard


def test_it_is_played_over_a_link(tmp_path):
    with Room(tmp_path) as room:
        ann, bob = room.table("whistlet", "--goal", 5)
        for _ in range(40):
            room.wait(0.5)
            for person in (ann, bob):
                answer(person)
            if "won the game." in ann.text and "won the game." in bob.text:
                break
        ends = [re.search(r"(\w+) won the game", person.text)[1] for person in (ann, bob)]
        assert ends in (["You", "Ann"], ["Bob", "You"])
        bob.press("r")
        assert "Review · Hand" in bob.text


def test_it_is_continued_where_it_was_left():
    desk = begun("whistlet")
    play_until("Hand 2", desk)
    before = desk.text
    quit_at_once(desk)
    assert "hand 2" in from_title().text
    assert from_title("Continue").text == before


def test_it_is_saved_opened_and_analysed(capsys):
    desk = answer(begun("whistlet"))
    desk.settle()
    from_menu(desk, "Save").press(*"mine", "enter")
    (path,) = paths("SAVED")
    (deal,) = json.loads(path.read_text())["deals"]
    assert deal == {"hands": [["KH", "AH", "AS"], ["KS", "AC", "KD"]], "moves": ["AS", "KS"]}
    opened = begun("open", path)
    assert "A♥" in opened.text and "A♠" not in opened.text
    assert main(["analyze", str(path)]) == 0
    assert "Whistlet, deal 1: seat 1 dealt, no trump suit" in capsys.readouterr().out


def test_it_is_replayed():
    play_until("won the game.", begun("whistlet"))
    desk = Desk("replay", *paths("FINISHED"))
    desk.press("right")
    desk.settle()
    assert "Vera dealt. No trump suit" in desk.text
    assert "You chose to play the A♠." in desk.text


def test_a_record_with_a_turned_card_is_refused(tmp_path, capsys):
    deal = {"hands": [["KH", "AH", "AS"], ["KS", "AC", "KD"]], "turned": "AD"}
    record = tmp_path / "turned.json"
    record.write_text(json.dumps({"format": 1, "game": "whistlet", "deals": [deal]}))
    assert main(["analyze", str(record)]) == 1
    assert "deal 1: this game turns up no card" in "".join(capsys.readouterr())


@pytest.mark.parametrize("window", [(80, 70), (120, 35), (240, 24), (240, 70)])
def test_its_table_grows_and_gets_the_panels(window):
    desk = begun("whistlet", "--goal", 2)
    desk.resize(*window)
    assert "Total" in desk.text and re.search("─ (Tricks|Last trick) ─", desk.text)
    play_until("You won the game.", desk)
