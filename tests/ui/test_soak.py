"""Random keys and clicks: nothing may crash, spill out of the frame or keep a timer running."""

import random
from pathlib import Path

import pytest
from msgspec.structs import replace

from oneonta_tui.rules.oneonta.options import OneontaRules
from oneonta_tui.storage.scores import HighScores
from oneonta_tui.storage.shelves import Shelf
from oneonta_tui.ui.events import Mouse
from oneonta_tui.ui.screens import title
from oneonta_tui.ui.widgets.menu import Menu
from tests.support.desk import Desk
from tests.support.positions import next_key
from tests.support.reading import Table

NAMED = "enter enter enter esc esc backspace delete tab up up down left right home end pagedown"
KEYS = [
    *NAMED.split(),
    *"1234567890yynn+- teEhrvlapsdokbuc?qé漢İ",
    *(f"f{n}" for n in range(1, 11)),
]
BUTTONS = ["left", "left", "left", "release", "right", "wheel_up", "wheel_down"]
SHORT = ("--cards", 7, "--rounds", 1, "--delay", 0)
SAMPLE = Path(__file__).parents[1] / "cases" / "format-1.json"


@pytest.fixture(autouse=True)
def _no_friends(monkeypatch):
    """That entry would open sockets, so here it does nothing."""

    def menu(entries):
        return Menu(
            [
                replace(entry, act=lambda: None) if entry.label == "Play with friends" else entry
                for entry in entries
            ]
        )

    monkeypatch.setattr(title, "Menu", menu)


def random_event(luck, desk):
    if luck.random() < 0.3:
        return Mouse(luck.choice(BUTTONS), luck.randrange(-2, 83), luck.randrange(-2, 28))
    # Chance alone would seldom get to the end of a round.
    return (luck.random() < 0.5 and next_key(Table(desk))) or luck.choice(KEYS)


def soak(args, clicks, seed, steps):
    """Returns the text of every frame."""
    luck, frames, desk = random.Random(seed), [], None
    for _ in range(steps):
        if desk is None or desk.has_quit:
            desk = Desk(*args)
            for words in clicks:
                if not frames or desk.find(
                    words
                ):  # After a restart, a setting may be made already.
                    desk.click(words)
        frames.append(desk.text)
        desk.send(*(random_event(luck, desk) for _ in range(luck.choice([1, 1, 1, 3]))))
        if luck.random() < 0.5:
            desk.wait(luck.choice([0.02, 0.5, 3]))
        assert all(line.isprintable() for line in desk.lines)
        assert all(len(row) == 80 for row in desk.canvas.rows)
    desk.settle()
    if not desk.has_quit:
        desk.press("f7", "y")
        assert desk.has_quit
    return "\n".join(frames)


@pytest.mark.parametrize(
    ("args", "clicks", "steps", "reached"),
    [
        (("solitaire", *SHORT), [], 150, "Follow suit"),
        (("solitaire", *SHORT, "--exposed", "M"), ["HandSort"], 150, "Lead for the dummy"),
        (("versus", *SHORT, "--open-hands", "--ascii"), ["HoldTrick"], 100, "Trick 2 of 7"),
        (("solitaire", "--cards", 10), [], 60, "You deal."),
        (("euchre", "--target", 2, "--delay", 0), [], 120, "MAKER"),
        (("euchre", "--no-teams", "--ace-no-face", "any_aces", "M"), [], 60, "DEALER"),
        (("--no-intro",), ["Euchre", "Pick players"], 30, "who shall it be?"),
        (("--no-intro",), ["Options"], 30, "Automouse"),
        ((), [], 40, "Press any key"),
        (("--no-intro",), ["Solitaire"], 40, "Cards in each hand"),
        (("--no-intro",), ["F5 Help"], 40, "THE KEYS"),
        (("--no-intro",), ["Scores and games", "  High scores"], 40, "Ada"),
        (("--no-intro",), ["Scores and games", "  Standings"], 30, "Your own page"),
        (("--no-intro",), ["Scores and games", "  Open a game"], 40, "Sunday"),
        (("replay", SAMPLE), [], 60, "Move 2 of"),
        (("versus", "--players", 7, *SHORT), [], 80, "Trick 2/7"),
    ],
    ids=[
        "solitaire",
        "exposed",
        "versus",
        "animated",
        "euchre",
        "cutthroat",
        "picker",
        "options",
        "show",
        "set-up",
        "help",
        "scores",
        "standings",
        "saves",
        "replay",
        "seven",
    ],
)
def test_soak(args, clicks, steps, reached):
    HighScores(pytest.fail).add(OneontaRules(), "Ada", 12)
    Shelf.SAVED.put("Sunday", SAMPLE.read_text())
    assert reached in soak(args, clicks, seed=1, steps=steps)
