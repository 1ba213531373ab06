"""Lessons, options, saves and replays."""

import re

import pytest

from harness.homes import games
from oneonta_tui.registry import GAMES
from oneonta_tui.storage.game_store import Folder
from oneonta_tui.storage.profile import Profile
from oneonta_tui.table.training.course import course_of
from tests.frontends.plain.listener import talk, to_the_end
from tests.support.lessons import LESSONS, noted

SHORT = ("solitaire", "--cards", 7, "--rounds", 1)


@pytest.mark.parametrize("name", ["oneonta", "euchre"])
def test_a_course_is_followed_to_a_real_game_without_a_word_of_the_screen(name):
    lines = []
    for lesson in course_of(GAMES[name]).lessons:
        lines += [*(step.move for step in noted(lesson)), "1"]
    heard = talk(lines=["learn", name, *lines])
    assert heard.replies[-2][-1] == "Start with these rules?"
    assert "TRICK" in heard.text and "This time," not in heard.text
    assert not re.search(r"(?i)press|click|dimmed|above\.|a star|H gives|then Y\b", heard.text)


def test_a_wrong_move_in_a_lesson_gets_its_reason():
    reason, refusal, *_ = talk(lines=["learn", "euchre", "pass"]).replies[3]
    assert "too good to pass" in reason and refusal == "This time, pick it up."


def test_a_returning_learner_hears_what_is_done_and_picks_a_lesson():
    moves = [step.move for step in noted(LESSONS["tricks"][1])]
    assert "Solitaire puzzles." in talk(lines=["learn", *moves, "puzzles"]).text
    heard = talk(lines=["learn", "oneonta", "double", "lessons"]).text
    assert "1: Tricks and trump, done. 2: Make a bid." in heard
    assert "Lesson 4 of 7. Double." in heard and heard.count("Oneonta, 1 of 7 done.") == 2


def test_options_are_stored_and_flags_are_not():
    lines = ["options", "name", "Zoë", "autoplay", "on", "full screen", "border", "red"]
    talk("--no-sound", lines=lines)
    kept = Profile.of_this_user().settings
    assert (kept.name, kept.autoplay, kept.border, kept.sound) == ("Zoë", True, "red", True)
    assert talk(*SHORT, then=to_the_end).text.count("Which card?") == 6


def test_a_name_that_is_refused_saves_nothing_and_the_game_goes_on():
    heard = talk(*SHORT, lines=["save " + "x" * 25, "save", "y" * 25, "+3"])
    assert heard.text.count("A save's name is up to 24 printable characters.") == 2
    assert "Saved as" not in heard.text
    assert "plus 3" in heard.replies[4][0]


def test_a_game_is_saved_abandoned_opened_by_name_and_erased():
    heard = talk(*SHORT, lines=["+3", "save Sunday", "save sunday", "no", "abandon", "2"])
    assert heard.replies[3] == ["Replace the save called Sunday? Yes or no?"]
    assert not games().files(Folder.UNFINISHED)
    assert "You: bid plus 3" in talk(lines=["open sunday"]).text
    talk(lines=["open", "sunday", "erase", "yes"])
    assert not games().files(Folder.SAVED)


def test_the_history_is_stepped_through_and_played_on_from():
    talk(*SHORT, then=to_the_end)
    heard = talk(lines=["history", "1", "replay", "n", "review", "end", "n", "b", "play on"])
    assert "Dummy holds 7 cards." in heard.text
    assert heard.replies[4][0].startswith("You chose to bid")
    assert re.match("That gave away|Nothing was|The coach has its doubts", heard.replies[5][0])
    assert heard.replies[7][0] == "This is the end of the record."
    assert heard.replies[9][-1].endswith("Which card?")


@pytest.mark.parametrize(("line", "delay"), [("0.5", 0.5), ("2", 2.0), ("0", 0.0), ("three.", 3.0)])
def test_a_number_is_asked_as_a_number(line, delay):
    wrong = ["0,5", "0.6", "nan", "inf", "13"]
    heard = talk(lines=["options", "full screen", "delay", *wrong, line])
    assert all(reply[0].startswith("It must be 0.0, 0.1,") for reply in heard.replies[4:9])
    assert repr(Profile.of_this_user().settings.delay) == repr(delay)


@pytest.mark.parametrize("word", ["back", "no", "Cancel."])
def test_a_value_is_told_and_can_be_left_as_it_is(word):
    before = Profile.of_this_user().settings
    lines = ["options", "name", word, "full screen", "border", word, "text colour", word, word]
    heard = talk(lines=[*lines, word, "solitaire", "change", "rounds", word])
    assert re.findall(r"It is now (\w+)", heard.text) == ["blue", "231", "5"]
    assert heard.replies[-2][-1] == "Start with these rules?"
    after = Profile.of_this_user().settings
    assert (after.name, after.border, after.text_colour) == ("", before.border, before.text_colour)
    assert after.setups["solitaire"]["rounds"] == 5


def test_the_help_for_a_seat_names_no_key_of_the_screen():
    assert "Who sits here.\nIt is now" in talk(lines=["euchre", "change", "seats", "partner"]).text


def test_no_switches_an_option_off():
    talk(lines=["options", "full screen", "autosort", "no"])
    assert not Profile.of_this_user().settings.autosort


@pytest.mark.parametrize("lines", [["manual"], ["friends", "no", "cable"]])
def test_a_list_has_a_way_back(lines):
    assert talk(lines=[*lines, "cancel"]).replies[-2][-1] == "What would you like?"


def test_a_question_without_a_list_is_helped_and_says_why_it_refuses():
    heard = talk(lines=["options", "name", "help", "1"])
    assert heard.replies[3][0].startswith("Type your answer and press Enter.")
    assert heard.replies[4][0].startswith("That sounds like a yes or a no.")


def test_kept_games_say_what_their_numbers_are_and_differ():
    talk(*SHORT, lines=["+3"])
    assert talk().replies[0][1].startswith("1: Continue Solitaire, round 1, score 0. 2:")
    talk(*SHORT, lines=["+3"])
    listed = talk(lines=["open"]).replies[1][0]
    assert len({*re.findall(r"Solitaire, round 1, score 0, played ([^.]+)", listed)}) == 2


def test_a_number_with_a_name_is_asked_as_a_number_too():
    heard = talk(lines=["euchre", "change", "game", "deck", "28"])
    assert heard.replies[4][-2] == "24: 9 to A. 28: 8 to A. 32: 7 to A."
    assert "28: 8 to A" in heard.replies[5][0]


def test_a_save_is_not_said_to_be_missing_from_a_folder_that_cannot_be_read():
    games().put(Folder.SAVED, "Sunday", "{}")
    folder = games().files(Folder.SAVED)[0].path.parent
    folder.rename(folder.with_name("elsewhere"))
    folder.touch()
    heard = talk(lines=["open sunday", "open sunday"])
    assert "No save has" not in heard.text and heard.text.count("cannot be listed") == 2
