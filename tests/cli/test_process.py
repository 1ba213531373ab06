"""The command as a real process, among pipes and signals."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path
from subprocess import PIPE

import pytest

ONEONTA = [sys.executable, "-m", "oneonta_tui"]
ENGINE = [*ONEONTA, "analyze", "--json", "--level", "none"]


@pytest.fixture
def line(sample):
    return json.dumps(json.loads(Path(sample).read_text())) + "\n"


def ask(process, data):
    process.stdin.write(data)
    process.stdin.flush()
    return json.loads(process.stdout.readline())


@pytest.mark.parametrize("codec", ["utf-8", "utf-16-le"])
def test_each_line_is_answered_while_the_pipe_stays_open(line, codec):
    with subprocess.Popen(ENGINE, stdin=PIPE, stdout=PIPE) as process:
        assert ask(process, f"\ufeff{line}".encode(codec))["legal"] == ["QH", "TH"]
        assert ask(process, "{\n".encode(codec))["error"].startswith("line 2:")
        assert ask(process, line.encode(codec))["points"] == [3, 0]
    assert process.returncode == 1


@pytest.mark.needs("signals")
def test_ctrl_c_is_quiet(line):
    def allow_ctrl_c():  # A background job starts with it ignored.
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    pipes = {"stdin": PIPE, "stdout": PIPE, "stderr": PIPE}
    with subprocess.Popen(ENGINE, preexec_fn=allow_ctrl_c, **pipes) as process:
        ask(process, line.encode())
        process.send_signal(signal.SIGINT)
        assert (process.wait(60), process.stderr.read()) == (130, b"")


@pytest.mark.needs("signals")
def test_ctrl_c_is_heeded_though_it_does_not_interrupt_the_wait_for_a_line(line):
    """As when it comes just before the wait begins. Here another thread takes the signal."""
    script = (
        "import signal, sys, threading; from oneonta_tui.cli.main import main\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "threading.Thread(target=threading.Event().wait, daemon=True).start()\n"
        "signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})\n"
        "sys.exit(main(['analyze', '--json', '--level', 'none']))"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdin=PIPE, stdout=PIPE) as process:
        ask(process, line.encode())
        time.sleep(0.1)  # Lets it reach the wait. If it has not, it must stop all the same.
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 130


def test_the_wrong_end_of_a_pipe_is_not_waited_for():
    ends = os.pipe()
    with os.fdopen(ends[0], "rb"), os.fdopen(ends[1], "wb") as wrong_end:
        done = subprocess.run(ENGINE, stdin=wrong_end, capture_output=True, timeout=60)
    assert b"standard input cannot be read" in done.stderr


def test_a_broken_pipe_is_quiet(line):
    with subprocess.Popen(ENGINE, stdin=PIPE, stdout=PIPE, stderr=PIPE) as process:
        process.stdout.close()
        process.stdin.write(line.encode())
        process.stdin.close()
        assert (process.wait(60), process.stderr.read()) == (141, b"")


def test_text_that_the_locale_cannot_show_is_replaced(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    done = subprocess.run([*ONEONTA, "analyze"], input="♥\n".encode(), capture_output=True)
    assert b"not valid JSON at '?'" in done.stdout
    assert (done.returncode, done.stderr) == (1, b"")


def test_commands_without_a_screen_load_neither_terminal_nor_sound(sample):
    script = (
        "import sys; from oneonta_tui.cli.main import main\n"
        "for words in ['--version'], ['scores'], ['analyze', sys.argv[1]]: assert not main(words)\n"
        "print({'blessed', 'pygame', 'oneonta_tui.ui'} & set(sys.modules))"
    )
    output = subprocess.check_output([sys.executable, "-c", script, sample], text=True)
    assert output.splitlines()[-1] == "set()"
