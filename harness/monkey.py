"""Random keys, clicks, resizes and pastes, through the real loop, decoder and painter.

As a script, this is `oneonta` with the stand-in experts and no network.
"""

import itertools
import pkgutil
import runpy
from collections import Counter
from contextlib import contextmanager
from importlib import import_module
from math import inf
from pathlib import Path
from random import Random
from unittest.mock import patch

from harness.desk import Desk
from harness.homes import games
from harness.program import BUTTONS, KEYS
from harness.stand_in import quick_experts
from harness.switchboard import no_network
from oneonta_tui import ui
from oneonta_tui.frontends.terminal import loop
from oneonta_tui.frontends.terminal.decoder import PASTE_END, PASTE_START, Decoder
from oneonta_tui.frontends.terminal.viewer import Viewer
from oneonta_tui.frontends.waiting import run_loop
from oneonta_tui.net.club.club_table import NoCallers
from oneonta_tui.net.club.tables import Tables
from oneonta_tui.net.club.usher import Usher
from oneonta_tui.net.links.door import Door
from oneonta_tui.net.links.link import Route
from oneonta_tui.net.links.trust import DoubtError
from oneonta_tui.net.plans import Joining
from oneonta_tui.play import tasks
from oneonta_tui.play.challenge.code import Challenge, Duplicate, encode
from oneonta_tui.registry import MODES
from oneonta_tui.storage.game_store import Folder
from oneonta_tui.table.progress.ladder import RUNGS, Climb, Ladder
from oneonta_tui.ui.events import Key
from oneonta_tui.ui.friends.qr_screen import QrScreen
from oneonta_tui.ui.screen import Screen
from oneonta_tui.ui.shell import Shell
from oneonta_tui.ui.window import Window

SAMPLE = Path(__file__).with_name("sample-game.json")
WINDOWS = [(80, 25), (80, 24), (100, 31), (100, 30), (120, 37), (120, 36), (211, 60), (99, 40)]
TINY_WINDOWS = [(1, 1), (79, 25), (80, 23), (12, 3)]
_KEYS = [
    *(code for name, code in KEYS.items() if not name.startswith("ctrl-")),
    *(KEYS[name] for name in ("enter", "esc", "up", "down", "left", "right") * 4),
    *"1234567890yynn+-tEehmrvlapsdokbuc?qé漢İ",
]
_MOST_FRAMES = 3000  # Between two inputs.
_SHORT = ("--cards", 7, "--rounds", 1, "--delay", 0)
_TITLE = ("--no-intro", "--delay", 0)
HOUSE_RULES = (
    *("--house", "british", "--no-trump", "high_low"),
    *("--partners-best", "--going-under", "--hands", 2),
)
_FRIENDS = ("Play with friends", "Host Euchre")
_SOLITAIRE = MODES["solitaire"]
CHALLENGE = Challenge(
    Duplicate(_SOLITAIRE.game, _SOLITAIRE.rules({"cards": 7, "rounds": 2}), 7, 0, ()), (3, -1)
)


def show_a_rung(app):
    """Random keys would seldom win a game."""
    app.open("rung", Climb(Ladder(MODES["euchre"], RUNGS[:2]), RUNGS[1:2]))


def show_a_servers_tables(app):
    """Nothing serves them, so whoever opens one is left knocking."""
    folder = app.profile.games.path(Folder.SAVED, "x").parents[1] / "tables"
    tables = Tables(folder, Door(NoCallers()), 3, 3, app.warn)
    app.usher = Usher(tables, app.profile, app.tasks, key="key", peer="", invite=str)
    app.open("tables")


def join_with_no_name(app):
    app.change_settings(name="")
    app.open("join", Joining(Route("127.0.0.1"), "ACE47"))


def doubt_a_host(app):
    """The stand-in links have no keys."""
    app.open("join", Joining(Route("127.0.0.1"), "ACE47", "Ada"))
    if app.party:
        app.party.doubt = DoubtError(["The key has changed."], lambda: None)


def show_a_qr_code(app):
    """The stand-in listeners serve no page."""
    app.push(QrScreen(app, "http://192.0.2.2:1997/#ACE47"))


