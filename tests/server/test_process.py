"""The real command, with the real ssh client where a person would use it."""

import os
import re
import subprocess
import sys
import time
from pathlib import Path

import pytest

from harness.driver import DriverError
from harness.program import Program
from harness.server_kills import TABLES, kill_server_repeatedly
from harness.serving import PATIENCE, Served, new_key
from harness.ssh import ssh_command
from oneonta_tui.cli.main import main
from oneonta_tui.storage.home import Home
from oneonta_tui.storage.whereabouts import Whereabouts


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


@pytest.mark.slow
@pytest.mark.needs("ssh", "proc")
def test_a_visitor_is_back_in_their_game_after_a_kill_and_is_told_of_a_stop(tmp_path):
    new_key().write_private_key(key := tmp_path / "key")
    key.chmod(0o600)

    def visit(server, *flags):
        return Program(command=ssh_command(tmp_path, server.port, *flags, user="a"), home=tmp_path)

    with Served(tmp_path / "server") as server, visit(server, "-i", key) as ann:
        ann.wait_for("Options")
        ann.press("3", "enter")
        ann.wait_for(lambda: len(server.children()) > 1 or ann.find("1  Pass"))
        workers = server.children()
        fingerprint = server.log.splitlines()[2]
    deadline = time.monotonic() + PATIENCE
    while any(map(is_running, workers)):
        assert time.monotonic() < deadline, "Workers have outlived the server"
        time.sleep(0.02)

    flags = ("--public-address", "cards.example.org:2222")
    with Served(tmp_path / "server", *flags) as server, visit(server, "-i", key) as ann:
        ann.wait_for("Welcome back")
        ann.wait_for("EUCHRE")
        with pytest.raises(DriverError, match="Another server is using"):
            Served(tmp_path / "second", "--folder", server.folder)
        server.process.terminate()
        ann.wait_exit()
        assert server.process.wait(PATIENCE) == 0
        assert b"The server is stopping" in ann.raw
        ann.assert_restored()
    assert server.log.splitlines()[1:3] == [
        "Visitors type: ssh -p 2222 cards.example.org",
        fingerprint,
    ]
    assert server.log.endswith(" Stopped\n")


@pytest.mark.slow
@pytest.mark.needs("ssh", "signals")
def test_a_guest_reads_their_way_back_off_the_screen_of_a_killed_server(tmp_path):
    def visit(server, user):
        command = ssh_command(tmp_path, server.port, "-oBatchMode=no", user=user)
        return Program(command=command, home=tmp_path)

    with Served(tmp_path / "server", "--code", "OURS") as server, visit(server, "OURS") as gus:
        gus.wait_for("you are a guest")
        gus.press("enter", "1", "enter")
        gus.wait_for("Esc Menu")
        server.kill()
        gus.wait_exit()
        code = re.search(r"\w{5}-\w{5}", gus.text)[0]
    with Served(tmp_path / "server", "--code", "OURS") as server, visit(server, code) as gus:
        gus.wait_for("Welcome back")
        gus.wait_for("Esc Menu")
        server.process.terminate()
        gus.wait_exit()
        assert f"ssh -p {server.port} {code}@127.0.0.1".encode() in gus.raw.split(b"stopping")[1]


@pytest.mark.slow
@pytest.mark.needs("signals")
def test_no_shown_move_is_lost_to_a_kill(tmp_path):
    outcome = kill_server_repeatedly(tmp_path, 1, TABLES[1:2])
    assert outcome.faults == []
    assert outcome.positions >= 3


@pytest.mark.needs("signals")
def test_a_low_limit_on_open_files_is_raised_or_else_said():
    code = """
import resource
from oneonta_tui.server.launch import Serving, _with_room_for_files
resource.setrlimit(resource.RLIMIT_NOFILE, (100, 1000))
print(_with_room_for_files(Serving(folder=None), print).limits.visitors)
print(resource.getrlimit(resource.RLIMIT_NOFILE)[0])
"""
    said, visitors, files = subprocess.check_output([sys.executable, "-c", code]).splitlines()
    assert b"room for only " + visitors in said
    assert 100 < int(visitors) < 250
    assert files == b"1000"


def test_a_folder_that_cannot_be_used_is_named(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert main(["serve", "--bind", "127.0.0.1", "--folder", os.fspath(tmp_path / "file")]) == 1
    assert "cannot be used: a file is in its folder's place" in capsys.readouterr().err


def test_the_first_format_of_whereabouts_is_read(tmp_path):
    sample = Path(__file__).parents[1] / "storage" / "samples" / "whereabouts-1.json"
    (tmp_path / "whereabouts.json").write_bytes(sample.read_bytes())
    assert Whereabouts(Home(tmp_path, pytest.fail)).game == "5f0c2a9e71d3b846"
