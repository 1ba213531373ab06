"""A viewer with no terminal behind it, as a remote one is."""

import os

import pyte
import pytest

from oneonta_tui.frontends.interrupted import Interrupted
from oneonta_tui.frontends.terminal import capabilities
from oneonta_tui.frontends.terminal.capabilities import NoTerminalError
from oneonta_tui.frontends.terminal.viewer import Viewer
from oneonta_tui.frontends.waiting import run_loop
from oneonta_tui.net.links.link import Wait
from oneonta_tui.play.tasks import Tasks
from oneonta_tui.ui.colors import RED, WHITE
from oneonta_tui.ui.events import Key

RED_ON_WHITE = "\x1b[38;5;160m\x1b[48;5;231mQ"


def drawn(kind, **options):
    """Its look, and all that it sends to put one red letter on white."""
    sent = []
    viewer = Viewer(kind, sent.append, (10, 5), **options)
    assert not sent
    viewer.show([[("Q", RED, WHITE)]], 3, 2)
    return viewer.look, b"".join([viewer.enter, *sent, viewer.leave]).decode()


def test_blessed_draws(monkeypatch):
    class Marked(capabilities.blessed.Terminal):
        enter_fullscreen, hide_cursor, clear, normal = "<full>", "<hide>", "<clear>", "<plain>"

        def move_yx(self, y, x):
            return f"\x1b[<to {y + 1} {x + 1}>"

        def color(self, number):
            return f"<ink {number}>"

        def on_color(self, number):
            return f"<paper {number}>"

    monkeypatch.setattr(capabilities.blessed, "Terminal", Marked)
    _, output = drawn("xterm")
    assert output.startswith("<full><hide>")
    assert "<plain><paper 0><clear>\x1b[<to 3 4><ink 1><paper 7>Q" in output


@pytest.mark.parametrize(
    ("kind", "options", "colors", "codes"),
    [
        ("xterm-256color", {}, 256, RED_ON_WHITE),
        ("foot", {}, 256, "\x1b[38:5:160m\x1b[48:5:231mQ"),
        ("xterm-16color", {}, 16, "\x1b[31m\x1b[107mQ"),
        ("linux", {}, 8, "\x1b[31m\x1b[47mQ"),
        ("vt100", {}, 0, "\x1b[7mQ"),
        ("vt100", {"color": True}, 8, "\x1b[31m\x1b[47mQ"),
        ("screen", {"truecolor": True}, 256, RED_ON_WHITE),
        ("mlterm", {}, 256, RED_ON_WHITE),
        ("xterm-256color", {"color": False}, 0, "\x1b[7mQ"),
        *((kind, {}, 256, RED_ON_WHITE) for kind in ("", "new", "__init__", "-aliases", "a\0")),
    ],
)
def test_its_own_kind_decides_and_not_our_environment(monkeypatch, kind, options, colors, codes):
    for name, value in {"TERM": "wy50", "NO_COLOR": "1", "COLORTERM": "truecolor"}.items():
        monkeypatch.setenv(name, value)
    before = {**os.environ}
    look, output = drawn(kind, **options)
    assert look.colors == colors
    assert f"\x1b[3;4H{codes}" in output
    assert "$<" not in output  # The pauses of a slow terminal are not text.
    assert os.environ == before


@pytest.mark.parametrize(
    "kind", ["ansi", "linux", "putty", "screen", "tmux", "xterm-16color", "rxvt-unicode", "vtwin10"]
)
def test_the_colours_of_every_kind_look_as_on_xterm(kind):
    def picture(kind):
        screen = pyte.Screen(16, 16)
        viewer = Viewer(kind, pyte.ByteStream(screen).feed, (16, 16))
        viewer.show([[("Q", ink, paper) for ink in range(16)] for paper in range(16)], 0, 0)
        cells = [screen.buffer[y][x] for y in range(16) for x in range(16)]
        # A colour can have several codes, so only which cells are alike is compared.
        pens = [(cell.data == "Q" and (cell.fg, cell.bold), cell.bg) for cell in cells]
        return viewer.look.colors, [pens.index(pen) for pen in pens]

    colors, likeness = picture(kind)
    assert len({*likeness}) > 2 * min(colors, 16)
    assert (colors, likeness) == picture({8: "xterm", 16: "ansicon", 256: "xterm-256color"}[colors])


@pytest.mark.parametrize("kind", ["dumb", "unknown", "wy50", "hpterm"])
def test_a_terminal_that_cannot_draw_is_refused(kind):
    with pytest.raises(NoTerminalError, match=kind):
        drawn(kind)


def test_a_terminal_that_cannot_skip_cells_is_moved_outright():
    screen = pyte.Screen(10, 5)
    viewer = Viewer("sun", pyte.ByteStream(screen).feed, (10, 5))
    for text in ("abcd", "XbcY"):
        viewer.show([[(char, RED, WHITE) for char in text]], 0, 0)
    assert screen.display[0].rstrip() == "XbcY"


def test_the_keys_before_a_hang_up_still_count():
    viewer = Viewer("xterm", len, (80, 25))

    async def main():
        viewer.feed(b"\x1b")
        while not (heard := await viewer.wait(Tasks(), Wait())):
            pass
        assert heard == [Key("esc")]
        viewer.feed(b"1")
        viewer.end(Interrupted(1))
        assert await viewer.wait(Tasks(), Wait()) == [Key("1")]
        with pytest.raises(Interrupted):
            await viewer.wait(Tasks(), Wait())

    run_loop(main())
