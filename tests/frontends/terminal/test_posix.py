"""Every way out, and job control."""

import os
import re
import shlex
import shutil
import signal
import time

import pytest

pytestmark = pytest.mark.needs("pty", "signals")

# So that a busy machine cannot make the release come too late.
WAIT_LONG_FOR_STRAGGLERS = """
import runpy, sys
from oneonta_tui.frontends.terminal import posix
posix._STRAGGLER_WAIT = posix._LONGEST_GOODBYE = 20
runpy.run_path(sys.argv[1], run_name="__main__")
"""


@pytest.mark.parametrize(
    ("way", "status"),
    [
        ("q", 0),
        ("!", 1),
        ("ctrl-c", 130),
        ("ctrl-\\", 131),
        ("SIGTERM", 143),
        ("SIGHUP", 129),
    ],
)
def test_every_way_out_restores_the_terminal(start, way, status):
    program = start()
    assert {"termios", "private mode 1049"} <= set(program.mess)
    if way.startswith("SIG"):
        program.signal(signal.Signals[way])
    else:
        program.press(way)
    assert program.wait_exit() == status
    program.assert_restored()
    assert (b"Traceback" in program.raw.rpartition(b"?1049l")[2]) == (way == "!")


@pytest.mark.parametrize(("key", "shown"), [("x", "heard[x]"), ("w", "frame")])
def test_closing_the_window_while_waiting_or_drawing(start, key, shown):
    program = start()
    program.press(key)
    program.wait_for(shown)
    program.hang_up()
    assert program.wait_exit() == 129


def test_end_of_input_with_no_signal(start, specimen):
    # The shell leads the session and so gets the SIGHUP, which it ignores.
    line = f"trap '' HUP; {shlex.join(specimen)}; exit $?"
    program = start(command=["sh", "-c", line])
    program.hang_up()
    assert program.wait_exit() == 129


@pytest.mark.needs("lasting pty")
def test_a_signal_ends_a_program_whose_terminal_has_stalled(start):
    program = start()
    program.press("w")
    program.wait_for("frame")
    time.sleep(0.5)
    program.signal(signal.SIGTERM)
    assert program.process.wait(20) == 143
    assert "termios" not in program.mess


@pytest.mark.needs("lasting pty")
def test_the_release_of_the_last_click_does_not_reach_the_shell(start, specimen):
    python, script = specimen
    program = start(command=[python, "-c", WAIT_LONG_FOR_STRAGGLERS, script])
    program.send("\x1b[<0;80;25M")
    program.wait_for(lambda: 1000 not in program.modes)
    program.send("\x1b[<0;80;25m")
    assert program.wait_exit() == 0
    assert program.unread_input == 0
    program.send("typed later")
    # `wait_for` gives up at once on a program that has ended, and the bytes take a moment.
    deadline = time.monotonic() + 20
    while program.unread_input != len("typed later"):
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_resuming_after_sigstop(start):
    program = start()
    program.signal(signal.SIGSTOP)
    os.waitpid(program.process.pid, os.WUNTRACED)
    program.screen.reset()
    program.signal(signal.SIGCONT)
    program.wait_for("heard[redraw]")
    program.wait_for("end")
    program.press("q")
    assert program.wait_exit() == 0
    program.assert_restored()


@pytest.fixture
def suspended(start, specimen):
    """A shell with job control, in which the specimen was started and stopped by Ctrl-Z."""
    # bash would hide a fault by resetting termios itself; dash does not.
    command = [shutil.which("dash") or "sh", "-i"]
    shell = start(command=command, env={"PS1": "ready>"}, until="ready>")
    shell.send(shlex.join(specimen) + "\r")
    shell.wait_for("end")
    shell.press("1")
    shell.wait_for("heard[1]")
    shell.press("ctrl-z")
    shell.wait_for(lambda: re.search("Stopped|Suspended", shell.text))
    shell.screen.erase_in_display(2)
    return shell


def report_status(shell):
    shell.send("echo status=$?\r")
    return int(shell.wait_for(lambda: re.search(rb"status=(\d+)", shell.raw))[1])


def test_ctrl_z_and_fg(suspended):
    suspended.assert_restored()
    suspended.resize(90, 25)
    suspended.send("fg\r")
    suspended.wait_for("90x25")
    suspended.press("2")
    suspended.wait_for("heard[1 redraw 2]")
    assert suspended.modes == {1000, 1006, 1049, 2004}
    suspended.press("q")
    suspended.wait_for("ready>")
    assert report_status(suspended) == 0
    suspended.assert_restored()


def test_in_the_background_it_waits_for_fg(suspended):
    suspended.send("bg; until jobs >~/jobs; grep tty ~/jobs; do sleep 0.05; done\r")
    suspended.wait_for("(tty output)")
    suspended.assert_restored()
    suspended.send("fg\r")
    suspended.wait_for("heard[1 redraw]")


def test_killing_a_suspended_job(suspended):
    suspended.send("kill %1; fg\r")
    assert report_status(suspended) == 143
    suspended.assert_restored()
