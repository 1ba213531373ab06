from io import StringIO

import pyte
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oneonta_tui.frontends.terminal.capabilities import describe
from oneonta_tui.frontends.terminal.painter import Painter
from oneonta_tui.ui.canvas import Canvas
from oneonta_tui.ui.colors import BLACK, FELT, RED, WHITE, Look

SIZE = (14, 5)
XTERM, _ = describe("xterm-256color", StringIO(), color=None, truecolor=False)


def display(output):
    screen = pyte.Screen(*SIZE)
    pyte.Stream(screen).feed("\x1b[?7l" + output)
    return [[screen.buffer[y][x] for x in range(SIZE[0])] for y in range(SIZE[1])]


def visible(output):
    """The ink of a space cannot be seen."""
    return [
        [(cell.bg, cell.reverse) if cell.data == " " else cell for cell in row]
        for row in display(output)
    ]


def lines(output):
    return ["".join(cell.data for cell in row).rstrip() for row in display(output)]


def picture(*texts):
    canvas = Canvas(Look(), 10, 3)
    for y, text in enumerate(texts):
        canvas.text(0, y, text, RED, WHITE)
    return canvas.rows


COLORS = st.integers(0, 15)
STROKES = st.tuples(
    st.integers(-1, 9), st.integers(0, 2), st.text("a ♥▐█東京", max_size=6), COLORS, COLORS
)


@pytest.mark.parametrize("look", [Look(256), Look(16), Look(8), Look(0), Look(8, True)], ids=str)
@settings(max_examples=40)
@given(st.lists(STROKES, min_size=2, max_size=8))
def test_painting_the_changes_equals_painting_afresh(look, strokes):
    canvas, painter, output = Canvas(look, 10, 3), Painter(XTERM, look), ""
    for stroke in strokes:
        canvas.text(*stroke)
        output += painter.paint(canvas.rows, 2, 1, SIZE)
    assert visible(output) == visible(Painter(XTERM, look).paint(canvas.rows, 2, 1, SIZE))


@pytest.mark.parametrize("x", [0, 7])
def test_a_terminal_that_draws_a_joined_emoji_in_parts_keeps_its_neighbours(x):
    painter = Painter(XTERM, Look())
    output = painter.paint(picture("abcdefghij"), 0, 0, SIZE)
    text = "abcdefghij"[:x] + "👨\u200d👩\u200d👧" + "abcdefghij"[x + 2 :]
    changes = painter.paint(picture(text), 0, 0, SIZE)
    assert "👨\u200d👩\u200d👧" in changes
    assert lines(output + changes.replace("\u200d", ""))[0] == text.replace("\u200d👩\u200d👧", "")


def test_a_terminal_that_draws_an_emoji_narrow_leaves_nothing_under_it():
    painter = Painter(XTERM, Look())
    output = painter.paint(picture("abc"), 0, 0, SIZE)
    output += painter.paint(picture("❤\ufe0fc"), 0, 0, SIZE)
    assert lines(output.replace("\ufe0f", ""))[0] == "❤ c"


def test_only_changes_are_written():
    painter = Painter(XTERM, Look())
    painter.paint(picture("abcdef"), 2, 1, SIZE)
    assert painter.paint(picture("abcdef"), 2, 1, SIZE) == ""
    assert painter.paint(picture("XYcdeZ"), 2, 1, SIZE) == "\x1b[2;3H\x1b[48;5;231mXY\x1b[3CZ"


@pytest.mark.parametrize("kind", ["xterm-256color", "foot", "syncterm", "tmux-256color", "vtwin10"])
@pytest.mark.parametrize(("x", "y", "color"), [(0, 0, 16), (110, 221, 222), (221, 9, 255)])
def test_the_codes_are_those_that_blessed_would_give(kind, x, y, color):
    terminal, colors = describe(kind, StringIO(), color=None, truecolor=False)
    painter = Painter(terminal, Look(colors))
    painter.paint([[("a", RED, WHITE)] * 5], x, y, (240, 240))
    new = ("b", color, 17)
    assert painter.paint([[new, *[("a", RED, WHITE)] * 3, new]], x, y, (240, 240)) == (
        f"{terminal.move_yx(y, x)}{terminal.color(color)}{terminal.on_color(17)}b"
        f"{terminal.move_right(3)}b"
    )


def test_a_change_that_cannot_be_seen_is_not_written():
    painter = Painter(XTERM, Look(0))
    painter.paint([[("a", WHITE, BLACK)]], 0, 0, SIZE)
    assert painter.paint([[("a", RED, FELT)]], 0, 0, SIZE) == ""


def test_a_new_layout_is_painted_in_full():
    rows = picture("abc")
    for frame in (rows, 1, 0, SIZE), (rows, 0, 0, (20, 5)), (rows[:2], 0, 0, SIZE):
        painter = Painter(XTERM, Look())
        painter.paint(rows, 0, 0, SIZE)
        assert painter.paint(*frame) == Painter(XTERM, Look()).paint(*frame)


@pytest.mark.parametrize(
    ("left", "top", "shown"),
    [
        (10, 4, ["", "", "", "", "          a東b"]),
        (12, 3, ["", "", "", "            a", "            12"]),
        (-2, 0, [" b", "345", "", "", ""]),
        (0, -1, ["12345", "", "", "", ""]),
        (20, 9, ["", "", "", "", ""]),
    ],
)
def test_what_does_not_fit_is_cut_off(left, top, shown):
    assert lines(Painter(XTERM, Look()).paint(picture("a東b", "12345"), left, top, SIZE)) == shown
