"""Runs first in a program that a `Console` starts, and plays the person at its keyboard.

Keys, sizes and Ctrl-C go through the console API, so the program reads them as it would real ones.
What it writes to the console is also copied to a file, since Wine's obeys no escape sequence.
"""

import atexit
import builtins
import ctypes
import json
import msvcrt
import os
import struct
import sys
import threading
import time
from ctypes.wintypes import _COORD, DWORD, HANDLE, SMALL_RECT
from pathlib import Path

KEY_EVENT, CTRL_C_EVENT = 1, 0
KEY_CODES = {ord("\r"): 0x0D}  # A console that reads whole lines knows Enter by its key.
kernel32 = ctypes.WinDLL("kernel32", use_last_error=True)


def call(name, *arguments):
    if not getattr(kernel32, name)(*arguments):
        raise ctypes.WinError(ctypes.get_last_error())


def ask(name, handle):
    answer = DWORD()
    call(name, handle, ctypes.byref(answer))
    return answer.value


class Person:
    def __init__(self, folder):
        self._keyboard, self._screen = (HANDLE(msvcrt.get_osfhandle(each)) for each in (0, 1))
        self._first_mode = ask("GetConsoleMode", self._keyboard)
        self._orders = (folder / "orders").open("rb", buffering=0)
        self._reports = (folder / "reports").open("ab", buffering=0)
        self._unread, self._obeyed = b"", 0

    def obey(self):
        *lines, self._unread = (self._unread + self._orders.read()).split(b"\n")
        for name, *arguments in map(json.loads, lines):
            self._obeyed += 1
            getattr(self, name)(*arguments)

    def keep_obeying(self):
        while True:
            time.sleep(0.01)
            self.obey()

    def type(self, text):
        """A press and a release for each UTF-16 unit. A terminal's sequences come in this way."""
        units = memoryview(text.encode("utf-16-le")).cast("H")
        records = [
            struct.pack("<HxxiHHHHI", KEY_EVENT, is_down, 1, KEY_CODES.get(unit, 0), 0, unit, 0)
            for unit in units
            for is_down in (True, False)
        ]
        written = ctypes.byref(DWORD())
        call("WriteConsoleInputW", self._keyboard, b"".join(records), len(records), written)

    def resize(self, columns, rows):
        """The window must fit the buffer at every step."""
        self._set_window(*map(min, (columns, rows), os.get_terminal_size(1)))
        call("SetConsoleScreenBufferSize", self._screen, _COORD(columns, rows))
        self._set_window(columns, rows)

    def _set_window(self, columns, rows):
        window = SMALL_RECT(0, 0, columns - 1, rows - 1)
        call("SetConsoleWindowInfo", self._screen, True, ctypes.byref(window))

    def interrupt(self):
        call("GenerateConsoleCtrlEvent", CTRL_C_EVENT, 0)

    def report(self):
        report = {
            "obeyed": self._obeyed,
            # The last key's release may be left behind.
            "unread": ask("GetNumberOfConsoleInputEvents", self._keyboard) // 2,
            "is_mode_changed": ask("GetConsoleMode", self._keyboard) != self._first_mode,
        }
        self._reports.write(json.dumps(report).encode() + b"\n")


def copy_output(path):
    copy, real_open, real_write = path.open("ab", buffering=0), builtins.open, os.write

    def copied(count, data):
        copy.write(bytes(data)[:count].replace(b"\r\n", b"\n").replace(b"\n", b"\r\n"))
        return count

    def copying(stream):
        binary = getattr(stream, "buffer", stream)
        raw = getattr(binary, "raw", binary)
        write = raw.write
        raw.write = lambda data: copied(write(data), data)
        return stream

    def open_copying(file, *arguments, **options):
        stream = real_open(file, *arguments, **options)
        return copying(stream) if file in (1, 2) else stream

    def write_copying(descriptor, data):
        count = real_write(descriptor, data)
        return copied(count, data) if descriptor in (1, 2) else count

    copying(sys.stdout)
    copying(sys.stderr)
    builtins.open, os.write = open_copying, write_copying


# Taken out, so that the program's own children are left alone.
if folder := os.environ.pop("CONSOLE_FOLDER", None):
    copy_output(Path(folder, "output"))
    call("SetConsoleCtrlHandler", None, False)  # A test run may have been told to ignore Ctrl-C.
    person = Person(Path(folder))
    person.obey()
    threading.Thread(target=person.keep_obeying, daemon=True).start()
    atexit.register(person.report)
