"""A real host, and the real OpenSSH client."""

import re
import signal
import socket
import stat
import subprocess

import pytest

from harness.program import PATIENCE, Program
from harness.ssh import CODE, Hosted, ssh_command
from oneonta_tui.storage.profile import Profile
from oneonta_tui.storage.settings import Settings

pytestmark = [pytest.mark.needs("ssh", "pty"), pytest.mark.slow]

IN_THE_LOBBY = "You are in"


def seated(hosted, *flags, **terminal):
    visitor = hosted.visit(*flags, **terminal)
    visitor.wait_for(lambda: visitor.find(IN_THE_LOBBY) or visitor.find("name"))
    if not visitor.find(IN_THE_LOBBY):
        visitor.press(*"Bob", "enter")
        visitor.wait_for(IN_THE_LOBBY)
    return visitor


def left(visitor):
    """What it printed after giving the terminal back."""
    visitor.wait_exit()
    visitor.assert_restored()
    return visitor.raw.rpartition(b"\x1b[?25h")[2].decode()


@pytest.fixture(scope="module")
def hosted(tmp_path_factory):
    with Hosted(tmp_path_factory.mktemp("ssh"), "versus", "--players", 7) as hosted:
        yield hosted
        assert hosted.host.process.poll() is None
        assert not re.search(rb"Traceback|Warning|exception", hosted.host.raw)


def test_the_lobby_shows_the_line_and_the_key_that_ssh_sees(hosted):
    hosted.host.wait_for(f"ssh -p {hosted.port} {CODE}@127.0.0.1")
    hosted.host.click(*hosted.host.wait_for("F shows your fingerprint"))
    shown = hosted.host.wait_for(lambda host: re.search(r"SHA256:\S{43}", host.text))[0]
    hosted.host.press("enter")
    assert shown in hosted.run("-v").stderr.decode()
    assert stat.S_IMODE((hosted.folder / "Ann/host-key.json").stat().st_mode) == 0o600


@pytest.mark.parametrize(
    ("flags", "command", "words"),
    [
        ((), ("touch", "{proof}"), "runs no commands"),
        (("-tt",), ("touch", "{proof}"), "runs no commands"),
        ((), ("scp", "-t", "{proof}"), "runs no commands"),
        (("-s",), ("sftp",), "runs no commands"),
        (("-T",), (), "needs a terminal"),
    ],
)
def test_there_is_no_command_and_no_file_transfer(hosted, flags, command, words):
    proof = hosted.folder / "proof"
    result = hosted.run(*flags, command=[word.format(proof=proof) for word in command])
    assert (result.returncode, result.stdout, proof.exists()) == (1, b"", False)
    assert words in result.stderr.decode()


def test_the_host_connects_nowhere_and_listens_nowhere(hosted):
    with socket.create_server(("127.0.0.1", 0)) as tcp:
        ours, loud = f"127.0.0.1:{tcp.getsockname()[1]}", "-oLogLevel=INFO"
        assert b"open failed" in hosted.run(loud, "-W", ours).stderr
        for place in ("127.0.0.1:0", str(hosted.folder / "r")):
            result = hosted.run("-N", "-oExitOnForwardFailure=yes", "-R", f"{place}:{ours}")
            assert b"remote port forwarding failed" in result.stderr
        tcp.setblocking(False)
        with pytest.raises(BlockingIOError):
            tcp.accept()


def test_a_wrong_code_and_a_dumb_terminal_are_told_so(hosted):
    for visitor, words in (
        (hosted.visit(env={"TERM": "dumb"}), "cannot move its cursor"),
        (hosted.visit(user="WRONG"), "not this table's code"),
    ):
        assert words in left(visitor)
        assert visitor.process.returncode == 1


def test_the_terminal_is_the_visitors_own(hosted):
    visitor = seated(hosted, user=CODE.lower(), env={"TERM": "vt100", "LANG": "C"}, size=(80, 24))
    assert visitor.raw.isascii() and b"38;5;" not in visitor.raw
    visitor.resize(40, 10)
    visitor.wait_for("it is 40x10")
    visitor.resize(120, 37)
    visitor.wait_for(lambda: visitor.lines[0][-1] == "+" and visitor.find("Esc Leave"))
    visitor.click(*visitor.find("F5 Help"))
    visitor.wait_for("Esc Back")
    visitor.press("ctrl-c")
    left(visitor)


def test_a_flood_ends_only_that_visit(hosted):
    calm = seated(hosted, env={"TERM": "no/such..terminal"})
    result = hosted.run("-tt", typed=b"\x1b[B" * 100_000)
    assert b"more typing than the game can take" in result.stdout
    calm.press("q", "enter")
    calm.wait_for("Quit Oneonta?")
    calm.press("y")
    left(calm)
    hosted.host.wait_for(lambda: not [*hosted.temporary.iterdir()])


def test_a_whole_game_and_every_menu_leave_the_host_untouched(tmp_path):
    with Hosted(tmp_path, "euchre", "--hands", 2, "--start-at", 2, "--demo") as hosted:
        visitor = hosted.visit()
        visitor.wait_for(lambda: visitor.find("Esc Menu") or visitor.find("name"))
        if visitor.find("name"):
            visitor.press(*"Bob", "enter")
        visitor.wait_for("Esc Menu")
        visitor.press("esc")
        visitor.wait_for("Back to the table")
        assert not re.search("Title menu|Save|New game", visitor.text)
        visitor.click(*visitor.find("Options"))
        visitor.wait_for("Your portrait")
        visitor.press("esc", "f1")
        visitor.wait_for("No sound can reach you")
        visitor.press("f10", *["up"] * 6, "f2")
        visitor.wait_for(lambda: hosted.host.read() or visitor.find("Play again?"), 3 * PATIENCE)
        assert str(tmp_path).encode() not in visitor.raw
        assert Profile(tmp_path / "Ann").settings.border == Settings().border
        hosted.host.signal(signal.SIGTERM)
        assert "The host has closed Oneonta." in left(visitor)
        hosted.host.wait_exit()
        assert not [*hosted.temporary.iterdir()]


def test_plain_mode_answers_ssh_too(tmp_path):
    with Hosted(tmp_path, "euchre", "--plain") as hosted:
        hosted.host.wait_for(f"ssh -p {hosted.port} {CODE}@127.0.0.1")
        visitor = seated(hosted)
        hosted.host.send("fingerprint\n")
        hosted.host.wait_for("SHA256:")
        hosted.host.send("quit\n")
        assert "The host has closed" in left(visitor)


def test_no_ssh(tmp_path):
    with Hosted(tmp_path, "euchre", "--no-ssh") as hosted:
        assert "ssh" not in hosted.host.text
        command = ssh_command(tmp_path, hosted.port, "-oConnectTimeout=1")
        assert subprocess.run(command, capture_output=True).returncode == 255
        assert not (tmp_path / "Ann/host-key.json").exists()


def test_the_public_address_is_the_one_shown(tmp_path):
    flags = ("--bind", "127.0.0.1", "--port", 0, "--code", CODE, "--name", "Ann")
    with Program(
        "host", "euchre", *flags, "--public-address", "den.test:22", home=tmp_path
    ) as host:
        host.wait_for(f"ssh -p 22 {CODE}@den.test")
        host.wait_for(f"oneonta join den.test:22 --code {CODE}")
