"""Runs a program in a pseudo-terminal and times its output. Linux only, as it reads /proc.

Nothing emulates a terminal here: an emulator would cost more than the redraw that it times.
"""

import os
import re
import signal
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from select import select
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Self

from msgspec import Struct

# What the `oneonta` script runs. ONEONTA_HOME would spare it an import that players pay for.
ONEONTA = ("-c", "import platformdirs; from oneonta_tui.cli.main import main; main()")
DOWN, RIGHT, BACKSPACE = "\x1b[B", "\x1b[C", "\x7f"

COLUMNS, ROWS = 80, 25
# A frame is written in one piece, so a silence this long means that it is complete.
QUIET_SECONDS = 0.03
PATIENCE_SECONDS = 20.0

_CONTROL_SEQUENCE = re.compile(rb"\x1b\[[0-?]*[ -/]*[@-~]")
_SWITCHES = re.compile(r"ctxt_switches:\s+(\d+)")


class DriverError(Exception):
    """The program did not do what the measurement needs."""


class Redraw(Struct, frozen=True):
    seconds: float  # Up to the last byte.
    output: bytes


class Running:
    """`python ARGUMENTS` with an empty home folder. Runs that share `bytecode` compile once.

    `source` is a folder to import the game from, in place of the installed one.
    """

    def __init__(
        self, arguments: Sequence[str], bytecode: Path, source: Path | None = None
    ) -> None:
        self._home = TemporaryDirectory(prefix="oneonta-bench-")
        self._unseen = b""
        self._terminal, far_end = os.openpty()
        import termios  # Here, so that the tests that are skipped on Windows can be collected.

        termios.tcsetwinsize(far_end, (ROWS, COLUMNS))
        variables = {
            "TERM": "xterm-256color",
            "LANG": "C.UTF-8",
            "SDL_AUDIODRIVER": "dummy",
            "HOME": self._home.name,
            "ONEONTA_HOME": self._home.name,
            "PYTHONPYCACHEPREFIX": str(bytecode),
        }
        inherited = {"PATH", "PYTHONPATH", "LD_LIBRARY_PATH"} & os.environ.keys()
        variables |= {name: os.environ[name] for name in inherited}
        if source:
            variables["PYTHONPATH"] = str(source)
        self._started = perf_counter()
        self._process = subprocess.Popen(
            [sys.executable, "-P", *arguments],
            stdin=far_end,
            stdout=far_end,
            stderr=far_end,
            env=variables,
            start_new_session=True,
        )
        os.close(far_end)
        self._proc = Path(f"/proc/{self._process.pid}")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self._process.kill()
        self._process.wait()
        os.close(self._terminal)
        self._home.cleanup()

    def send(self, keys: str) -> None:
        os.write(self._terminal, keys.encode())

    def wait_for(self, text: str) -> float:
        """Seconds from the launch to the arrival of the text, in output not yet consumed."""
        arrived = perf_counter()
        deadline = arrived + PATIENCE_SECONDS
        while text not in _plain(self._unseen):
            if not self._read(deadline - perf_counter()):
                raise DriverError(f"{text!r} never came, only {_plain(self._unseen)[-2000:]!r}")
            arrived = perf_counter()
        return arrived - self._started

    def settle(self, quiet: float = QUIET_SECONDS) -> None:
        """Consume output until there has been none for `quiet` seconds."""
        self._read_until_quiet(quiet)
        self._unseen = b""

    def time_key(self, key: str) -> Redraw:
        """Press a key that changes the screen. Nothing else may be moving on it."""
        self._unseen = b""
        began = perf_counter()
        self.send(key)
        return self._redraw_since(began)

    def repaint(self) -> Redraw:
        """The present screen as a full frame, which is what a resize brings."""
        self.settle()
        began = perf_counter()
        self._process.send_signal(signal.SIGWINCH)
        return self._redraw_since(began)

    def wait_for_screen(self, text: str) -> None:
        """Like `wait_for`, but also finds text that was painted piecemeal over other text."""
        deadline = perf_counter() + PATIENCE_SECONDS
        while text not in (screen := _plain(self.repaint().output)):
            if perf_counter() > deadline:
                raise DriverError(f"{text!r} never showed on the screen {screen!r}")

    def peak_memory(self) -> int:
        """The most bytes that have been resident at once."""
        status = (self._proc / "status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) * 1024

    def wake_ups(self, seconds: float) -> int:
        """Context switches of all threads in the next `seconds`. A thread that ends is one more."""
        before = self._switches()
        end = perf_counter() + seconds
        while (left := end - perf_counter()) > 0:
            self._read(left)
        after = self._switches()
        ended = len(before.keys() - after.keys())
        return ended + sum(count - before.get(thread, 0) for thread, count in after.items())

    def _switches(self) -> dict[str, int]:
        counts = {}
        for thread in (self._proc / "task").iterdir():
            try:
                status = (thread / "status").read_text()
            except (FileNotFoundError, ProcessLookupError):
                continue
            counts[thread.name] = sum(map(int, _SWITCHES.findall(status)))
        return counts

    def _redraw_since(self, began: float) -> Redraw:
        if not self._read(PATIENCE_SECONDS):
            raise DriverError("the screen was not redrawn")
        seconds = self._read_until_quiet(QUIET_SECONDS) - began
        output, self._unseen = self._unseen, b""
        return Redraw(seconds, output)

    def _read_until_quiet(self, quiet: float) -> float:
        """Returns the moment of the last byte."""
        first = last = perf_counter()
        while self._read(quiet):
            last = perf_counter()
            if last - first > PATIENCE_SECONDS:
                raise DriverError("the screen never came to rest")
        return last

    def _read(self, timeout: float) -> bool:
        if timeout <= 0 or not select([self._terminal], [], [], timeout)[0]:
            return False
        try:
            self._unseen += os.read(self._terminal, 65536)
        except OSError:
            raise DriverError(f"the program ended after {_plain(self._unseen)[-2000:]!r}") from None
        return True


def _plain(output: bytes) -> str:
    return _CONTROL_SEQUENCE.sub(b"", output).decode(errors="replace")
