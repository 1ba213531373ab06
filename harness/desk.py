"""Runs the program with no terminal, on a clock that moves only when a test says so."""

from unittest.mock import patch

from oneonta_tui.cli.main import main
from oneonta_tui.frontends.terminal.first_screen import open_first_screen
from oneonta_tui.sound.effects import effects
from oneonta_tui.storage.profile import Profile
from oneonta_tui.ui.app import App
from oneonta_tui.ui.colors import Look
from oneonta_tui.ui.events import Key, Mouse
from oneonta_tui.ui.shell import Shell

# Longer than a bounce or a double click, so that the next key or click counts as meant.
BREATH = 0.5
# A wait shorter than this would be lost in rounding.
_TICK = 1e-6
_MOST_STEPS = 20_000


class Recorder:
    """A speaker that lists what it is asked to play."""

    def __init__(self):
        self.played = []
        self.hushes = 0
        self.music = []

    def play(self, name):
        assert name in effects(), f"There is no sound called {name}"
        self.played.append(name)

    def hush(self):
        self.hushes += 1

    def set_music(self, categories):
        self.music = [*categories]

    def play_ending(self, has_won, categories):
        self.played.append("winning music" if has_won else "losing music")

    def warm_up(self):
        pass


class Desk:
    """`oneonta ARGS`, just after its first frame. The computer thinks in no time at all.

    `press` and `click` are a calm player, who takes a breath first and sees the result.
    `send` is raw input: no time passes, and nothing is drawn between its events.
    """

    def __init__(self, *args, colors=256):
        with patch("oneonta_tui.frontends.terminal.launch.launch", return_value=0) as launch:
            assert main([*map(str, args)]) == 0
        (wanted,) = launch.call_args.args
        self.speaker = Recorder()
        look = Look(0 if wanted.color is False else colors, wanted.ascii)
        self.app = App(look, self.speaker, Profile.of_this_user(wanted.overrides))
        self.shell = Shell(self.app)
        open_first_screen(self.app, wanted)
        self.timer = None  # How soon the program wants to be woken, if at all.
        self._advance(0)
        self._draw()

    @property
    def has_quit(self):
        return not self.app.screens

    @property
    def lines(self):
        self._lines = self._lines or self.canvas.lines()
        return self._lines

    @property
    def text(self):
        return "\n".join(self.lines)

    def cell(self, x, y):
        """The character, its ink and its paper."""
        return self.canvas.rows[y][x]

    def find(self, text):
        """The column and row where the text first shows, or None."""
        for y, line in enumerate(self.lines):
            if text in line:
                row = [cell[0] for cell in self.canvas.rows[y]]
                starts = (x for x in range(len(row)) if "".join(row[x:]).startswith(text))
                return next(x for x in starts if row[x]), y
        return None

    def resize(self, columns, rows):
        self.app.window = (columns, rows)
        self.send()

    def set(self, **settings):
        self.app.change_settings(**settings)
        self.send()

    def use_size(self, size):
        """Choose this display size, in a window that just fits it."""
        self.app.window = (size.width, size.height)
        self.set(display=size.name)

    def heard(self):
        """The sounds since this was last called."""
        played, self.speaker.played = self.speaker.played, []
        return played

    def send(self, *events):
        """Each event is a Key, a Mouse, a Paste or the name of a key."""
        for event in events:
            if not self.has_quit:
                self.shell.handle(Key(event) if isinstance(event, str) else event)
        self._advance(0)
        self._draw()

    def press(self, *keys):
        for key in keys:
            self._breathe()
            self.send(key)
            while self.shell.has_waiting_key:
                self.wait(max(self.timer, _TICK))

    def click(self, where, button="left"):
        """`where` is a column and a row, or a text on the screen."""
        self._breathe()
        x, y = self._place(where)
        self.send(Mouse(button, x, y))
        if button == "left":
            self.send(Mouse("release", x, y))

    def drag(self, start, end):
        self._breathe()
        self.send(Mouse("left", *self._place(start)))
        self.send(Mouse("release", *self._place(end)))

    def wait(self, seconds):
        """Let this much time pass. Only the last frame is drawn."""
        while seconds > 0 and not self.has_quit:
            step = seconds if self.timer is None else min(max(self.timer, _TICK), seconds)
            self._advance(step)
            seconds -= step
        self._draw()

    def settle(self):
        """Let time pass until only a key or a click can change anything."""
        for _ in self._steps():
            pass
        self._draw()

    def frames(self):
        """As `settle`, but draws each frame and yields the time at which it shows."""
        yield self.app.clock
        for _ in self._steps():
            self._draw()
            yield self.app.clock

    def wait_for(self, text):
        """Stop at the first frame that shows the text. Returns how long that took."""
        start = self.app.clock
        for now in self.frames():
            if text in self.text:
                return now - start
        raise AssertionError(f"The program came to rest without showing {text!r}:\n{self.text}")

    def _breathe(self):
        if self.timer is None:
            self._advance(BREATH)  # As at a terminal, an idle program draws nothing.
        else:
            self.wait(BREATH)

    def _steps(self):
        for _ in range(_MOST_STEPS):
            if self.timer is None:
                return
            self._advance(max(self.timer, _TICK))
            yield
        raise AssertionError(f"The program never comes to rest:\n{self.text}")

    def _advance(self, seconds):
        self.timer = None if self.has_quit else self.shell.advance(seconds)
        while self.app.tasks.busy and not self.has_quit:
            if self.app.tasks.run_slice():
                self.timer = self.shell.advance(0)

    def _draw(self):
        if not self.has_quit:
            self.canvas, self._lines = self.shell.draw(), None

    def _place(self, where):
        place = self.find(where) if isinstance(where, str) else where
        assert place, f"{where!r} is not on the screen:\n{self.text}"
        return place
