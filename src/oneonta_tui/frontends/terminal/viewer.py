"""One terminal, wherever it is: bytes each way, a size, and a `blessed.Terminal` of its own."""

import asyncio
from collections.abc import Callable
from io import StringIO
from time import monotonic

from msgspec.structs import replace

from oneonta_tui.frontends.interrupted import Interrupted
from oneonta_tui.frontends.terminal.capabilities import describe, switches
from oneonta_tui.frontends.terminal.decoder import Decoder
from oneonta_tui.frontends.terminal.painter import Painter
from oneonta_tui.frontends.waiting import think_or_sleep
from oneonta_tui.net.links.link import Wait
from oneonta_tui.play.tasks import Tasks
from oneonta_tui.ui.canvas import Cell
from oneonta_tui.ui.colors import Look
from oneonta_tui.ui.events import Input, Key

REDRAW = Key("redraw")


class _Stream(StringIO):
    """Having no descriptor, it is no keyboard to blessed, which therefore sends no query."""

    def __init__(self, send: Callable[[bytes], object]) -> None:
        super().__init__()
        self._send = send

    def write(self, text: str) -> int:
        self._send(text.encode(errors="replace"))
        return len(text)


class Viewer:
    """Its owner sends `enter` first and `leave` last, and calls `feed`, `resize` and `end`."""

    def __init__(
        self,
        kind: str,
        send: Callable[[bytes], object],
        size: tuple[int, int],
        *,
        color: bool | None = None,
        truecolor: bool = False,
        ascii: bool = False,
        mouse: bool = True,
    ) -> None:
        """`color` None leaves it to the kind of terminal. Raises `NoTerminalError`."""
        self._terminal, colors = describe(kind, _Stream(send), color=color, truecolor=truecolor)
        self.enter, self.leave = (codes.encode() for codes in switches(self._terminal, mouse=mouse))
        self.look = Look(colors, ascii)
        self.decoder = Decoder(kind, mouse=mouse)
        self.size = size  # Columns and rows.
        self._painter = Painter(self._terminal, self.look)
        self._heard: list[Input] = []
        self._ending: Interrupted | None = None
        self._woken = asyncio.Event()

    def feed(self, data: bytes) -> None:
        self._heard += self.decoder.feed(data, monotonic())
        self._woken.set()

    def resize(self, size: tuple[int, int]) -> None:
        """The next frame is painted in full, even at the same size."""
        self.size = size
        self._heard.append(REDRAW)
        self._woken.set()

    def end(self, reason: Interrupted) -> None:
        """`wait` raises this, once it has handed over the keys that came before."""
        self._ending = self._ending or reason
        self._woken.set()

    def show(self, rows: list[list[Cell]], left: int, top: int) -> None:
        """Paint the rows with their corner at (left, top). What does not fit is cut off."""
        if changes := self._painter.paint(rows, left, top, self.size):
            self._terminal.stream.write(changes)

    def copy(self, text: str) -> None:
        """To the clipboard of the machine that the terminal is on. Nothing says if it worked."""
        self._terminal.clipboard_copy(text)

    async def wait(self, tasks: Tasks, wait: Wait) -> list[Input]:
        """What the player did while we thought or slept, which may be nothing."""
        if not self._ending:
            until = min(wait.until, self.decoder.deadline)
            await think_or_sleep(tasks, self._woken, replace(wait, until=until))
        heard, self._heard = self._heard + self.decoder.expire(monotonic()), []
        if self._ending and not heard:
            raise self._ending
        if REDRAW in heard:
            self._painter.forget()
        return heard
