"""One ssh session: what was asked of it, and its bytes each way. It is also a `Link`."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from math import inf
from typing import Any

import asyncssh

from oneonta_tui.frontends.ssh.limits import SshLimits
from oneonta_tui.frontends.wire import Wire
from oneonta_tui.net.links.link import Bell, LinkError, Wait
from oneonta_tui.text import printable

_CTRL_C = b"\x03"  # No terminal driver lies between us to make it a signal.
FLOODED = "That was more typing than the game can take, so the visit is over."


class SshSession(asyncssh.SSHServerSession[bytes]):
    is_encrypted = True
    _channel: asyncssh.SSHServerChannel[bytes]

    def __init__(
        self, peer: str, wire: Wire, limits: SshLimits, started: Callable[["SshSession"], None]
    ) -> None:
        self.peer, self.limits = peer, limits
        self.user = ""  # What came before the @.
        self.key = ""  # The fingerprint of the key that they proved to have, if any.
        self.terminal: str | None = None  # Its kind. None without a pty.
        self.size = (80, 24)
        self.resizes = 0
        self.locale: dict[str, str] = {}
        self.subsystem: str | None = None
        self.has_command = False
        self.ending: str | None = None  # Once it must end, what to tell the visitor.
        self.is_over = asyncio.Event()
        self.unread = bytearray()
        self.bell = Bell()
        self._wire, self._started = wire, started

    @property
    def backlog(self) -> int:
        return self._channel.get_write_buffer_size() + self._wire.unsent

    def send(self, data: bytes) -> None:
        with suppress(OSError):
            self._channel.write(data)
        if self.backlog > self.limits.unread_output:
            self._wire.cut()

    def receive(self, now: float) -> bytes:
        data, self.unread = bytes(self.unread), bytearray()
        if self.ending is not None and not data:
            raise LinkError("The other end closed the connection.")
        return data

    def wait(self) -> Wait:
        is_due = self.unread or self.ending is not None
        # Nothing tells when the socket has drained.
        soon = asyncio.get_running_loop().time() + 0.05 if self.backlog else inf
        return Wait(until=0.0 if is_due else soon, bells=(self.bell,))

    def end(self, message: str = "") -> None:
        """Ask whatever is running on it to stop, and to say this."""
        if self.ending is None:
            self.ending = message
        self.bell.ring()

    def say(self, message: str, is_error: bool = False) -> None:
        """As plain lines, before the game takes the terminal or after."""
        newline = "\n" if self.terminal is None else "\r\n"
        text = "".join(printable(line) + newline for line in message.splitlines())
        with suppress(OSError):
            (self._channel.write_stderr if is_error else self._channel.write)(text.encode())

    def close(self, message: str = "", status: int = 0) -> None:
        if not self.is_over.is_set():
            self.say(message, is_error=bool(status))
            with suppress(OSError):
                self._channel.exit(status)
        self.end()
        self.is_over.set()

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan

    def pty_requested(self, term_type: str, term_size: tuple[int, ...], term_modes: Any) -> bool:
        self.terminal = term_type
        self.terminal_size_changed(*term_size)
        return True

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        columns, rows = self.limits.largest_window
        self.size = min(width or 80, columns), min(height or 24, rows)  # 0 stands for unknown.
        self.resizes += 1
        self.bell.ring()

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        self.has_command = True  # It is taken only so as to be refused in words.
        return True

    def subsystem_requested(self, subsystem: str) -> bool:
        self.subsystem = subsystem
        return True

    def session_started(self) -> None:
        sent = self._channel.get_environment_bytes().items()
        self.locale = {name.decode(): value.decode(errors="replace") for name, value in sent}
        self._started(self)

    def data_received(self, data: bytes, datatype: int | None) -> None:
        if len(self.unread) + len(data) > self.limits.unread_input:
            self.unread.clear()
            self.end(FLOODED)
        elif _CTRL_C in data and not self.subsystem:
            self.unread.clear()
            self.end()
        elif self.ending is None:
            self.unread += data
            self.bell.ring()

    def eof_received(self) -> bool:
        self.end()
        return True  # Our half stays open, to give the terminal back.

    def connection_lost(self, exc: Exception | None) -> None:
        self.end()
        self.is_over.set()
