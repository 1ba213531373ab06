"""The real program, on a dumb terminal and between pipes that fail."""

import re
import signal
import subprocess
import sys
from subprocess import PIPE

import pytest

from harness import stand_in
from harness.homes import games
from oneonta_tui.cli.main import main
from oneonta_tui.storage.game_store import Folder

COMMAND = [sys.executable, "-P", stand_in.__file__, "--plain", "euchre"]


def test_a_whole_game_on_a_dumb_terminal(start):
    program = start(
        "--plain", "solitaire", "--cards", 7, "--rounds", 1, "--seed", 1, env={"TERM": "dumb"}
    )
    program.wait_for("Your bid?")
    program.send("3\r" + "1\r" * 7 + "quit\r")
    program.wait_for("Goodbye.")
    assert program.wait_exit() == 0
    assert b"Final score" in program.raw
    assert re.fullmatch(rb"[ -~\r\n]+", program.raw)


@pytest.mark.parametrize(
    ("ending", "status"),
    [
        ("closed pipe", 141),
        pytest.param(signal.SIGINT, 130, marks=pytest.mark.needs("signals")),
        pytest.param(signal.SIGTERM, 143, marks=pytest.mark.needs("signals")),
    ],
)
def test_every_ending_keeps_the_game(ending, status):
    with subprocess.Popen(COMMAND, stdin=PIPE, stdout=PIPE, stderr=PIPE) as process:
        next(line for line in process.stdout if b"?" in line)
        if ending == "closed pipe":
            process.stdout.close()
            process.stdin.write(b"hand\n")
            process.stdin.flush()
        else:
            process.send_signal(ending)
            assert process.stdout.read().startswith(b"The game is kept.")
        assert (process.wait(20), process.stderr.read()) == (status, b"")
    assert len(games().files(Folder.UNFINISHED)) == 1


def test_the_full_screen_points_to_plain_when_there_is_no_terminal(capfd):
    assert main(["solitaire"]) == 1
    assert "--plain" in capfd.readouterr().err


def test_a_pipe_from_powershell_may_start_with_a_byte_order_mark():
    def said(start):
        command = [*COMMAND, "--seed", "1"]
        return subprocess.run(command, input=start + b"help\r\n", capture_output=True).stdout

    assert said("\ufeff".encode()) == said(b"") != said(b"x")
