"""Random keys and clicks: nothing may crash, spill out of the frame or keep a timer running."""

import random

import pytest

from oneonta_tui.rules.oneonta.options import OneontaRules
from oneonta_tui.storage.scores import HighScores
from oneonta_tui.ui.events import Mouse
from tests.support.desk import Desk
from tests.support.positions import next_key
from tests.support.reading import Table

NAMED = "enter enter enter esc esc backspace delete tab up up down left right home end pagedown"
KEYS = [*NAMED.split(), *"1234567890yynn+- teEhrvlapsdokb?qé漢İ", *(f"f{n}" for n in range(1, 11))]
BUTTONS = ["left", "left", "left", "release", "right", "wheel_up", "wheel_down"]
SHORT = ("--cards", 7, "--rounds", 1, "--delay", 0)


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
        (("--no-intro",), ["High scores"], 40, "Ada"),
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
    ],
)
def test_soak(args, clicks, steps, reached):
    HighScores(pytest.fail).add(OneontaRules(), "Ada", 12)
    assert reached in soak(args, clicks, seed=1, steps=steps)
