"""Lessons, options, saves and replays."""

import re

import pytest

from harness.homes import games
from oneonta_tui.registry import GAMES, part_of
from oneonta_tui.storage.game_store import Folder
from oneonta_tui.storage.profile import Profile
from tests.frontends.plain.listener import talk, to_the_end

SHORT = ("solitaire", "--cards", 7, "--rounds", 1)


@pytest.mark.parametrize("name", ["oneonta", "euchre"])
def test_a_lesson_is_followed_to_a_real_game_without_a_word_of_the_screen(name):
    lines = []
    for chapter in part_of(GAMES[name], "lesson").LESSON.chapters:
        lines += [*(step.move for step in chapter.steps if step.note), "yes"]
    heard = talk(lines=["learn", name, *lines])
    assert heard.replies[-2][-1] == "Start with these rules?"
    assert "TRICK" in heard.text
    assert not re.search(r"(?i)press|click|dimmed|above\.|a star|H gives", heard.text)


def test_a_lesson_takes_only_its_own_move():
    assert talk(lines=["learn", "euchre", "pass"]).replies[3][0].startswith("This time,")


def test_options_are_stored_and_flags_are_not():
    lines = ["options", "name", "Zoë", "autoplay", "on", "full screen", "border", "red"]
    talk("--no-sound", lines=lines)
    kept = Profile.of_this_user().settings
    assert (kept.name, kept.autoplay, kept.border, kept.sound) == ("Zoë", True, "red", True)
    assert talk(*SHORT, then=to_the_end).text.count("Which card?") == 6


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
    assert re.match("That gave away|Nothing was better", heard.replies[5][0])
    assert heard.replies[7][0] == "This is the end of the record."
    assert heard.replies[9][-1].endswith("Which card?")