# A command line, and then the words to click or the keys to press. Chance alone would seldom
# get to the deeper screens.
ROUTES = [
    ((), ()),
    (("solitaire", *_SHORT), ("f2", "wait", "f2", "r")),
    (("solitaire", *_SHORT, "--exposed"), ("t",)),
    (("solitaire", "--cards", 10), ("v",)),
    (("versus", *_SHORT, "--open-hands"), ("l",)),
    (("versus", "--players", 7, *_SHORT), ("esc", "  Save")),
    (("euchre", "--target", 2, "--delay", 0), ("f7",)),
    (("euchre", "--no-teams", "--ace-no-face", "any_aces"), ("f5",)),
    (("euchre", *HOUSE_RULES, "--delay", 0), ("e",)),
    (("euchre", *HOUSE_RULES, "--players", 2, "--delay", 0), ()),
    (("euchre", "--house", "cutthroat", "--joker", "--delay", 0), ()),
    (("replay", SAMPLE), ()),
    (("replay", SAMPLE), ("r",)),
    (("replay", SAMPLE), ("right", "m")),
    (("train", "--game", "solitaire"), ()),
    (("train", "--game", "versus"), ("i",)),
    (("train", "--game", "euchre"), ("right", "enter")),
    (_TITLE, ("  Euchre", "Pick players")),
    (_TITLE, ("  Solitaire",)),
    (_TITLE, ("Daily deal", "1")),
    (("daily", "euchre", "--delay", 0), ("x",)),
    (_TITLE, ("Play with friends", "Take up a challenge")),
    (("challenge", encode(CHALLENGE), "--delay", 0), ("f2", "wait")),
    (_TITLE, ("Scores and games", "  Daily calendar")),
    (_TITLE, ("  Ladder",)),
    (_TITLE, ("  Ladder", show_a_rung)),
    (_TITLE, ("p",)),
    (_TITLE, (show_a_servers_tables,)),
    (_TITLE, ("Learn to play",)),
    (_TITLE, ("Learn to play", "a")),
    (_TITLE, ("Learn to play", "a", "right", "enter")),
    (_TITLE, ("  Options", "Display size", "right")),
    (_TITLE, ("  Options", "Your name", "enter")),
    (_TITLE, ("  Options", "Text colour", "enter")),
    (_TITLE, ("  Options", "Music  ", "right", "down", "enter")),
    (_TITLE, ("Scores and games", "  High scores")),
    (_TITLE, ("Scores and games", "  Standings")),
    (_TITLE, ("Scores and games", "  History")),
    (_TITLE, ("Scores and games", "  Open a game", "e")),
    (_TITLE, _FRIENDS),
    (_TITLE, (*_FRIENDS, "enter", "y", "esc", "  Chat")),
    (_TITLE, ("Play with friends", "Join a table")),
    (_TITLE, ("Play with friends", "Join a table", "1", "A", "enter")),
    # The host starts the game in its own time.
    (_TITLE, ("Play with friends", "Join a table", "1", "A", "enter", *["home"] * 40)),
    (_TITLE, (join_with_no_name,)),
    (_TITLE, (doubt_a_host,)),
    (_TITLE, (show_a_qr_code,)),
    (_TITLE, ("Play with friends", "Other links")),
    (("euchre", "--delay", 0), ("esc", "  Save", "enter")),
    (("euchre", "--delay", 0), ("esc", "  Title menu")),
]


def screen_classes():
    """The names of all but those that only serve as a base."""
    for module in pkgutil.walk_packages(ui.__path__, f"{ui.__name__}."):
        if ".terminal." not in module.name:
            import_module(module.name)

    def below(kind):
        return {each for child in kind.__subclasses__() for each in (child, *below(child))}

    names = {kind.__name__ for kind in below(Screen) if kind.__module__.startswith(ui.__name__)}
    return names - {"FormDialog", "LedgerScreen", "TableScreen", "LobbyScreen"}


def click_at(x, y, button="left", release=None):
    press = f"\x1b[<{BUTTONS[button]};{x + 1};{y + 1}M"
    x, y = release or (x, y)
    return f"{press}\x1b[<{BUTTONS[button]};{x + 1};{y + 1}m".encode()


def random_input(luck, size):
    """Its kind, and its bytes or else the new size of the window."""

    def anywhere():
        return luck.randrange(size[0] + 2), luck.randrange(size[1] + 2)

    is_tiny = size in TINY_WINDOWS
    kind = luck.choices(["key", "click", "paste", "resize"], [62, 30, 5, 60 if is_tiny else 3])[0]
    if kind == "key":
        return kind, luck.choice(_KEYS).encode()
    if kind == "click":
        dragged_to = anywhere() if luck.random() < 0.2 else None
        return kind, click_at(*anywhere(), luck.choice(["left", "left", *BUTTONS]), dragged_to)
    if kind == "resize":
        return kind, luck.choice(WINDOWS + TINY_WINDOWS)
    # Without Ctrl-C, Ctrl-Z and Ctrl-\, which are signals and not input.
    data = luck.randbytes(luck.choice([1, 4, 12, 60])).translate(None, b"\x03\x1a\x1c")
    return kind, luck.choice([data, PASTE_START + data + PASTE_END, b"\x1b[" + data])


class _FinishedError(Exception):
    pass


