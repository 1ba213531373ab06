"""A pyserial port as lines in and bytes out, with everything slow kept off the loop."""

import os
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from threading import Thread
from typing import TypeAlias

import serial

from oneonta_tui.net.links.background import TICK, in_background
from oneonta_tui.net.links.frames import Lines
from oneonta_tui.net.links.link import LinkError, Wait
from oneonta_tui.net.links.serial_trouble import trouble
from oneonta_tui.text import quoted

CHUNK = 4096
LARGEST_BACKLOG = 16_384
LONGEST_DRAIN = 2.0  # Seconds that closing gives to what is still unsent.

Farewell: TypeAlias = Callable[[], None]

_closing: dict[str, Thread] = {}  # By device: it cannot be opened again until this has ended.


class SerialPort:
    def __init__(self, device: str, baud: int) -> None:
        self.shown = quoted(device, 60)
        self._device = device
        self._lines = Lines()
        self._unsent = bytearray()
        self._descriptor: int | None = None
        self._serial: serial.Serial | None = None
        self._writing: Future[int | None] | None = None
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
        if self._writing:
            return Wait((self._descriptor,), until=self._now + TICK)
        return Wait((self._descriptor,), (self._descriptor,) if self._unsent else ())

    def close(self, farewell: Farewell | None = None) -> None:
        """Returns at once. The program does not end until the farewell has been said."""
        _closing[self._device] = Thread(target=self._finish, args=(farewell,), daemon=False)
        _closing[self._device].start()

    def drain(self) -> None:
        """Blocks until all has left, or for LONGEST_DRAIN, so it is for the closing thread."""
        deadline = time.monotonic() + LONGEST_DRAIN
        port = self._opening.result()
        while time.monotonic() < deadline and (self._unsent or self._writing or _is_sending(port)):
            time.sleep(TICK)
            self._flush()

    def _finish(self, farewell: Farewell | None) -> None:
        with suppress(LinkError, OSError), self._opening.result():
            self.drain()
            if farewell:
                farewell()

    def _flush(self) -> None:
        if self._writing and self._writing.done():
            self._writing.result()  # Raises if it failed, and again at each later flush.
            self._writing = None
        if self._writing or not (self._unsent and self._serial):
            return
        if self._descriptor is not None and type(self._serial) is serial.Serial:
            with suppress(BlockingIOError):  # pyserial would spin while the device is full.
                del self._unsent[: os.write(self._descriptor, self._unsent)]
        else:
            # A URL's handler or a Windows port. Only pyserial can write to these, and it blocks.
            self._writing = in_background(partial(self._serial.write, bytes(self._unsent)))
            self._unsent.clear()

    def _open(self, baud: int, earlier: Thread | None) -> serial.Serial:
        if earlier:
            earlier.join()
        try:
            return serial.serial_for_url(self._device, baud, timeout=0, exclusive=True)
        except Exception as error:  # Each URL handler has its own kinds.
            raise LinkError(f"{self.shown} {trouble(self._device, error)}") from None


def _is_sending(port: serial.Serial) -> bool:
    return type(port) is serial.Serial and port.out_waiting > 0
