"""Whole screens, against the files in golden/. `UPDATE_GOLDEN=1 pytest` rewrites them.

A file holds the characters, then each row's colours as runs of `STYLE*CELLS`. A style is the
paper and the ink as DOS colours in hex, or in mono n, b or r for normal, bold or reverse.
Any other colour is its number in brackets.
A space has only paper, and joins the run before it if that is on the same paper.
"""

import os
import re
from itertools import groupby
from pathlib import Path

import pytest

from harness.desk import Desk
from oneonta_tui.frontends.terminal.palette import glyph
from oneonta_tui.ui.sizes import HUGE, LARGE
from oneonta_tui.ui.window import Window
from tests.support.euchre import SOUTH, played_out
from tests.support.positions import TRICKS, play_out

SAMPLES = Path(__file__).parents[1] / "storage" / "samples"
GOLDEN = Path(__file__).with_name("golden")
# The joker is wasted on the second trick.
SLIPS = ["KC", "QC", "QD", "LJ", *TRICKS[4:-1], "AD"]
EUCHRE_PLAY = ["pass", "order", "discard AS", "KS", "9S", "JS", "KH", "JH", "TD", "TH", "QH"]


def pressed(desk, *keys):
    desk.press(*keys)
    desk.settle()
    return desk


def from_title(*entries):
    desk = Desk("--no-intro")
    for entry in entries:
        desk.click(entry)
    return desk


def enlarged(desk, size):
    desk.use_size(size)
    return desk


def in_window(desk, columns, rows):
    desk.resize(columns, rows)
    return desk


def partie_end(*_):
    desk = Desk("solitaire", "--cards", 7, "--rounds", 2, "--delay", 0)
    play_out(desk)
    return pressed(desk, *"Ada")


def seven_players(*_):
    desk = Desk("versus", "--players", 7, "--delay", 0)
    desk.settle()
    return pressed(desk, "3", "2")


SCREENS = {
    "title": lambda *_: Desk("--no-intro"),
    "setup": lambda *_: from_title("Solitaire"),
    "help-80x24": lambda *_: pressed(Desk("--no-intro"), "f5"),
    "bid": lambda sit, _: sit(),
    "stakes": lambda sit, _: pressed(sit(), "1", "right", "right", "right"),
    "play": lambda sit, _: sit("+4", *TRICKS[:4]),
    "play-mono": lambda sit, _: sit("+4", *TRICKS[:4], flags=["M"]),
    "versus-mono-80x24": lambda sit, _: sit(
        "+3", "+4", "KC", players=2, first_dealer=1, flags=["M"]
    ),
    "seven-players-80x24": seven_players,
    "replay": lambda *_: pressed(Desk("replay", SAMPLES / "save-1.json"), *["right"] * 7),
    "exposed": lambda sit, _: sit("+4", *TRICKS[:2], exposed=True),
    "tricks": lambda sit, _: pressed(sit("+4", *TRICKS[:8]), "t"),
    "round-result": lambda sit, _: sit("+4", *TRICKS),
    "partie-end": partie_end,
    "hint-bid": lambda sit, _: pressed(sit(), "h"),
    "hint-card": lambda sit, _: pressed(sit("+4", *TRICKS[:4]), "h"),
    "review": lambda sit, _: pressed(sit("+5", *SLIPS), "r"),
    "options": lambda *_: from_title("Options"),
    "play-large": lambda sit, _: enlarged(sit("+4", *TRICKS[:4]), LARGE),
    "euchre-play-huge": lambda _, euchre: enlarged(euchre(*EUCHRE_PLAY, dealer=SOUTH), HUGE),
    "versus-160x50": lambda sit, _: in_window(
        sit("+3", "+4", "KC", players=2, first_dealer=1), 160, 50
    ),
    "result-120x35": lambda sit, _: in_window(sit("+4", *TRICKS), 120, 35),
    "euchre-play-200x55": lambda _, euchre: in_window(euchre(*EUCHRE_PLAY, dealer=SOUTH), 200, 55),
    "euchre-setup": lambda *_: from_title("Euchre"),
    "euchre-picker": lambda *_: from_title("Euchre", "Pick players"),
    "euchre-bid": lambda _, euchre: euchre(*["pass"] * 3, dealer=SOUTH),
    "euchre-call-80x24": lambda _, euchre: euchre(*["pass"] * 7, dealer=SOUTH, teams=False),
    "euchre-play": lambda _, euchre: euchre(*EUCHRE_PLAY, dealer=SOUTH),
    "euchre-play-mono-80x24": lambda _, euchre: euchre(*EUCHRE_PLAY, dealer=SOUTH, flags=["M"]),
    "euchre-lone-march": lambda _, euchre: pressed(euchre(*played_out("order alone")), "enter"),
}


def shown(cell, look):
    """The character and its style. The ink of a space cannot be seen, so it is left out."""
    char, ink, paper = cell
    if look.mono:
        char, _, reverse, bold = glyph(cell, look)
        return char, "r" if reverse else "b" if bold else "n"
    paper, ink = (f"{colour:x}" if colour < 16 else f"({colour})" for colour in (paper, ink))
    return char, paper + ("" if char == " " else ink)


def runs(styles):
    merged = []
    for style in styles:
        is_space_in_run = merged and merged[-1].startswith(style)
        merged.append(merged[-1] if is_space_in_run else style)
    return " ".join(f"{style}*{len([*run])}" for style, run in groupby(merged))


def visible_rows(canvas, rows):
    return Window(canvas.width, rows, canvas.size).visible_rows(canvas)


def picture(desk, rows):
    cells = visible_rows(desk.canvas, rows)
    grid = [[shown(cell, desk.app.look) for cell in row] for row in cells]
    text = "\n".join("".join(char for char, _ in row).rstrip() for row in grid)
    colours = "\n".join(f"{y:2} {runs(style for _, style in row)}" for y, row in enumerate(grid))
    text = re.sub(r"(?<=Page 1 of )\d\d", "NN", text)  # The manuals grow.
    return re.sub(r"\b\d\d-\d\d\b", "MM-DD", text) + f"\n\n{colours}\n"


def assert_nothing_is_lost_with_the_spare_row(canvas):
    kept = visible_rows(canvas, canvas.height - 1)
    (dropped,) = (row for row in canvas.rows if not any(row is other for other in kept))
    assert {char for char, _, _ in dropped[1:-1]} == {" "}


@pytest.mark.parametrize("name", SCREENS)
def test_screen(sit, euchre, name):
    desk = SCREENS[name](sit, euchre)
    if name.endswith("80x24"):
        desk.resize(80, 24)
    assert_nothing_is_lost_with_the_spare_row(desk.canvas)
    actual = picture(desk, 24 if name.endswith("80x24") else desk.canvas.height)
    path = GOLDEN / f"{name}.txt"
    if os.environ.get("UPDATE_GOLDEN") == "1":
        path.write_text(actual, encoding="utf-8")
    assert actual == path.read_text(encoding="utf-8"), "If meant, run with UPDATE_GOLDEN=1"


def test_no_golden_file_is_left_over():
    assert {path.stem for path in GOLDEN.iterdir()} == {*SCREENS}
