"""Twenty people on one loop, each with a terminal and a profile of their own."""

import asyncio
import re
from itertools import pairwise
from math import inf
from unittest.mock import patch

import pyte
import pytest

from harness.desk import BREATH, Recorder
from oneonta_tui.cli.main import main
from oneonta_tui.frontends.terminal import loop
from oneonta_tui.frontends.terminal.first_screen import open_first_screen
from oneonta_tui.frontends.terminal.viewer import Viewer
from oneonta_tui.frontends.waiting import run_loop
from oneonta_tui.storage.profile import Profile
from oneonta_tui.storage.settings import BORDERS, CARD_BACKS
from oneonta_tui.ui.app import App
from oneonta_tui.ui.shell import Shell

PEOPLE = range(20)
KINDS = [("xterm-256color", 256), ("vt100", 0), ("linux", 8), ("rxvt-unicode", 16), ("kitty", 256)]
GAMES = [
    "solitaire --cards 7",
    "versus --cards 7 --level beginner",
    "versus --cards 7 --players 4 --level intermediate",
    "euchre --level intermediate",
]
KEYS = [*[b"\x1b[C", b"\r"] * 2, *[b"\r"] * 5]
BACKGROUNDS = range(17, 37)
SGR = re.compile(rb"\x1b\[([\d;]*)m")


class Person(Viewer):
    """Presses each key when the table has come to rest, and keeps what was showing."""

    def __init__(self, number, folder, turns):
        self.name, self.home, self.turns = f"Zed{number:02}", folder / str(number), turns
        self.sent, self.frames, self.keys = [], [], [*KEYS]
        kind, self.colors = KINDS[number % len(KINDS)]
        super().__init__(kind, self.sent.append, (80 + number, 24 + number), ascii=number % 3 == 0)
        with patch("oneonta_tui.frontends.terminal.launch.launch", return_value=0) as launch:
            main([*GAMES[number % len(GAMES)].split(), "--seed", str(number)])
        profile = Profile(self.home, {"delay": 0.0})
        profile.change_settings(
            name=self.name,
            border=BORDERS[number % len(BORDERS)],
            card_back=CARD_BACKS[number % len(CARD_BACKS)],
            background="colour",
            background_colour=BACKGROUNDS[number],
        )
        self.app = App(self.look, Recorder(), profile)
        self.shell = Shell(self.app)
        open_first_screen(self.app, *launch.call_args.args)

    async def wait(self, tasks, wait):
        if wait.until == inf and not tasks.busy:
            self.frames.append(len(self.sent))
            self.turns.append(self.name)
            self.shell.advance(BREATH)
            self.feed(self.keys.pop(0) if self.keys else b"\x1b[18~y")  # F7, and yes: quit.
        elif not tasks.busy:
            self.shell.advance(max(wait.until - asyncio.get_running_loop().time(), 0))
            self.feed(b"")  # Nobody sits through a pause.
        return await super().wait(tasks, wait)

    def last_screen(self):
        screen = pyte.Screen(*self.size)
        pyte.ByteStream(screen).feed(b"".join([self.enter, *self.sent[: self.frames[-1]]]))
        cells = [screen.buffer[y][x] for y in range(screen.lines) for x in range(screen.columns)]
        return [(cell.bg, cell.reverse) if cell.data == " " else cell for cell in cells]

    def files(self):
        return [path for path in sorted(self.home.rglob("*")) if path.is_file()]


def play(people):
    async def together():
        await asyncio.wait_for(
            asyncio.gather(*(loop.run(each.shell, each) for each in people)), 120
        )

    run_loop(together())
    return people


@pytest.mark.slow
def test_nothing_of_one_viewer_shows_up_in_another(tmp_path):
    turns = []
    crowd = play([Person(number, tmp_path / "crowd", turns) for number in PEOPLE])
    changes = sum(one != other for one, other in pairwise(turns))
    assert changes > 3 * len(crowd), "They did not play at the same time"

    screens = set()
    for number, person in reversed([*enumerate(crowd)]):
        # The same cards, settings and colours as with nobody else there.
        (alone,) = play([Person(number, tmp_path / "alone", [])])
        screens.add(tuple(screen := person.last_screen()))
        assert screen == alone.last_screen()
        assert len(person.files()) == len(alone.files())

        output = b"".join(person.sent)
        stored = b"".join(path.read_bytes() for path in person.files())
        assert {*re.findall(rb"Zed\d\d", output + stored)} == {person.name.encode()}
        assert {*re.findall(rb'"seed": ?(\d+)', stored)} == {b"%d" % number}
        assert Profile(person.home).settings.background_colour == BACKGROUNDS[number]
        assert output.isascii() == (number % 3 == 0)
        codes = {*SGR.findall(output)}
        if person.colors == 256:
            assert b"48;5;%d" % BACKGROUNDS[number] in codes
        else:
            allowed = {0: rb"|1|7", 8: rb"|1|[34][0-7]", 16: rb"|[34]8;5;(\d|1[0-5])"}
            assert all(re.fullmatch(allowed[person.colors], code) for code in codes), codes
    assert len(screens) == len(crowd)
