"""Lines in and lines out: printable ASCII, and no control code unless asked to copy."""

import asyncio
import os
import signal
import sys
from base64 import b64encode
from collections import deque
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from select import select
from socket import socket, socketpair
from threading import Thread

from oneonta_tui.causes import cause
from oneonta_tui.frontends.interrupted import Interrupted
from oneonta_tui.frontends.substitutes import in_ascii
from oneonta_tui.frontends.waiting import think_or_sleep
from oneonta_tui.net.links.link import Wait
from oneonta_tui.play.tasks import Tasks

LONGEST_LINE = 200

_ENDING = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
]


class OutputLostError(Exception):
    """Nothing more can be said. The cause is the OSError."""


class Console:
    def __init__(self, source: int | None, sink: int | None, unsaid: deque[str]) -> None:
        """A descriptor is None if it was closed from the start. `unsaid` goes before any line."""
        self._source = source
        self._sink = sink
        self._unsaid = unsaid
        self._unread = b""
        self._loop = asyncio.get_running_loop()
        self._woken = asyncio.Event()
        self._signal = 0
        self._is_reading = self._is_writing = False
        self.may_be_stale = False  # Whether the next line may answer a question that has lapsed.

    @contextmanager
    def catching_signals(self) -> Iterator[None]:
        """A signal ends the program at its next wait, and so never half-way through saving."""
        with ExitStack() as cleanup:
            bell, ear = map(cleanup.enter_context, socketpair())
            bell.setblocking(False)
            cleanup.callback(signal.set_wakeup_fd, signal.set_wakeup_fd(bell.fileno()))
            self._loop.add_reader(ear, self._wake, ear)
            cleanup.callback(self._loop.remove_reader, ear)
            for number in _ENDING:
                cleanup.callback(signal.signal, number, signal.signal(number, self._on_signal))
            yield

    async def sleep(self, tasks: Tasks, wait: Wait) -> None:
        await think_or_sleep(tasks, self._woken, wait)
        self._heed_signals()

    def say_later(self, line: str) -> None:
        """Before the next line. For code that must not be cut short by a failed write."""
        self._unsaid.append(line)

    def say(self, *lines: str) -> None:
        lines = (*self._unsaid, *lines)
        self._write("".join("".join(map(in_ascii, line)) + "\n" for line in lines if line).encode())

    @property
    def can_copy(self) -> bool:
        """Whether the output is a terminal that may heed a control code."""
        return self._sink is not None and os.isatty(self._sink) and os.getenv("TERM") != "dumb"

    def copy(self, text: str) -> None:
        """To the terminal's clipboard, by OSC 52. Nothing says if it worked."""
        self.say()
        self._write(b"\x1b]52;c;" + b64encode(text.encode()) + b"\x07")

    def _write(self, data: bytes) -> None:
        try:
            self._is_writing = True
            self._heed_signals()
            self._unsaid.clear()
            while data and self._sink is not None:
                try:
                    data = data[os.write(self._sink, data) :]
                except BlockingIOError:  # Another program left the terminal non-blocking.
                    select([], [self._sink], [])
        except OSError as error:
            self._sink = None
            raise OutputLostError(cause(error)) from error
        finally:
            self._is_writing = False

    def say_last(self, line: str) -> None:
        """On the way out, which a reader that has stalled or gone must not hold up."""
        with suppress(OSError, OutputLostError, Interrupted):
            if self._sink is not None and (
                sys.platform == "win32" or select([], [self._sink], [], 0)[1]
            ):
                self.say(line)

    @property
    def has_ended(self) -> bool:
        return self._source is None and not self._unread

    def has_line(self) -> bool:
        """If there is none yet, its coming wakes `sleep`. So does the end of the input."""
        if b"\n" in self._unread:
            return True
        if self._source is not None and not self._is_reading:
            self._is_reading = True
            # A thread, since Windows can select only sockets.
            Thread(target=self._read, args=(self._source,), daemon=True).start()
        return False

    def take_line(self) -> str | None:
        """None if it was too long to be an answer."""
        line, _, self._unread = self._unread.partition(b"\n")
        # PowerShell may start a pipe with a byte-order mark.
        return line.decode("utf-8-sig", "replace").strip() if len(line) <= LONGEST_LINE else None

    def _read(self, source: int) -> None:
        data = None
        # Unlike `os.read`, this gets UTF-8 from a Windows console, whatever its code page.
        with suppress(OSError), open(source, "rb", buffering=0, closefd=False) as stream:
            while (data := stream.read(65_536)) is None:  # It was left non-blocking.
                select([source], [], [])
        with suppress(RuntimeError):  # The loop has closed.
            self._loop.call_soon_threadsafe(self._receive, data)

    def _receive(self, data: bytes | None) -> None:
        if not data:
            self._source, data = None, b"\n" if self._unread else b""
        self._unread = self._unread[: LONGEST_LINE + 1] + data
        self._is_reading = False
        self._woken.set()

    def _wake(self, ear: socket) -> None:
        ear.recv(64)
        self._woken.set()

    def _heed_signals(self) -> None:
        if number := self._signal:
            self._signal = 0
            raise Interrupted(number)

    def _on_signal(self, number: int, _frame: object) -> None:
        self._signal = number
        if self._is_writing:
            self._heed_signals()
