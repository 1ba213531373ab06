"""The Windows console, which has no `select`, termios, job control or resize signal."""

import asyncio
import os
import signal
import sys
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager, suppress
from time import monotonic

from oneonta_tui.frontends.interrupted import Interrupted
from oneonta_tui.frontends.terminal.capabilities import NoTerminalError
from oneonta_tui.frontends.terminal.console_api import ConsoleApi
from oneonta_tui.frontends.terminal.viewer import Viewer

_ENDING = [signal.SIGINT, signal.SIGTERM]
if sys.platform == "win32":
    _ENDING.append(signal.SIGBREAK)
_HANG_UP = 1  # SIGHUP's number elsewhere, for the same exit status.
# In characters. Python splits a longer write, and its older builds in the middle of a character.
_LONGEST_WRITE = 8000

# In seconds.
_SIZE_CHECK_PERIOD = 0.25
_STRAGGLER_WAIT = 0.2
_LONGEST_GOODBYE = 1.0


class WindowsConsole:
    def __init__(self) -> None:
        self._screen = open(1, "wb", closefd=False)  # noqa: SIM115  It owns nothing to close.
        self._signal = 0
        self._listening = True
        self._console = ConsoleApi()
        try:
            with self._console.speaking_escapes():
                pass
        except OSError:
            raise NoTerminalError(
                "This is not a console that obeys escape sequences. Use Windows Terminal, or turn"
                ' off "Use legacy console" in Properties, or add --plain to play in lines of text.'
            ) from None

    @asynccontextmanager
    async def feeding(self, viewer: Viewer) -> AsyncIterator[None]:
        with ExitStack() as cleanup:
            for number in _ENDING:
                cleanup.callback(signal.signal, number, signal.signal(number, self._on_signal))
            cleanup.enter_context(self._console.speaking_escapes())
            cleanup.callback(self._give_back, viewer)
            self.write(viewer.enter)
            viewer.size = os.get_terminal_size(1)
            listener = asyncio.create_task(self._listen(viewer))
            try:
                yield
            finally:
                self._listening = False
                await listener  # Its thread must let go of the console first.

    def write(self, data: bytes) -> None:
        text = data.decode()
        try:
            for at in range(0, len(text), _LONGEST_WRITE):
                self._screen.write(text[at : at + _LONGEST_WRITE].encode())
                self._screen.flush()
        except OSError:
            raise Interrupted(_HANG_UP) from None

    async def _listen(self, viewer: Viewer) -> None:
        """The loop cannot watch a console, so a thread does the waiting."""
        try:
            while self._listening and not self._signal:
                if (size := os.get_terminal_size(1)) != viewer.size:
                    viewer.resize(size)
                if data := await asyncio.to_thread(self._console.read, _SIZE_CHECK_PERIOD):
                    viewer.feed(data)
        except OSError:
            pass  # The console has gone.
        finally:
            viewer.end(Interrupted(self._signal or _HANG_UP))

    def _on_signal(self, number: int, _frame: object) -> None:
        self._signal = number

    def _give_back(self, viewer: Viewer) -> None:
        """What is still on its way, such as a button's release, must not reach the shell."""
        with suppress(OSError, Interrupted):
            self.write(viewer.leave)
            end = monotonic() + _LONGEST_GOODBYE
            while monotonic() < end:
                data = self._console.read(_STRAGGLER_WAIT if viewer.decoder.expecting else 0)
                if data is None:
                    break
                viewer.decoder.feed(data, monotonic())
