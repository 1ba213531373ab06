"""The terminal on Linux, macOS and their kin: termios, signals and job control."""

import errno
import os
import signal
import sys
import termios
import tty
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from math import inf
from select import select
from time import monotonic
from typing import Any, TextIO

from oneonta_tui.frontends.interrupted import Interrupted
from oneonta_tui.frontends.terminal.capabilities import Capabilities
from oneonta_tui.frontends.terminal.decoder import Decoder

assert sys.platform != "win32"  # Tells mypy to skip this module there.

_KEYBOARD = 0
_ENDING = (signal.SIGHUP, signal.SIGINT, signal.SIGQUIT, signal.SIGTERM)

# In seconds, on the way out.
_STRAGGLER_WAIT = 0.2
_LONGEST_GOODBYE = 1.0


class Device:
    def __init__(self, stream: TextIO, capabilities: Capabilities, decoder: Decoder) -> None:
        self._screen = stream.fileno()
        self._capabilities = capabilities
        self._decoder = decoder
        self._signal_pipe = -1
        self._signals: set[int] = set()
        self._writing = False
        self.is_stirred = False  # Whether the last `read` found one of its descriptors ready.
        self._shell_mode: list[Any] | None = None  # None while the shell has the terminal.
        self._game_mode: list[Any] = []

    def open(self, cleanup: ExitStack) -> None:
        self._signal_pipe, wake = os.pipe()
        for end in (self._signal_pipe, wake):
            cleanup.callback(os.close, end)
            os.set_blocking(end, False)
        cleanup.callback(signal.set_wakeup_fd, signal.set_wakeup_fd(wake))
        for number in (*_ENDING, signal.SIGWINCH, signal.SIGCONT, signal.SIGTSTP):
            # A parent that ignores Ctrl-Z has no way to resume us.
            if number != signal.SIGTSTP or signal.getsignal(number) != signal.SIG_IGN:
                cleanup.callback(signal.signal, number, signal.signal(number, self._on_signal))
        cleanup.callback(self._give_back)
        self._take_over()

    def write(self, text: str) -> None:
        try:
            self._writing = True
            self._heed_signals()
            self._write(text)
        except OSError:
            raise Interrupted(signal.SIGHUP) from None
        finally:
            self._writing = False

    def read(self, timeout: float, readers: Sequence[int], writers: Sequence[int]) -> bytes | None:
        """What was typed, perhaps nothing; or None if the screen must be drawn anew."""
        ready: list[int] = []
        if not self._signals:
            sources = [_KEYBOARD, self._signal_pipe, *readers]
            ready, writable, _ = select(sources, writers, [], None if timeout == inf else timeout)
            self.is_stirred = bool(writable or {*ready} & {*readers})
        self._heed_signals()
        if self._signals:
            if signal.SIGTSTP in self._signals:
                self._suspend()
            elif signal.SIGCONT in self._signals:
                self._take_over()
            self._signals &= {signal.SIGTSTP}
            return None
        return self._read_keyboard() if _KEYBOARD in ready else b""

    def _on_signal(self, number: int, _frame: object) -> None:
        # Signals wait in the pipe for a safe moment, but a stalled write would never reach one.
        if self._writing and number in _ENDING:
            self._writing = False
            raise Interrupted(number)

    def _heed_signals(self) -> None:
        with suppress(BlockingIOError):
            self._signals.update(os.read(self._signal_pipe, 4096))
        for number in _ENDING:
            if number in self._signals:
                raise Interrupted(number)

    def _read_keyboard(self) -> bytes:
        try:
            if data := os.read(_KEYBOARD, 4096):
                return data
        except BlockingIOError:
            return b""
        except OSError:
            pass
        raise Interrupted(signal.SIGHUP)

    def _write(self, text: str) -> None:
        data = text.encode(errors="replace")
        while data:
            try:
                data = data[os.write(self._screen, data) :]
            except BlockingIOError:  # Another program left the terminal non-blocking.
                select([], [self._screen], [])

    def _suspend(self) -> None:
        self._give_back()
        signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        signal.raise_signal(signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, self._on_signal)
        self._heed_signals()
        self._signals.clear()
        self._take_over()

    def _take_over(self) -> None:
        # In the background this stops us until `fg`, when the shell has put its own modes away.
        self._retry(lambda: termios.tcdrain(_KEYBOARD))
        # After SIGSTOP, which cannot be caught, the screen was never given back.
        undo = "" if self._shell_mode is None else self._capabilities.leave
        self._retry(self._set_game_mode)
        self.write(undo + self._capabilities.enter)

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
            self._heed_signals()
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
            if select([], [self._screen], [], _LONGEST_GOODBYE)[1]:
                self._write(self._capabilities.leave)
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
                patience = _STRAGGLER_WAIT if self._decoder.expecting else 0
                if not select([_KEYBOARD], [], [], patience)[0]:
                    break
                self._decoder.feed(self._read_keyboard(), monotonic())
        self._decoder.abandon()
        termios.tcflush(_KEYBOARD, termios.TCIFLUSH)
