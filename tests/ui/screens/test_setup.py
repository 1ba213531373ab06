"""The set-up of a new game, and the choice of players."""

import re

import pytest

from harness.desk import Desk
from oneonta_tui.bots.bot import LEVELS
from oneonta_tui.bots.characters import CHARACTERS, at_level
from oneonta_tui.registry import MODES
from oneonta_tui.ui.art.portraits import draw_portrait
from oneonta_tui.ui.canvas import Canvas
from oneonta_tui.ui.colors import SKY, Look
from oneonta_tui.ui.personas import PERSONAS
from tests.support.euchre import EAST, NORTH, WEST, EuchreTable
from tests.support.reading import TableReader


def set_up(entry="Euchre"):
    desk = Desk("--no-intro", "--delay", 0)
    desk.click(entry)
    return desk


def turn_to(desk, label):
    for _ in range(6):
        if f"║  {label} " not in desk.text:
            desk.press("tab")


def value(desk, label):
    turn_to(desk, label)
    x, y = desk.find(f"║  {label}")
    return desk.lines[y][x + 3 + len(label) :].partition("║")[0].strip(" ◄►")


def select(desk, label):
    turn_to(desk, label)
    x, y = desk.find(f"║  {label} ")
    desk.click((x + 3, y))


def step(desk, label):
    select(desk, label)
    desk.press("right")


def seated(desk):
    return [value(desk, role) for role in ("West", "North, partner", "East")]


def test_each_rule_is_explained_in_a_line():
    desk = set_up()
    step(desk, "Redeal: all low cards")
    for option in MODES["euchre"].options.values():
        if option.label == "If level after them":
            desk.press("1")  # A number of hands, which gives it an effect.
        select(desk, option.label)
        assert TableReader(desk).prompt == option.help


@pytest.mark.parametrize(
    ("rule", "switch", "greyed_at_first"),
    [
        ("Going alone must take", "Play with a partner", False),
        ("Ask for that redeal", "Redeal: ace, no faces", True),
        ("Who deals it", "Redeal: all low cards", True),
    ],
)
def test_a_rule_that_does_not_apply_is_grey_and_stays_put(rule, switch, greyed_at_first):
    desk = set_up()
    for greyed in (greyed_at_first, not greyed_at_first):
        before = value(desk, rule)
        assert (desk.cell(*desk.find(rule))[1] == SKY) == before.startswith("(") == greyed
        step(desk, rule)
        assert (value(desk, rule) == before) == greyed
        step(desk, switch)


@pytest.mark.parametrize("typed", ["5", "11", "20", "100", "10000"])
def test_a_winning_score_can_be_typed(typed):
    desk = set_up()
    desk.press("tab", *typed, "enter")
    assert f"Game to {int(typed):,} " in desk.lines[0]


def test_the_rules_are_remembered_and_played_by():
    first = set_up()
    first.press("tab", "7")
    for label in ("Deck", "If all pass", "Play with a partner"):
        step(first, label)
    desk = set_up()
    desk.press("enter", "l")
    shown = [
        value(desk, label)
        for label in ("Winning score", "Deck", "If all pass", "Play with a partner")
    ]
    assert shown == ["7", "28: 8 to A", "Same dealer", "Off"]


def test_there_are_three_styles_at_each_level_and_nine_faces():
    faces = set()
    for name in CHARACTERS:
        canvas = Canvas(Look(256, False))
        draw_portrait(canvas, 0, 0, name)
        faces.add(tuple(canvas.lines()))
    assert len(faces) == 9
    assert all(sorted(each.boldness for each in at_level(level)) == [-1, 0, 1] for level in LEVELS)


def test_the_picker_has_a_column_for_each_level_and_tells_every_story():
    desk = set_up()
    desk.press("p")
    for name, character in CHARACTERS.items():
        x, _ = desk.find(f"{[*CHARACTERS].index(name) + 1} {name}")
        assert (x - 3) // 25 == LEVELS.index(character.level)
    told = set()
    for _ in CHARACTERS:
        told |= {n for n, each in PERSONAS.items() if all(line in desk.text for line in each.story)}
        desk.press("down")
    assert told == {*CHARACTERS}


@pytest.mark.parametrize("by_mouse", [False, True])
def test_the_picked_players_sit_down_and_are_the_next_table_too(by_mouse):
    desk = set_up()
    assert seated(desk) == ["Vera", "Otis", "Mabel"]
    desk.click("Pick players")
    for role, name in (("West", "Dot"), ("North, partner", "Pip"), ("East", "Gus")):
        assert TableReader(desk).prompt == f"{role}: who shall it be?"
        face = re.search(rf"\d {name}", desk.text)[0]
        if by_mouse:
            desk.click(face)
            desk.click(face)
        else:
            desk.press(face[0])
    assert seated(desk) == ["Dot", "Pip", "Gus"]
    later = set_up()
    later.press("enter")
    for seat, name in ((WEST, "Dot"), (NORTH, "Pip"), (EAST, "Gus")):
        assert name in EuchreTable(later).seat(seat)


def test_nobody_sits_in_two_seats():
    desk = set_up()
    desk.press("p", "6", "esc")
    assert seated(desk) == ["Mabel", "Otis", "Vera"]


def test_the_same_characters_play_oneonta():
    desk = set_up("Against the computer")
    desk.press("p", "1", "enter")
    assert "GUS" in desk.text.upper()
    assert desk.shell.screen.table.seat.players[1].bot == CHARACTERS["Gus"]
