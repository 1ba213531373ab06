"""A Hayes modem: the commands that lead to a call, and then the line that carries it."""

import re
import time
from collections import deque
from collections.abc import Generator
from math import inf
from typing import TypeAlias, TypeVar

from oneonta_tui.net.links.dialling import dial_command
from oneonta_tui.net.links.link import LinkError, Wait, soonest
from oneonta_tui.net.links.serial_port import SerialPort
from oneonta_tui.text import printable

T = TypeVar("T")
Script: TypeAlias = Generator[None, None, T]  # Yields whenever it has to wait.

SETUP = b"ATE0V1Q0X4S0=0"  # No echo, results in words, notice BUSY, answer only when told.
EXTRAS = b"AT&C1&D2"  # Hang up when DTR drops.
SHORTEN_GUARD = b"ATS12=10"  # The silence around +++, in fiftieths of a second.
GUARD_MARGIN = 0.2
USUAL_GUARD = 1.5
SETTLE = 0.3  # A modem may miss a command that comes straight after a reset.
REPLY_TIMEOUT = 2.0
CALL_TIMEOUT = 90.0

_OK = (b"OK", b"0")  # A stored profile may have results as numbers.
_DIGITS = tuple(b"%d" % digit for digit in range(10))
_NO_DIAL_TONE = "There is no dial tone. Check that the modem is plugged into the phone line."
_FAILURES = {
    b"BUSY": "The line is busy. Try again in a moment.",
    b"NO CARRIER": "There is no carrier: no modem took up the call. "
    "Check the number, and that your friend's game is waiting.",
    b"NO DIALTONE": _NO_DIAL_TONE,
    b"NO DIAL TONE": _NO_DIAL_TONE,
    b"NO ANSWER": "There is no answer. Check the number, and that your friend's game is waiting.",
    b"ERROR": "The modem refused a command. Check the number, and that the modem speaks Hayes AT.",
}
_NOT_CONNECTED = "The modems could not connect. Ask your friend to call again."


class Modem:
    def __init__(self, port: SerialPort, number: str) -> None:
        self.status = "Resetting the modem"
        self.is_off_hook = False
        self.speed = 0  # What CONNECT reported, if anything.
        self._guard = USUAL_GUARD
        self._port = port
        self._was_connected = False
        self._heard: deque[bytes] = deque()
        self._now = self._deadline = 0.0
        self._script = self._connect(number)

    def advance(self, now: float) -> bool:
        """Whether the call is through. Raises LinkError."""
        self._now = now
        self._heard += self._port.read_lines(now)
        try:
            next(self._script)
        except StopIteration:
            self._deadline, self._was_connected = inf, True
        return self._was_connected

    def read_lines(self, now: float) -> list[bytes]:
        lines = []
        if self.is_off_hook and not self._heard:
            self._heard += self._port.read_lines(now)
        while self._heard:
            if (line := self._heard.popleft()) == b"NO CARRIER":
                self.is_off_hook = False
                self._heard.clear()
            else:
                lines.append(line)
        if not (lines or self.is_off_hook):
            raise LinkError("The carrier was lost: the call has ended.")
        return lines

    def write(self, data: bytes) -> None:
        if self.is_off_hook:
            self._port.write(data)

    def wait(self) -> Wait:
        is_due = self._heard or (self._was_connected and not self.is_off_hook)
        return soonest([self._port.wait(), Wait(until=0.0 if is_due else self._deadline)])

    def hang_up(self) -> None:
        """Blocks, so it is for the closing thread. Dropping DTR is not enough on every cable."""
        for command in (b"+++", b"ATH0\r"):
            time.sleep(self._guard)
            self._port.write(command)
            self._port.drain()

    def _connect(self, number: str) -> Script[None]:
        yield from self._reset()
        if number:
            self.status = f"Dialling {printable(number)}"
        else:
            self.status = "Waiting for a call"
            yield from self._hear((b"RING",), inf)
            self.status = "Answering"
        self.is_off_hook = True
        command = dial_command(number) if number else b"ATA"
        result = yield from self._ask(command, (b"CONNECT", *_FAILURES), CALL_TIMEOUT)
        if not result.startswith(b"CONNECT"):
            self.is_off_hook = not result
            dialled = next((_FAILURES[key] for key in _FAILURES if result.startswith(key)), "")
            raise LinkError((dialled or _FAILURES[b"NO ANSWER"]) if number else _NOT_CONNECTED)
        speed = re.match(rb"CONNECT ([1-9][0-9]{2,5})\b", result)
        self.speed = int(speed[1]) if speed else 0

    def _reset(self) -> Script[None]:
        if not (yield from self._ask(b"ATZ", _OK)):
            # A program that was killed may have left it in a call, where it takes no commands.
            self._port.write(b"+++")
            yield from self._hear(_OK, USUAL_GUARD)
            yield from self._ask(b"ATH0", _OK)
            yield from self._command(b"ATZ")
        yield from self._hear((), SETTLE)
        yield from self._command(SETUP)
        yield from self._ask(EXTRAS, (*_OK, b"ERROR"))  # Not every modem or emulator has them.
        yield from self._ask(SHORTEN_GUARD, (*_OK, b"ERROR"))
        # It may have refused, or said OK and kept a longer time.
        guard = yield from self._ask(b"ATS12?", (*_DIGITS, b"OK", b"ERROR"))
        if guard.isdigit():
            self._guard = min(int(guard), 255) / 50 + GUARD_MARGIN
            yield from self._hear(_OK, REPLY_TIMEOUT)

    def _command(self, command: bytes) -> Script[None]:
        result = yield from self._ask(command, (*_OK, b"ERROR"))
        if result.startswith(b"ERROR"):
            raise LinkError(f"The modem refused {command.decode()}. Check that it speaks Hayes AT.")
        if not result:
            raise LinkError(
                f"No modem answers on {self._port.shown}. "
                "Check that it is plugged in and switched on, or try another --baud."
            )

    def _ask(
        self, command: bytes, results: tuple[bytes, ...], timeout: float = REPLY_TIMEOUT
    ) -> Script[bytes]:
        self._heard.clear()
        self._port.write(command + b"\r")
        return (yield from self._hear(results, timeout))

    def _hear(self, results: tuple[bytes, ...], timeout: float) -> Script[bytes]:
        """The first line that starts with one of the results, or nothing if time runs out."""
        self._deadline = self._now + timeout
        while True:
            while self._heard:
                if (line := self._heard.popleft().strip()).startswith(results):
                    return line
            if self._now >= self._deadline:
                return b""
            yield
