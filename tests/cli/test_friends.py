import asyncio
import socket
from time import monotonic
from unittest.mock import patch

import pytest

from harness.desk import Desk
from harness.patience import patience
from harness.program import Program
from oneonta_tui.cli.main import main
from oneonta_tui.frontends.waiting import run_loop
from tests.support.kept_games import said

HOST = ["host", "--bind", "127.0.0.1"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([*HOST, "solitaire"], "versus or euchre"),
        ([*HOST, "euchre", "--port", "65536"], "from 0 to 65,535"),
        ([*HOST, "euchre", "--level", "expert"], "euchre or analyze, not host"),
        ([*HOST, "euchre", "--start-at", "5"], "more than the table's 4 seats"),
        ([*HOST, "euchre", "--code", "é"], "letters or digits"),
        ([*HOST, "euchre", "--serial", "COM3"], "takes no address or port"),
        ([*HOST, "versus", "--open-hands"], "a friend's cards"),
        (["join", "a b"], "is not an address"),
        (["join", "localhost:0"], "is not a port"),
        (["join", "--serial", "a", "--modem", "b"], "not both"),
        (["join", "--dial", "555"], "--dial needs --modem"),
        (["join", "localhost", "--baud", "2400"], "--baud needs"),
    ],
)
def test_a_mistake_is_named_before_anything_opens(words, cause, capsys):
    with patch("oneonta_tui.frontends.terminal.launch.launch") as launch:
        assert main(words) == 2
    assert cause in capsys.readouterr().err
    launch.assert_not_called()


@pytest.fixture
def taken():
    with socket.socket() as holder:
        holder.bind(("127.0.0.1", 0))
        yield holder


def test_a_port_in_use_says_what_to_do(taken, tmp_path):
    taken.listen()
    with Program(*HOST, "euchre", "--port", taken.getsockname()[1], home=tmp_path) as program:
        assert program.wait_exit() == 1
        assert b"choose another port with --port" in program.raw
        program.assert_restored()


def test_a_host_that_is_not_there_says_what_to_do(taken):
    desk = Desk("join", f"127.0.0.1:{taken.getsockname()[1]}", "--code", "A", "--name", "Ada")
    taken.close()  # On macOS a port that is only bound keeps a caller waiting.

    async def call():
        while party := desk.app.party:
            party.service(monotonic())
            await asyncio.sleep(0.01)
            desk.send()

    run_loop(asyncio.wait_for(call(), patience(30)))
    assert "Check the address and the port" in said(desk)


def test_a_device_that_is_not_there_is_named(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    desk = Desk("join", "--serial", "no-such-port", "--name", "Ada")
    desk.app.party.service(0)
    desk.send()
    assert "no-such-port" in said(desk)
