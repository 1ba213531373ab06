"""The terminal as the screens see it, the same on every system."""

import os
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from math import inf
from time import monotonic
from typing import Self

from oneonta_tui.frontends.terminal.capabilities import (
    find_capabilities,
    require_terminal,
    speaks_utf8,
)
from oneonta_tui.frontends.terminal.decoder import Decoder
from oneonta_tui.frontends.terminal.painter import Painter
from oneonta_tui.ui.canvas import Cell
from oneonta_tui.ui.colors import Look
from oneonta_tui.ui.events import Input, Key

if sys.platform == "win32":
    from oneonta_tui.frontends.terminal.windows import Device
else:
    from oneonta_tui.frontends.terminal.posix import Device

_REDRAW = Key("redraw")


class Terminal:
    """A context manager, for the main thread. `show` and `wait` may raise `Interrupted`."""

    def __init__(self, *, color: bool | None, ascii: bool, mouse: bool) -> None:
        """`color` None follows NO_COLOR and the terminal. Raises `NoTerminalError`."""
        term = os.environ.get("TERM", "")
        require_terminal(term)
        # It owns nothing, so it need not be closed.
        stream = open(1, "w", encoding="utf-8", errors="replace", closefd=False)  # noqa: SIM115
        capabilities = find_capabilities(term, mouse=mouse)
        if color is None:
            color = capabilities.colors > 0 and not os.environ.get("NO_COLOR")
        self.look = Look(max(capabilities.colors, 8) if color else 0, ascii or not speaks_utf8())
        self._size = _measure()
        self._painter = Painter(self.look)
        self._decoder = Decoder(term, mouse=mouse)
        self._device = Device(stream, capabilities, self._decoder)
        self._cleanup = ExitStack()

    def __enter__(self) -> Self:
        with ExitStack() as cleanup:
            self._device.open(cleanup)
            self._start_afresh()
            self._cleanup = cleanup.pop_all()
        return self

    def __exit__(self, *_exception: object) -> None:
        self._cleanup.close()

    @property
    def size(self) -> tuple[int, int]:
        """Columns and rows. It changes only when `wait` returns a redraw."""
        return self._size

    def show(self, rows: list[list[Cell]], left: int, top: int) -> None:
        """Paint the rows with their corner at (left, top). What does not fit is cut off."""
        self._device.write(self._painter.paint(rows, left, top, self._size))

    def wait(
        self, timeout: float | None, readers: Sequence[int] = (), writers: Sequence[int] = ()
    ) -> list[Input]:
        """Sleep until the player does something, or return nothing after `timeout` seconds.

        A descriptor that is ready ends the sleep too, with the key `link`.
        """
        end = inf if timeout is None else monotonic() + timeout
        while True:
            data = self._device.read(
                max(min(end, self._decoder.deadline) - monotonic(), 0), readers, writers
            )
            now = monotonic()
            events: list[Input] = [_REDRAW]
            if data is not None:
                events = self._decoder.feed(data, now) if data else self._decoder.expire(now)
            if _REDRAW in events:
                self._start_afresh()
            if self._device.is_stirred:
                events.append(Key("link"))
            if events or now >= end:
                return events

    def _start_afresh(self) -> None:
        self._size = _measure()
        self._painter.forget()


def _measure() -> tuple[int, int]:
    try:
        columns, rows = os.get_terminal_size(1)
    except OSError:
        columns = rows = 0
    # A serial line does not know its size.
    return columns or 80, rows or 24