class Monkey:
    """Stands in for the terminal and the clock of `loop.run`, and checks every frame."""

    def __init__(self, seed):
        self.luck = Random(seed)
        self.inputs = Counter()  # By kind. The steps of a route are not counted.
        self.reached = Counter()  # Bursts of them, by the class of the screen on top.
        self.size, self.now = WINDOWS[0], 0.0

    def visit(self, route, count):
        """Start the program, follow the route, and go on at random until it quits or `count`."""
        args, steps = route
        if not games().files(Folder.SAVED):
            games().put(Folder.SAVED, "Sunday", SAMPLE.read_text())
        looks = self.luck.choice([(), (), (), ("M",), ("--ascii",)])
        self._app = app = Desk(*args, *looks, colors=self.luck.choice([256, 256, 16, 8])).app
        app.change_settings(name=app.settings.name or self.luck.choice(["Ada", "漢字 Lee"]))
        self._steps, self._left, self.size = [*steps], count, self.luck.choice(WINDOWS)
        self._shell = Shell(app)
        self._frames_unheard = 0
        self._decoder = Decoder("xterm-256color")
        kind = {256: "xterm-256color", 16: "xterm-16color", 8: "xterm", 0: "vt100"}[app.look.colors]
        self._viewer = Viewer(kind, len, self.size, ascii=app.look.ascii)
        # Thinking is sliced by a count and not by the clock, so that a seed repeats.
        ticks = itertools.count(0, tasks.SLICE_SECONDS / 50)
        try:
            with (
                patch.object(loop, "monotonic", lambda: self.now),
                patch.object(tasks, "perf_counter", ticks.__next__),
            ):
                run_loop(loop.run(self._shell, self))
        except _FinishedError:
            self._shell.handle(Key("f7"))
            self._shell.handle(Key("y"))
            assert not app.screens, f"{type(app.screens[-1]).__name__} cannot be quit"
        finally:
            app.quit()

    def show(self, rows, left, top):
        assert len({len(row) for row in rows}) == 1, "The rows differ in length"
        assert left + len(rows[0]) <= self.size[0] and top + len(rows) <= self.size[1]
        self._lines = ["".join(cell[0] for cell in row) for row in rows]
        assert all(map(str.isprintable, self._lines)), self._lines
        self._corner = left, top
        self._viewer.show(rows, left, top)

    def copy(self, text):
        self._viewer.copy(text)

    async def wait(self, tasks, wait):
        while tasks.busy:
            finished = tasks.run_slice()
            if (events := self._act(0)) or finished or self.now >= wait.until:
                return events
        return self._act(None if wait.until == inf else max(wait.until - self.now, 0))

    def _act(self, timeout):
        app, luck = self._app, self.luck
        self._frames_unheard += 1
        assert self._frames_unheard < _MOST_FRAMES, "\n".join(["It never rests:", *self._lines])
        if app.tasks.busy and (self._steps or luck.random() < 0.7):
            return []
        if self._steps:
            return self._follow_route(timeout)
        if not self._left:
            raise _FinishedError
        pause = luck.choice([0, 0.02, 0.5, 0.5, 3])
        self.now += pause
        if events := self._decoder.expire(self.now):
            return events
        self.reached[type(app.screens[-1]).__name__] += 1
        burst = min(luck.choice([1, 1, 1, 2, 5]), self._left)
        return [event for _ in range(burst) for event in self._next_input()]

    def _next_input(self):
        luck = self.luck
        kind, data = random_input(luck, self.size)
        self._left, self._frames_unheard = self._left - 1, 0
        self.inputs[kind] += 1
        if kind == "resize":
            self.size = self._viewer.size = data
            return [Key("redraw")]
        if luck.random() < 0.5:
            data = self._aimed(kind) or data
        return self._decoder.feed(data, self.now)

    def _aimed(self, kind):
        """An answer that is on offer, or a click on something that can be clicked."""
        app, luck = self._app, self.luck
        prompt, window = getattr(app.screens[-1], "prompt", None), Window(*self.size, app.size)
        if kind == "key" and prompt and prompt.question.choices:
            key = luck.choice(prompt.question.choices).key
            return KEYS.get(key, key).encode()
        areas = [
            area for area, action in self._shell._shown._targets if not isinstance(action, Key)
        ]
        if kind == "click" and areas and not window.too_small:
            area = luck.choice(areas)
            x, y = area.x + luck.randrange(area.width), area.y + luck.randrange(area.height)
            y -= self.size[1] < app.size.height
            return click_at(window.left + x, window.top + y) if min(x, y) >= 0 else None
        return None

    def _follow_route(self, timeout):
        if callable(self._steps[0]):
            self._steps.pop(0)(self._app)
            return []
        if self._steps[0] == "wait" and timeout is not None:
            self.now += max(timeout, 0.01)
            return []
        step = self._steps.pop(0)
        self.now += 0.5
        if len(step) == 1 or step in KEYS:
            return [Key(step)]
        for y, line in enumerate(self._lines, self._corner[1]):
            if step in line:
                return self._decoder.feed(click_at(self._corner[0] + line.index(step), y), self.now)
        return []


@contextmanager
def stand_ins(seed):
    luck = Random(seed)
    new_seed = patch("oneonta_tui.play.dealing.new_seed", lambda: luck.getrandbits(30))
    with quick_experts(), no_network(luck), new_seed:
        yield


if __name__ == "__main__":
    with stand_ins(1):
        runpy.run_module("oneonta_tui", run_name="__main__")
