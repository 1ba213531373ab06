"""Rules by name, from the file to the flag, the screen and plain mode."""

import json
import os
from pathlib import Path

import pytest

from harness.desk import Desk
from oneonta_tui.cards.options import options_of
from oneonta_tui.cli.main import main
from oneonta_tui.registry import MODES
from oneonta_tui.storage.profile import Profile
from oneonta_tui.table.houses import MOST_OWN, Houses
from oneonta_tui.table.refusals import RefusedError, UnconfirmedError
from tests.frontends.plain.listener import talk

EUCHRE = MODES["euchre"]
SAMPLE = (Path(__file__).parents[1] / "storage/samples/house-rules-1.json").read_text("utf-8")
ZOE = {"target": 7, "joker": True, "all_pass": "stick"}


@pytest.fixture
def home():
    return Path(os.environ["ONEONTA_HOME"])


def houses():
    return Houses(Profile.of_this_user().house_rules, EUCHRE)


def keep(home, text):
    home.mkdir(exist_ok=True)
    (home / "house-rules.json").write_text(text, "utf-8")


def set_up():
    desk = Desk("--no-intro", "--delay", 0)
    desk.click("Euchre")
    return desk


def played(desk):
    return EUCHRE.changes(desk.shell.screen.table.seat.rules)


def test_every_option_is_on_one_page():
    paged = [name for names in EUCHRE.pages.values() for name in names]
    assert sorted(paged) == sorted(options_of(EUCHRE.game.rules_type))


def test_the_first_format_is_read_and_written(home):
    houses().save("Chez Zoé", EUCHRE.rules(ZOE))
    assert (home / "house-rules.json").read_text("utf-8") == SAMPLE
    assert played(Desk("euchre", "--house", "chez ZOE\u0301")) == ZOE


def test_flags_change_a_preset_wherever_they_stand():
    desk = Desk("euchre", "--players", 2, "--house", "Cutthroat", "--no-trump", "high-low")
    assert played(desk) == {"players": 2, "all_pass": "stick", "no_trump": "high_low"}


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("euchre --house ohio", "cutthroat or chez zoé, not 'ohio'"),
        ("match versus --house british", "--house is not an option of versus"),
        ("host euchre --players 5", "players must be a whole number from 2 to 4"),
    ],
)
def test_a_wrong_flag_is_explained(words, cause, home, capsys):
    keep(home, SAMPLE)
    assert main(words.split()) == 2
    assert cause in capsys.readouterr().err


def test_rules_from_a_later_version_are_refused_and_kept(home, capsys):
    keep(home, SAMPLE.replace("joker", "pepper"))
    assert main(["euchre", "--house", "chez zoé"]) == 2
    assert "cannot be played: there is no option 'pepper'" in capsys.readouterr().err
    houses().save("Other", EUCHRE.rules(ZOE))
    assert "pepper" in (home / "house-rules.json").read_text("utf-8")


def test_a_name_is_never_lost_unasked_and_there_is_a_limit():
    own, rules = houses(), EUCHRE.rules(ZOE)
    for name in ("british", "Custom", " "):
        with pytest.raises(RefusedError, match="cannot be called"):
            own.save(name, rules, sure=True)
    for number in range(MOST_OWN):
        own.save(f"Set {number}", rules)
    with pytest.raises(UnconfirmedError, match="Replace the rules called 'Set 3'"):
        own.save("set 3", rules)
    with pytest.raises(RefusedError, match="room for 20"):
        own.save("More", rules)


def test_an_option_with_no_effect_does_not_change_the_name():
    rules = EUCHRE.rules({"players": 3, "all_pass": "stick", "partners_best": True})
    assert houses().name_of(rules) == "Cutthroat"


@pytest.mark.parametrize("preset", EUCHRE.presets, ids=lambda each: each.name)
def test_a_preset_is_described_played_and_named(preset):
    desk = set_up()
    desk.click(preset.summary)
    desk.press("enter")
    assert played(desk) == preset.options
    desk.press("l")
    assert f"This game's rules: {preset.name}" in desk.text


def test_changes_outlast_a_look_at_the_presets_and_can_be_saved_and_deleted():
    desk = set_up()
    desk.press("2", "tab", "7", "pageup", "up", "up", "end")
    assert "► Custom     Midwest, with 1 change" in desk.text
    desk.click("Save as")
    desk.press(*"Friday", "enter")
    later = set_up()
    assert "► Friday" in later.text
    later.click("Delete")
    later.press("y")
    assert not houses().own
    later.press("enter")
    assert played(later) == {"target": 7, "all_pass": "stick"}


def test_two_players_pick_one_opponent_and_the_settings_stay_readable_by_the_release(home):
    desk = set_up()
    desk.press("tab")
    desk.click("Players")
    desk.press("2", "p", "1", "enter")
    assert [each.name for each in desk.shell.screen.table.seat.players] == ["You", "Gus"]
    saved = json.loads((home / "settings.json").read_text())
    assert saved["format"] == 1
    assert {type(value) for value in saved["setups"]["euchre"].values()} == {bool, int, str}


def test_plain_mode_chooses_changes_saves_and_deletes():
    lines = ["euchre", "british", "change", "house", "cutthroat", "change", "alone", "back"]
    lines += ["change", "game", "joker", "on", "change", "save", "Friday", "back"]
    heard = (talk(lines=[*lines, "change", "delete", "friday", "yes", "start", "rules"])).text
    assert "Cutthroat: Three players, no partners." in heard
    assert "Not used with these choices: going alone;" in heard
    assert "House rules: British." in heard
    assert "House rules: Friday." in heard
    assert "House rules: Custom. Winning score: 10. Players: 3." in heard.partition("deleted")[2]
