"""The Windows console, which has no `select`, termios, job control or resize signal."""

import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from select import select
from time import monotonic
from typing import TextIO

import blessed

from oneonta_tui.frontends.interrupted import Interrupted
from oneonta_tui.frontends.terminal.capabilities import Capabilities
from oneonta_tui.frontends.terminal.decoder import Decoder

_ENDING = [signal.SIGINT, signal.SIGTERM]
if sys.platform == "win32":
    _ENDING.append(signal.SIGBREAK)
_HANG_UP = 1  # SIGHUP's number elsewhere, for the same exit status.

# In seconds.
_SIZE_CHECK_PERIOD = 0.25
_LINK_CHECK_PERIOD = 0.02
_STRAGGLER_WAIT = 0.2
_LONGEST_GOODBYE = 1.0


@contextmanager
def _without_color_variables() -> Iterator[None]:
    """With NO_COLOR blessed would drop the F-keys, and with the others it would query."""
    names = ("NO_COLOR", "FORCE_COLOR", "CLICOLOR_FORCE")
    hidden = {name: os.environ.pop(name) for name in names if name in os.environ}
    try:
        yield
    finally:
        os.environ.update(hidden)


class Device:
    def __init__(self, stream: TextIO, capabilities: Capabilities, decoder: Decoder) -> None:
        self._stream = stream
        self._capabilities = capabilities
        self._decoder = decoder
        self.is_stirred = False
        self._signal: int | None = None
        self._size = os.get_terminal_size(stream.fileno())
        with _without_color_variables():
            self._keyboard = blessed.Terminal(force_styling=None)  # Unstyled, it sends no query.

    def open(self, cleanup: ExitStack) -> None:
        for number in _ENDING:
            cleanup.callback(signal.signal, number, signal.signal(number, self._on_signal))
        mode = ExitStack()
        mode.enter_context(self._keyboard.cbreak())
        cleanup.callback(self._give_back, mode)
        self.write(self._capabilities.enter)

    def write(self, text: str) -> None:
        self._heed_signals()
        try:
            self._write(text)
        except OSError:
            raise Interrupted(_HANG_UP) from None

    def read(self, timeout: float, readers: Sequence[int], writers: Sequence[int]) -> bytes | None:
        """What was typed, perhaps nothing; or None if the screen must be drawn anew."""
        self._heed_signals()
        # The console and sockets cannot be waited on together, so they take turns.
        self.is_stirred = bool(readers or writers) and any(select(readers, writers, writers, 0))
        if readers or writers:
            timeout = 0 if self.is_stirred else min(timeout, _LINK_CHECK_PERIOD)
        try:
            size = os.get_terminal_size(self._stream.fileno())
            if size != self._size:
                self._size = size
                return None
            return self._read_keyboard(min(timeout, _SIZE_CHECK_PERIOD))
        except (OSError, EOFError):
            raise Interrupted(_HANG_UP) from None

    def _on_signal(self, number: int, _frame: object) -> None:
        self._signal = number

    def _heed_signals(self) -> None:
        if self._signal is not None:
            raise Interrupted(self._signal)

    def _read_keyboard(self, timeout: float) -> bytes:
        text = ""
        while len(text) < 4096 and self._keyboard.kbhit(timeout):
            timeout = 0
            with suppress(UnicodeDecodeError):
                text += self._keyboard.getch()
        return text.encode(errors="ignore")

    def _write(self, text: str) -> None:
        self._stream.write(text)
        self._stream.flush()

    def _give_back(self, mode: ExitStack) -> None:
        with suppress(OSError, EOFError), mode:
            self._write(self._capabilities.leave)
            end = monotonic() + _LONGEST_GOODBYE
            while monotonic() < end:
                data = self._read_keyboard(_STRAGGLER_WAIT if self._decoder.expecting else 0)
                if not data:
                    break
                self._decoder.feed(data, monotonic())
