"""A pyserial port as lines in and bytes out, with everything slow kept off the loop."""

import errno
import os
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from threading import Thread
from typing import TypeAlias

import serial

from oneonta_tui.net.links.background import TICK, in_background
from oneonta_tui.net.links.frames import Lines
from oneonta_tui.net.links.link import LinkError, Wait
from oneonta_tui.text import printable, quoted

CHUNK = 4096
LARGEST_BACKLOG = 16_384
LONGEST_DRAIN = 2.0  # Seconds that closing gives to what is still unsent.

Farewell: TypeAlias = Callable[["SerialPort"], None]

_closing: dict[str, Thread] = {}  # By device: it cannot be opened again until this has ended.


class SerialPort:
    def __init__(self, device: str, baud: int) -> None:
        self.shown = quoted(device, 60)
        self._device = device
        self._lines = Lines()
        self._unsent = bytearray()
        self._descriptor: int | None = None
        self._serial: serial.Serial | None = None
        self._now = 0.0
        self._opening: Future[serial.Serial]
        earlier = _closing.get(device)
        if "://" in device or (earlier and earlier.is_alive()):
            self._opening = in_background(lambda: self._open(baud, earlier))
        else:
            self._opening = Future()
            self._opening.set_result(self._open(baud, None))

    def is_ready(self, now: float) -> bool:
        """Raises LinkError if the port could not be opened."""
        self._now = now
        if not self._serial and self._opening.done():
            self._serial = self._opening.result()
            with suppress(OSError):
                self._descriptor = self._serial.fileno()
        return self._serial is not None

    def read_lines(self, now: float) -> list[bytes]:
        """Raises LinkError if the device is gone."""
        self._now = now
        data = b""
        try:
            self._flush()
            # Some of pyserial's URL handlers return one byte at a time.
            while self._serial and len(data) < CHUNK and (more := self._serial.read(CHUNK)):
                data += more
        except (OSError, ValueError):
            if not data:
                raise LinkError(
                    f"{self.shown} has stopped working. Check that it is plugged in."
                ) from None
        return self._lines.feed(data)

    def write(self, data: bytes) -> None:
        """What does not fit is lost, as it could be on the line."""
        if len(self._unsent) + len(data) <= LARGEST_BACKLOG:
            self._unsent += data
        with suppress(OSError):  # The next read reports it.
            self._flush()

    def wait(self) -> Wait:
        if self._descriptor is None:
            return Wait(until=self._now + TICK)
        return Wait((self._descriptor,), (self._descriptor,) if self._unsent else ())

    def close(self, farewell: Farewell | None = None) -> None:
        """Returns at once. The program does not end until the farewell has been said."""
        _closing[self._device] = Thread(target=self._finish, args=(farewell,), daemon=False)
        _closing[self._device].start()

    def _finish(self, farewell: Farewell | None) -> None:
        with suppress(LinkError, OSError), self._opening.result() as port:
            deadline = time.monotonic() + LONGEST_DRAIN
            while time.monotonic() < deadline and (self._unsent or _is_sending(port)):
                self._flush()
                time.sleep(TICK)
            if farewell:
                farewell(self)

    def _flush(self) -> None:
        if not (self._unsent and self._serial):
            return
        if self._descriptor is None:
            # These handlers cannot write without blocking, but they take this much at once.
            written = self._serial.write(self._unsent[:256]) or 0
        else:
            try:
                written = os.write(self._descriptor, self._unsent)  # pyserial spins when full.
            except BlockingIOError:
                return
        del self._unsent[:written]

    def _open(self, baud: int, earlier: Thread | None) -> serial.Serial:
        if earlier:
            earlier.join()
        try:
            return serial.serial_for_url(self._device, baud, timeout=0, exclusive=True)
        except Exception as error:  # Each URL handler has its own kinds.
            raise LinkError(f"{self.shown} {_trouble(error)}") from None


def _is_sending(port: serial.Serial) -> bool:
    return type(port) is serial.Serial and port.out_waiting > 0


def _trouble(error: Exception) -> str:
    code = getattr(error, "errno", None)
    if code == errno.ENOENT:
        return (
            "does not exist. Plug it in and check its name, "
            "such as /dev/ttyUSB0 or /dev/cu.usbserial."
        )
    if code in (errno.EACCES, errno.EPERM):
        return "is not yours to use. Join the group that owns it, often dialout, and log in again."
    if code in (errno.EBUSY, errno.EAGAIN):
        return "is in use. Close the other program that has it open."
    if code == errno.EISDIR or "Could not configure" in str(error):
        return "is not a serial port. Name one, such as /dev/ttyUSB0 or /dev/cu.usbserial."
    cause = printable(str(error).rpartition(": ")[2][:80])
    return f"cannot be opened ({cause}). Check the name and the baud rate."
