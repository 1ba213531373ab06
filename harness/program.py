"""Runs a real program in a pty or a Windows console, and reads its screen as a player would."""

import inspect
import os
import re
import sys
import time

import pyte

from harness.patience import patience
from harness.terminals import Terminal

KEYS = {
    "enter": "\r",
    "esc": "\x1b",
    "space": " ",
    "tab": "\t",
    "backspace": "\x7f",
    "delete": "\x1b[3~",
    "up": "\x1b[A",
    "down": "\x1b[B",
    "right": "\x1b[C",
    "left": "\x1b[D",
    "home": "\x1b[H",
    "end": "\x1b[F",
    "pageup": "\x1b[5~",
    "pagedown": "\x1b[6~",
    **{f"f{number}": f"\x1bO{code}" for number, code in enumerate("PQRS", 1)},
    **{f"f{number}": f"\x1b[{code}~" for number, code in enumerate((15, 17, 18, 19, 20, 21), 5)},
    **{f"ctrl-{char}": chr(ord(char) % 32) for char in "abcdefghijklmnopqrstuvwxyz\\"},
}
BUTTONS = {"left": 0, "middle": 1, "right": 2, "wheel_up": 64, "wheel_down": 65}

PATIENCE = patience(20)

_PRIVATE_MODE = re.compile(rb"\x1b\[\?([\d;]+)([hl])")
_ON_AT_FIRST = frozenset({7, 25})  # Autowrap and the cursor.
_INHERITED = (
    *("PATH", "PYTHONPATH", "PYTHONPYCACHEPREFIX", "TMPDIR", "LD_LIBRARY_PATH"),
    *("SYSTEMROOT", "TEMP"),
)


class Program:
    """`python -m oneonta_tui ARGS`, or `command` and ARGS. A None in `env` unsets a variable."""

    def __init__(self, *args, home, size=(80, 25), env=None, command=None, cwd=None):
        variables = {
            **{name: os.environ.get(name) for name in _INHERITED},
            "TERM": Terminal.TERM,
            "LANG": "C.UTF-8",
            "SDL_AUDIODRIVER": "dummy",
            "HOME": home,
            "USERPROFILE": home,
            "ONEONTA_HOME": home,
            **(env or {}),
        }
        self.screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self.screen)
        self._raw = bytearray()
        self._terminal = Terminal(
            [*map(str, command or (sys.executable, "-m", "oneonta_tui")), *map(str, args)],
            size,
            cwd,
            {name: str(value) for name, value in variables.items() if value is not None},
        )
        self.process = self._terminal.process

    def __enter__(self):
        return self

    def __exit__(self, *_exception):
        self._terminal.close()

    @property
    def raw(self):
        """Every byte written so far."""
        self.read()
        return bytes(self._raw)

    @property
    def lines(self):
        self.read()
        return ["".join(row) for row in self._cells()]

    @property
    def text(self):
        return "\n".join(self.lines)

    def cell(self, x, y):
        """pyte's record of one cell: `data`, `fg`, `bg`, `bold` and `reverse`."""
        self.read()
        return self.screen.buffer[y][x]

    def find(self, text):
        """The column and row where the text first shows, or None."""
        self.read()
        for y, row in enumerate(self._cells()):
            if text in "".join(row):
                starts = (x for x in range(len(row)) if "".join(row[x:]).startswith(text))
                return next(x for x in starts if row[x]), y
        return None

    def read(self, timeout=0):
        """Take in what the program has written, waiting up to `timeout` for it to begin."""
        # Bounded, since a program can write faster than pyte reads.
        for _ in range(16):
            if not (data := self._terminal.read(timeout)):
                return
            self._raw += data
            self._stream.feed(data)
            timeout = 0

    def send(self, text):
        data = text.encode() if isinstance(text, str) else text
        deadline = time.monotonic() + PATIENCE
        while data := data[self._terminal.write(data) :]:
            assert time.monotonic() < deadline, f"Input is not being read:\n{self.text}"
            self.read(0.01)

    def press(self, *keys):
        """Each key is one character, or a name from KEYS."""
        for key in keys:
            self.send(key if len(key) == 1 else KEYS[key])
            if key == "esc":
                # A key hard on the heels of Esc would read as Alt and that key.
                self.pause(0.02)
                self.wait_for(lambda: self.process.poll() is not None or not self.unread_input)
                self.pause(0.1)

    def click(self, x, y, button="left"):
        """Press and release, at a cell counted from 0."""
        report = f"\x1b[<{BUTTONS[button]};{x + 1};{y + 1}"
        self.send(f"{report}M" if button.startswith("wheel") else f"{report}M{report}m")

    def resize(self, columns, rows):
        self.read()
        self.screen.resize(rows, columns)
        self._terminal.resize(columns, rows)

    def signal(self, number):
        self._terminal.signal(number)

    def hang_up(self):
        """Close the terminal's window."""
        self._terminal.hang_up()

    def pause(self, seconds):
        """Let time pass, still reading. Prefer `wait_for`."""
        end = time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0:
            self.read(left)

    def wait_for(self, wanted, timeout=PATIENCE):
        """Wait for a text to show, or for a function to return something true, and return that.

        The function may take this program as its one argument.
        """
        deadline = time.monotonic() + timeout
        while True:
            ended = self.process.poll() is not None
            if ended:
                self.read(0.05)  # Its last words may not have been read yet.
            if result := self._check(wanted):
                return result
            if ended or time.monotonic() > deadline:
                why = f"Exit status {self.process.returncode}" if ended else "Timed out"
                raise AssertionError(f"{why} while waiting for {wanted!r}:\n{self.text}")
            self.read(0.01)

    def wait_exit(self, timeout=PATIENCE):
        """The exit status, or minus the number of the signal that killed the program."""
        self.wait_for(lambda: self.process.poll() is not None, timeout)
        self.read()
        return self.process.returncode

    @property
    def modes(self):
        """The numbers of the DEC private modes that are on."""
        modes = set(_ON_AT_FIRST)
        for numbers, switch in _PRIVATE_MODE.findall(self.raw):
            change = modes.update if switch == b"h" else modes.difference_update
            change(map(int, numbers.split(b";")))
        return modes

    @property
    def unread_input(self):
        """How many typed bytes nobody has read, even those of an unfinished line."""
        return self._terminal.unread_input

    @property
    def mess(self):
        """Each way in which the terminal differs from how the program found it."""
        faults = [f"private mode {number}" for number in sorted(self.modes ^ _ON_AT_FIRST)]
        if self._terminal.is_mode_changed:
            faults.append(Terminal.MODE_NAME)
        if self.screen.cursor.attrs != self.screen.default_char:
            faults.append("colours or attributes")
        return faults

    def assert_restored(self):
        assert not self.mess, f"The terminal was not restored: {', '.join(self.mess)}"

    def _check(self, wanted):
        if isinstance(wanted, str):
            return self.find(wanted)
        return wanted(self) if _takes_an_argument(wanted) else wanted()

    def _cells(self):
        rows = (self.screen.buffer[y] for y in range(self.screen.lines))
        return [[row[x].data for x in range(self.screen.columns)] for row in rows]


def _takes_an_argument(function):
    parameters = inspect.signature(function).parameters.values()
    return any(parameter.default is parameter.empty for parameter in parameters)
