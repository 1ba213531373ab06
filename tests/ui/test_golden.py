"""Whole screens, against the files in golden/. `UPDATE_GOLDEN=1 pytest` rewrites them.

A file holds the characters, then each row's colours as runs of `STYLE*CELLS`. A style is the
paper and the ink as DOS colours in hex, or in mono n, b or r for normal, bold or reverse.
A space has only paper, and joins the run before it if that is on the same paper.
"""

import os
import re
from itertools import groupby
from pathlib import Path

import pytest

from oneonta_tui.ui.terminal.palette import glyph
from oneonta_tui.ui.window import Window
from tests.support.desk import Desk
from tests.support.positions import TRICKS, play_out

GOLDEN = Path(__file__).with_name("golden")


def pressed(desk, *keys):
    desk.press(*keys)
    desk.settle()
    return desk


def partie_end(_sit):
    desk = Desk("solitaire", "--cards", 7, "--rounds", 2, "--delay", 0)
    play_out(desk)
    return pressed(desk, *"Ada")


SCREENS = {
    "title": lambda _: Desk("--no-intro"),
    "setup": lambda _: pressed(Desk("--no-intro"), "enter"),
    "help-80x24": lambda _: pressed(Desk("--no-intro"), "f5"),
    "bid": lambda sit: sit(),
    "stakes": lambda sit: pressed(sit(), "1", "right", "right", "right"),
    "play": lambda sit: sit("+4", *TRICKS[:4]),
    "play-mono": lambda sit: sit("+4", *TRICKS[:4], flags=["M"]),
    "versus-mono-80x24": lambda sit: sit("+3", "+4", "KC", players=2, first_dealer=1, flags=["M"]),
    "exposed": lambda sit: sit("+4", *TRICKS[:2], exposed=True),
    "tricks": lambda sit: pressed(sit("+4", *TRICKS[:8]), "t"),
    "round-result": lambda sit: sit("+4", *TRICKS),
    "partie-end": partie_end,
}


def shown(cell, look):
    """The character and its style. The ink of a space cannot be seen, so it is left out."""
    char, ink, paper = cell
    if look.mono:
        char, _, reverse, bold = glyph(cell, look)
        return char, "r" if reverse else "b" if bold else "n"
    return char, f"{paper:x}" + ("" if char == " " else f"{ink:x}")


def runs(styles):
    merged = []
    for style in styles:
        is_space_in_run = merged and merged[-1].startswith(style)
        merged.append(merged[-1] if is_space_in_run else style)
    return " ".join(f"{style}*{len([*run])}" for style, run in groupby(merged))


def picture(desk, rows):
    cells = Window(80, rows).visible_rows(desk.canvas)
    grid = [[shown(cell, desk.app.look) for cell in row] for row in cells]
    text = "\n".join("".join(char for char, _ in row).rstrip() for row in grid)
    colours = "\n".join(f"{y:2} {runs(style for _, style in row)}" for y, row in enumerate(grid))
    return re.sub(r"\d{4}-\d\d-\d\d", "YYYY-MM-DD", text) + f"\n\n{colours}\n"


@pytest.mark.parametrize("name", SCREENS)
def test_screen(sit, name):
    actual = picture(SCREENS[name](sit), 24 if name.endswith("80x24") else 25)
    path = GOLDEN / f"{name}.txt"
    if os.environ.get("UPDATE_GOLDEN") == "1":
        path.write_text(actual, encoding="utf-8")
    assert actual == path.read_text(encoding="utf-8"), "If meant, run with UPDATE_GOLDEN=1"


def test_no_golden_file_is_left_over():
    assert {path.stem for path in GOLDEN.iterdir()} == {*SCREENS}


@pytest.mark.parametrize("name", SCREENS)
def test_the_row_that_80x24_drops_holds_nothing(sit, name):
    canvas = SCREENS[name](sit).canvas
    kept = Window(80, 24).visible_rows(canvas)
    (dropped,) = (row for row in canvas.rows if not any(row is other for other in kept))
    assert {char for char, _, _ in dropped[1:-1]} == {" "}
