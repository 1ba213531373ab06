import json

import pytest

from oneonta_tui.storage.home import user_home
from oneonta_tui.storage.preferences import SETTINGS_FILE, Preferences
from oneonta_tui.storage.settings import Settings

NAME = "settings.json"


@pytest.mark.parametrize("version", range(1, SETTINGS_FILE.format + 1))
def test_every_format_is_read(put, sample, said, version):
    put(NAME, sample(f"settings-{version}.json"))
    assert Preferences(user_home(said.append)).current == Settings(
        sound=False,
        autosort=False,
        autotrick=False,
        delay=0.5,
        border="red",
        name="Zoë",
        setups={"solitaire": {"cards": 8, "exposed": True}},
    )
    assert not said


def test_flags_hold_for_one_run(home, said):
    preferences = Preferences(user_home(said.append), {"sound": False, "delay": 0.25})
    assert preferences.current == Settings(sound=False, delay=0.25)
    assert not home.exists()
    preferences.change(delay=2.0)
    assert preferences.current == Settings(sound=False, delay=2.0)
    assert json.loads((home / NAME).read_text()) == {"format": 1, "delay": 2.0}


def test_two_copies_keep_each_others_changes_and_unknown_keys(put, said):
    path = put(NAME, '{"format": 1, "later": [1, {"a": 2}]}')
    first, second = Preferences(user_home(said.append)), Preferences(user_home(said.append))
    first.change(border="cyan")
    second.change(sound=False)
    assert Preferences(user_home(said.append)).current == Settings(border="cyan", sound=False)
    assert json.loads(path.read_text())["later"] == [1, {"a": 2}]
    assert not said


@pytest.mark.parametrize("delay", [0, 1, 0.25, 5])
def test_any_delay_in_range_is_taken(put, said, delay):
    put(NAME, json.dumps({"format": 1, "delay": delay}))
    assert repr(Preferences(user_home(said.append)).current.delay) == repr(float(delay))
    assert not said


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("delay", 6),
        ("delay", -1),
        ("delay", True),
        ("delay", 10**400),
        ("sound", 0),
        ("sound", None),
        ("border", "\x1b[2J"),
        ("name", 7),
        ("setups", {"versus": [1]}),
    ],
    ids=lambda value: repr(value)[:12],
)
def test_a_bad_value_costs_only_itself(put, said, key, value):
    put(NAME, json.dumps({"format": 1, "autosort": False, key: value}))
    assert Preferences(user_home(said.append)).current == Settings(autosort=False)
    [message] = said
    assert f"{NAME}: {key} " in message and message.isprintable()


def test_a_saved_name_is_made_safe(put, said):
    put(NAME, json.dumps({"format": 1, "name": "\x1b[2J" + "x" * 99}))
    assert Preferences(user_home(said.append)).current.name == "?[2J" + "x" * 12


def test_a_change_that_cannot_be_saved_applies_and_warns_once(home, said):
    home.write_text("not a folder")
    preferences = Preferences(user_home(said.append))
    preferences.change(delay=2.0)
    preferences.change(sound=False)
    assert preferences.current == Settings(delay=2.0, sound=False)
    [message] = said
    assert message.startswith("A file is in its folder's place") and NAME in message


def test_a_delay_too_large_for_a_float_is_reported(put, said):
    put(NAME, json.dumps({"format": 1, "delay": 10**400}))
    assert Preferences(user_home(said.append)).current == Settings()
    assert "delay" in said[0]
