"""The calls into Windows that set a console's modes and read its keys.

blessed reads the console as a file. Such a read blocks after a key that types nothing, takes
Ctrl-Z and Pause for the end of the input, and loses what the code page lacks. Events do not.
"""

import ctypes
import sys
from codecs import getincrementaldecoder
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from ctypes import byref, c_int32, c_uint16, c_uint32, c_void_p
from typing import Any

_STANDARD_INPUT, _STANDARD_OUTPUT = -10, -11
_CTRL_C_IS_A_SIGNAL, _KEYS_AS_ESCAPES = 0x1, 0x200
_OBEY_CONTROLS, _OBEY_ESCAPES = 0x1, 0x4
_TIMED_OUT = 0x102
_KEY_EVENT = 1
_ALT = 0x12
_MOST_EVENTS = 4096


class Event(ctypes.Structure):
    """An INPUT_RECORD, as a key fills it. No other kind is larger."""

    _fields_ = (
        ("kind", c_uint16),
        ("is_down", c_int32),
        ("repeats", c_uint16),
        ("key", c_uint16),
        ("scan_code", c_uint16),
        ("char", c_uint16),
        ("modifiers", c_uint32),
    )


def load_kernel32() -> Any:
    if sys.platform == "win32":
        kernel32 = ctypes.WinDLL("kernel32")
        kernel32.GetStdHandle.restype = c_void_p
        return kernel32
    raise NotImplementedError


class ConsoleApi:
    """Each method raises OSError if the console refuses, or has gone."""

    def __init__(self) -> None:
        self._kernel32 = load_kernel32()
        self._keyboard = c_void_p(self._kernel32.GetStdHandle(_STANDARD_INPUT))
        self._screen = c_void_p(self._kernel32.GetStdHandle(_STANDARD_OUTPUT))
        self._events = (Event * _MOST_EVENTS)()
        self._text = getincrementaldecoder("utf-16-le")("ignore")

    @contextmanager
    def speaking_escapes(self) -> Iterator[None]:
        """Both ways, whatever TERM and its like say."""
        with ExitStack() as cleanup:
            typing, showing = self._mode(self._keyboard), self._mode(self._screen)
            for handle, old, new in (
                (self._keyboard, typing, _CTRL_C_IS_A_SIGNAL | _KEYS_AS_ESCAPES),
                (self._screen, showing, showing | _OBEY_CONTROLS | _OBEY_ESCAPES),
            ):
                cleanup.callback(self._kernel32.SetConsoleMode, handle, old)
                _check(self._kernel32.SetConsoleMode(handle, new))
            yield

    def read(self, timeout: float) -> bytes | None:
        """What the next events type, in UTF-8. None if there is no event in time."""
        waited = self._kernel32.WaitForSingleObject(self._keyboard, round(1000 * timeout))
        count = c_uint32()
        _check(self._kernel32.GetNumberOfConsoleInputEvents(self._keyboard, byref(count)))
        if waited == _TIMED_OUT or not count.value:
            return None
        _check(
            self._kernel32.ReadConsoleInputW(
                self._keyboard, self._events, _MOST_EVENTS, byref(count)
            )
        )
        return self._text.decode(b"".join(map(_typed, self._events[: count.value]))).encode()

    def _mode(self, handle: c_void_p) -> int:
        mode = c_uint32()
        _check(self._kernel32.GetConsoleMode(handle, byref(mode)))
        return mode.value


def _typed(event: Event) -> bytes:
    # A character that is typed by its number comes as Alt is let go.
    if event.kind == _KEY_EVENT and event.char and (event.is_down or event.key == _ALT):
        return int(event.char).to_bytes(2, "little") * max(int(event.repeats), 1)
    return b""


def _check(has_worked: int) -> None:
    if not has_worked:
        raise OSError("The console has refused")
