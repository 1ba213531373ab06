"""The Windows path uses only what blessed offers everywhere, so it can run in a pty too."""

import signal

import pytest

USE_WINDOWS_DEVICE = """
import runpy, sys
from oneonta_tui.frontends.terminal import local, windows
local.WindowsConsole = windows.WindowsConsole
runpy.run_path(sys.argv[1], run_name="__main__")
"""


@pytest.fixture
def program(start, specimen):
    python, script = specimen
    return start(command=[python, "-c", USE_WINDOWS_DEVICE, script])


def test_keys_resizing_and_quitting(program):
    program.press("f7", "é", "esc", "t")
    program.wait_for("heard[f7 é esc timeout[]]")
    program.resize(90, 25)
    program.wait_for("90x25")
    program.press("q")
    assert program.wait_exit() == 0
    program.assert_restored()
    assert b"\x1b[6n" not in program.raw


def test_an_interrupt(program):
    program.signal(signal.SIGINT)
    assert program.wait_exit() == 130
    program.assert_restored()
