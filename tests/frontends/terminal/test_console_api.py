"""The Windows console, over a stand-in for kernel32, so that every system can run it."""

import asyncio
import os
import signal
import time
from types import SimpleNamespace

import pytest

from oneonta_tui.frontends.interrupted import Interrupted
from oneonta_tui.frontends.terminal import console_api
from oneonta_tui.frontends.terminal.capabilities import NoTerminalError
from oneonta_tui.frontends.terminal.console_api import Event
from oneonta_tui.frontends.terminal.viewer import Viewer
from oneonta_tui.frontends.terminal.windows import WindowsConsole
from oneonta_tui.frontends.waiting import run_loop
from oneonta_tui.net.links.link import Wait
from oneonta_tui.play.tasks import Tasks

KEYBOARD, SCREEN = 10, 11
SHELL_MODES = {KEYBOARD: 0x1F7, SCREEN: 3}
SHIFT, PAUSE, ALT = 0x10, 0x13, 0x12


class Kernel32:
    def __init__(self):
        self.modes = dict(SHELL_MODES)
        self.events, self.written = [], []
        self.size = (80, 25)
        self.is_legacy = self.is_gone = False

    def GetStdHandle(self, number):
        return -number

    def GetConsoleMode(self, handle, mode):
        mode._obj.value = self.modes[handle.value]
        return True

    def SetConsoleMode(self, handle, mode):
        if self.is_legacy and handle.value == SCREEN and mode & 4:
            return False
        self.modes[handle.value] = mode
        return True

    def WaitForSingleObject(self, handle, milliseconds):
        time.sleep(0.001)
        return 0 if self.events else 0x102

    def GetNumberOfConsoleInputEvents(self, handle, count):
        count._obj.value = len(self.events)
        return not self.is_gone

    def ReadConsoleInputW(self, handle, events, room, count):
        events[0], count._obj.value = self.events.pop(0), 1  # Raises where Windows would block.
        return True


@pytest.fixture
def kernel(monkeypatch):
    kernel = Kernel32()
    monkeypatch.setattr(console_api, "load_kernel32", lambda: kernel)
    monkeypatch.setattr(os, "get_terminal_size", lambda _: kernel.size)
    return kernel


def key(char=0, code=0, is_down=True, repeats=1):
    return Event(kind=1, is_down=is_down, repeats=repeats, key=code, char=char)


def typed(text):
    units = memoryview(text.encode("utf-16-le")).cast("H")
    return [key(unit, is_down=is_down) for unit in units for is_down in (True, False)]


def console_on(kernel):
    console = WindowsConsole()
    console._screen = SimpleNamespace(write=kernel.written.append, flush=lambda: None)
    return console


def play(kernel, act, last="q"):
    """The names of the keys that were heard after `act`, up to the last."""

    async def listen():
        console, heard = console_on(kernel), []
        viewer = Viewer("xterm-256color", console.write, (0, 0))
        async with asyncio.timeout(30), console.feeding(viewer):
            act()
            while last not in heard:
                heard += [event.name for event in await viewer.wait(Tasks(), Wait())]
        return heard

    try:
        return run_loop(listen())
    finally:
        assert kernel.modes == SHELL_MODES


@pytest.mark.parametrize(
    ("events", "names"),
    [
        ([key(code=SHIFT), key(code=SHIFT, is_down=False)], []),
        (typed("\x1a"), []),
        ([key(0x1A, PAUSE), key(0, PAUSE)], []),
        ([Event(kind=2, is_down=True, char=ord("1"))], []),
        (typed("é東🂡"), ["é", "東", "🂡"]),
        ([key(0xD83C)], []),
        ([key(code=ALT), key(ord("ñ"), ALT, is_down=False)], ["ñ"]),
        ([key(ord("a"), repeats=3)], ["a"] * 3),
    ],
    ids=["Shift", "Ctrl-Z", "Pause", "mouse", "Unicode", "half a pair", "Alt code", "held"],
)
def test_each_event_types_what_it_should_and_the_game_goes_on(kernel, events, names):
    assert play(kernel, lambda: kernel.events.extend(events + typed("q"))) == [*names, "q"]


def test_a_bare_shift_holds_up_no_resize(kernel):
    def act():
        kernel.events.append(key(code=SHIFT))
        kernel.size = (90, 30)

    assert play(kernel, act, last="redraw") == ["redraw"]


@pytest.mark.parametrize("variable", ["TERM", "WT_SESSION", "ANSICON"])
def test_escapes_are_on_whatever_the_environment_says(kernel, monkeypatch, variable):
    def act():
        assert kernel.modes == {KEYBOARD: 0x201, SCREEN: 7}
        kernel.events += typed("q")

    monkeypatch.setenv(variable, "xterm")
    play(kernel, act)


def test_a_legacy_console_is_refused_and_left_as_it_was(kernel):
    kernel.is_legacy = True
    with pytest.raises(NoTerminalError, match=r"legacy console.*--plain"):
        WindowsConsole()
    assert kernel.modes == SHELL_MODES


def test_an_interrupt_and_a_lost_console_end_the_game(kernel):
    for act, status in [
        (lambda: signal.raise_signal(signal.SIGINT), 130),
        (lambda: setattr(kernel, "is_gone", True), 129),
    ]:
        with pytest.raises(Interrupted) as caught:
            play(kernel, act)
        assert caught.value.status == status


def test_keys_left_over_do_not_reach_the_shell(kernel):
    play(kernel, lambda: kernel.events.extend([*typed("q"), key(code=SHIFT), *typed("dir\r")]))
    assert not kernel.events


def test_a_large_frame_is_written_in_whole_characters(kernel):
    frame = "x" + "═" * 240 * 70
    console_on(kernel).write(frame.encode())
    pieces = [piece.decode() for piece in kernel.written]
    assert "".join(pieces) == frame and max(map(len, pieces)) < 16_383


@pytest.mark.needs("console")
def test_a_real_console_goes_on_after_keys_that_type_nothing(start):
    program = start()
    program.send("Я\x1a\0")  # Ctrl-Z or Pause, and then a key with no character, like Shift.
    program.wait_for("heard[Я]")
    program.resize(90, 25)
    program.wait_for("90x25")
    program.press("q")
    assert program.wait_exit() == 0
