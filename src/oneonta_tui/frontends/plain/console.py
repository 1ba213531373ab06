"""Lines in and lines out: printable ASCII, and no control code but the end of a line."""

import os
import signal
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from select import select

from oneonta_tui.frontends.interrupted import Interrupted
from oneonta_tui.frontends.substitutes import in_ascii
from oneonta_tui.play.tasks import Tasks

LONGEST_LINE = 200

_ENDING = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
]


class OutputLostError(Exception):
    """Nothing more can be said. The cause is the OSError."""


class Console:
    def __init__(self, source: int | None, sink: int | None) -> None:
        """Each is a file descriptor, or None if it was closed from the start."""
        self._source = source
        self._sink = sink
        self._unread = b""
        self.unsaid: deque[str] = deque()
        self._signal = 0
        self._is_waiting = False

    @contextmanager
    def catching_signals(self) -> Iterator[None]:
        """A signal ends the program at its next wait, and so never half-way through filing."""
        with ExitStack() as cleanup:
            for number in _ENDING:
                cleanup.callback(signal.signal, number, signal.signal(number, self._on_signal))
            yield

    def heed_signals(self) -> None:
        if number := self._signal:
            self._signal = 0
            raise Interrupted(number)

    def say_later(self, line: str) -> None:
        """Before the next line. For code that must not be cut short by a failed write."""
        self.unsaid.append(line)

    def say(self, *lines: str) -> None:
        lines = (*self.unsaid, *lines)
        self.unsaid.clear()
        data = "".join("".join(map(in_ascii, line)) + "\n" for line in lines if line).encode()
        try:
            with self._waiting():
                while data and self._sink is not None:
                    try:
                        data = data[os.write(self._sink, data) :]
                    except BlockingIOError:  # Another program left the terminal non-blocking.
                        select([], [self._sink], [])
        except OSError as error:
            self._sink = None
            raise OutputLostError(error.strerror) from error

    def say_last(self, line: str) -> None:
        """On the way out, which a reader that has stalled or gone must not hold up."""
        with suppress(OSError, OutputLostError, Interrupted):
            if self._sink is not None and (
                sys.platform == "win32" or select([], [self._sink], [], 0)[1]
            ):
                self.say(line)

    def read(self, meanwhile: Tasks) -> str | None:
        """The next line, or None if it was too long to be an answer. Raises EOFError."""
        while b"\n" not in self._unread:
            self._unread = self._unread[: LONGEST_LINE + 1]
            while meanwhile.busy and not self._has_input():
                self.heed_signals()
                meanwhile.run_slice()
            more = self._read_more()
            if not (more or self._unread):
                raise EOFError
            self._unread += more or b"\n"
        line, _, self._unread = self._unread.partition(b"\n")
        return line.decode(errors="replace").strip() if len(line) <= LONGEST_LINE else None

    def _has_input(self) -> bool:
        if self._source is None or sys.platform == "win32":  # There, select is for sockets.
            return True
        return bool(select([self._source], [], [], 0)[0])

    def _read_more(self) -> bytes:
        with self._waiting(), suppress(OSError):
            while self._source is not None:
                try:
                    if data := os.read(self._source, 65_536):
                        return data
                    break
                except BlockingIOError:
                    select([self._source], [], [])
        self._source = None
        return b""

    @contextmanager
    def _waiting(self) -> Iterator[None]:
        try:
            self._is_waiting = True
            self.heed_signals()
            yield
        finally:
            self._is_waiting = False

    def _on_signal(self, number: int, _frame: object) -> None:
        self._signal = number
        if self._is_waiting:
            self.heed_signals()
