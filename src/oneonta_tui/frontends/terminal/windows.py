"""The Windows console, which has no `select`, termios, job control or resize signal."""

import asyncio
import os
import signal
import sys
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager, suppress
from time import monotonic

import blessed

from oneonta_tui.frontends.interrupted import Interrupted
from oneonta_tui.frontends.terminal.capabilities import environment_hidden
from oneonta_tui.frontends.terminal.viewer import Viewer

_ENDING = [signal.SIGINT, signal.SIGTERM]
if sys.platform == "win32":
    _ENDING.append(signal.SIGBREAK)
_HANG_UP = 1  # SIGHUP's number elsewhere, for the same exit status.

# In seconds.
_SIZE_CHECK_PERIOD = 0.25
_STRAGGLER_WAIT = 0.2
_LONGEST_GOODBYE = 1.0


class WindowsConsole:
    def __init__(self) -> None:
        self._screen = open(1, "wb", closefd=False)  # noqa: SIM115  It owns nothing to close.
        self._signal = 0
        self._listening = True
        with environment_hidden():
            self._keyboard = blessed.Terminal(force_styling=None)  # Unstyled, it sends no query.

    @asynccontextmanager
    async def feeding(self, viewer: Viewer) -> AsyncIterator[None]:
        with ExitStack() as cleanup:
            for number in _ENDING:
                cleanup.callback(signal.signal, number, signal.signal(number, self._on_signal))
            mode = ExitStack()
            mode.enter_context(self._keyboard.cbreak())
            cleanup.callback(self._give_back, viewer, mode)
            self.write(viewer.enter)
            viewer.size = os.get_terminal_size(1)
            listener = asyncio.create_task(self._listen(viewer))
            try:
                yield
            finally:
                self._listening = False
                await listener  # Its thread must let go of the console first.

    def write(self, data: bytes) -> None:
        try:
            self._screen.write(data)
            self._screen.flush()
        except OSError:
            raise Interrupted(_HANG_UP) from None

    async def _listen(self, viewer: Viewer) -> None:
        """The loop cannot watch a console, so a thread does the waiting."""
        try:
            while self._listening and not self._signal:
                if (size := os.get_terminal_size(1)) != viewer.size:
                    viewer.resize(size)
                if await asyncio.to_thread(self._keyboard.kbhit, _SIZE_CHECK_PERIOD):
                    viewer.feed(self._read_keyboard(0))
        except (OSError, EOFError):
            pass  # The console has gone.
        finally:
            viewer.end(Interrupted(self._signal or _HANG_UP))

    def _on_signal(self, number: int, _frame: object) -> None:
        self._signal = number

    def _read_keyboard(self, timeout: float) -> bytes:
        text = ""
        while len(text) < 4096 and self._keyboard.kbhit(timeout):
            timeout = 0
            with suppress(UnicodeDecodeError):
                text += self._keyboard.getch()
        return text.encode(errors="ignore")

    def _give_back(self, viewer: Viewer, mode: ExitStack) -> None:
        with suppress(OSError, EOFError, Interrupted), mode:
            self.write(viewer.leave)
            end = monotonic() + _LONGEST_GOODBYE
            while monotonic() < end:
                data = self._read_keyboard(_STRAGGLER_WAIT if viewer.decoder.expecting else 0)
                if not data:
                    break
                viewer.decoder.feed(data, monotonic())
