"""The terminal on Linux, macOS and their kin: termios, signals and job control."""

import asyncio
import errno
import os
import signal
import sys
import termios
import tty
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, asynccontextmanager, suppress
from select import select
from time import monotonic
from typing import Any

from oneonta_tui.frontends.interrupted import Interrupted
from oneonta_tui.frontends.terminal.viewer import Viewer

assert sys.platform != "win32"  # Tells mypy to skip this module there.

_KEYBOARD, _SCREEN = 0, 1
_ENDING = (signal.SIGHUP, signal.SIGINT, signal.SIGQUIT, signal.SIGTERM)

# In seconds, on the way out.
_STRAGGLER_WAIT = 0.2
_LONGEST_GOODBYE = 1.0


class PosixTerminal:
    _viewer: Viewer

    def __init__(self) -> None:
        self._signal_pipe = -1
        self._ending = 0  # The signal, once there has been one.
        self._writing = False
        self._shell_mode: list[Any] | None = None  # None while the shell has the terminal.
        self._game_mode: list[Any] = []

    @asynccontextmanager
    async def feeding(self, viewer: Viewer) -> AsyncIterator[None]:
        self._viewer = viewer
        loop = asyncio.get_running_loop()
        with ExitStack() as cleanup:
            self._signal_pipe, wake = os.pipe()
            for end in (self._signal_pipe, wake):
                cleanup.callback(os.close, end)
                os.set_blocking(end, False)
            # Not the loop's signal handlers, which could not break into a stalled write.
            cleanup.callback(signal.set_wakeup_fd, signal.set_wakeup_fd(wake))
            for number in (*_ENDING, signal.SIGWINCH, signal.SIGCONT, signal.SIGTSTP):
                # A parent that ignores Ctrl-Z has no way to resume us.
                if number != signal.SIGTSTP or signal.getsignal(number) != signal.SIG_IGN:
                    cleanup.callback(signal.signal, number, signal.signal(number, self._on_signal))
            cleanup.callback(self._give_back)
            self._take_over()
            viewer.size = _measure()
            for source in (self._signal_pipe, _KEYBOARD):
                loop.add_reader(source, self._on_ready)
                cleanup.callback(loop.remove_reader, source)
            yield

    def write(self, data: bytes) -> None:
        try:
            self._writing = True
            self._heed_ending()
            self._write(data)
        except OSError:
            raise Interrupted(signal.SIGHUP) from None
        finally:
            self._writing = False

    def _on_ready(self) -> None:
        try:
            if signals := self._take_signals():
                while signals & {signal.SIGTSTP, signal.SIGCONT}:
                    if signal.SIGTSTP in signals:
                        self._suspend()
                    self._take_over()
                    signals = self._take_signals() - {signal.SIGCONT}
                self._viewer.resize(_measure())
            # Asked again, since a signal may have discarded what the loop saw.
            elif select([_KEYBOARD], [], [], 0)[0]:
                self._viewer.feed(self._read_keyboard())
        except Interrupted as interruption:
            self._viewer.end(interruption)

    def _on_signal(self, number: int, _frame: object) -> None:
        if number in _ENDING:
            self._ending = self._ending or number
            # Signals wait for a safe moment, but a stalled write would never reach one.
            if self._writing:
                self._writing = False
                self._heed_ending()

    def _take_signals(self) -> set[int]:
        signals: set[int] = set()
        with suppress(BlockingIOError):
            signals.update(os.read(self._signal_pipe, 4096))
        self._heed_ending()
        return signals

    def _heed_ending(self) -> None:
        if self._ending:
            raise Interrupted(self._ending)

    def _read_keyboard(self) -> bytes:
        try:
            if data := os.read(_KEYBOARD, 4096):
                return data
        except BlockingIOError:
            return b""
        except OSError:
            pass
        raise Interrupted(signal.SIGHUP)

    def _write(self, data: bytes) -> None:
        while data:
            try:
                data = data[os.write(_SCREEN, data) :]
            except BlockingIOError:  # Another program left the terminal non-blocking.
                select([], [_SCREEN], [])

    def _suspend(self) -> None:
        self._give_back()
        signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        signal.raise_signal(signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, self._on_signal)
        self._take_signals()

    def _take_over(self) -> None:
        # In the background this stops us until `fg`, when the shell has put its own modes away.
        self._retry(lambda: termios.tcdrain(_KEYBOARD))
        # After SIGSTOP, which cannot be caught, the screen was never given back.
        undo = b"" if self._shell_mode is None else self._viewer.leave
        self._retry(self._set_game_mode)
        self.write(undo + self._viewer.enter)

    def _set_game_mode(self) -> None:
        self._shell_mode = self._shell_mode or termios.tcgetattr(_KEYBOARD)
        mode = termios.tcgetattr(_KEYBOARD)
        # Beyond cbreak: CRLF must not become two newlines, nor Ctrl-S freeze the screen.
        mode[tty.IFLAG] &= ~(termios.ICRNL | termios.INLCR | termios.IGNCR | termios.IXON)
        mode[tty.LFLAG] &= ~(termios.ECHO | termios.ICANON | termios.IEXTEN)
        mode[tty.LFLAG] |= termios.ISIG
        mode[tty.CC][termios.VMIN], mode[tty.CC][termios.VTIME] = 1, 0
        termios.tcsetattr(_KEYBOARD, termios.TCSANOW, mode)
        self._game_mode = termios.tcgetattr(_KEYBOARD)

    def _retry(self, action: Callable[[], None]) -> None:
        while True:
            self._heed_ending()
            try:
                return action()
            except termios.error as error:
                if error.args[0] != errno.EINTR:
                    raise Interrupted(signal.SIGHUP) from None

    def _give_back(self) -> None:
        shell_mode, self._shell_mode = self._shell_mode, None
        if shell_mode is None:
            return
        # The shell may already have put us in the background, where this would stop us half-way.
        blocked = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGTTOU, signal.SIGTTIN})
        with suppress(OSError):
            if select([], [_SCREEN], [], _LONGEST_GOODBYE)[1]:
                self._write(self._viewer.leave)
        with suppress(OSError, termios.error):
            if self._in_foreground() or termios.tcgetattr(_KEYBOARD) == self._game_mode:
                self._discard_input()
                termios.tcsetattr(_KEYBOARD, termios.TCSANOW, shell_mode)
        signal.pthread_sigmask(signal.SIG_SETMASK, blocked)

    def _in_foreground(self) -> bool:
        try:
            return os.tcgetpgrp(_KEYBOARD) == os.getpgrp()
        except OSError:  # Not our controlling terminal, so no job control applies.
            return True

    def _discard_input(self) -> None:
        """The release of the click that quit, say, would be typed at the shell's prompt."""
        end = monotonic() + _LONGEST_GOODBYE
        with suppress(Interrupted):
            while monotonic() < end:
                patience = _STRAGGLER_WAIT if self._viewer.decoder.expecting else 0
                if not select([_KEYBOARD], [], [], patience)[0]:
                    break
                self._viewer.decoder.feed(self._read_keyboard(), monotonic())
        self._viewer.decoder.abandon()
        termios.tcflush(_KEYBOARD, termios.TCIFLUSH)


def _measure() -> tuple[int, int]:
    try:
        columns, rows = os.get_terminal_size(_SCREEN)
    except OSError:
        columns = rows = 0
    # A serial line does not know its size.
    return columns or 80, rows or 24
