"""Real programs at one table: OpenSSH, an encrypted `join`, and a protocol 1 client."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from harness import stand_in
from harness.program import PATIENCE, Program
from harness.relay import Relay
from harness.ssh import CODE, Hosted
from oneonta_tui.play.record_files import read_record
from oneonta_tui.storage.game_store import Folder
from oneonta_tui.storage.known_hosts import KnownHost
from oneonta_tui.storage.profile import Profile

pytestmark = [pytest.mark.needs("ssh", "pty"), pytest.mark.slow]

QUICK = (sys.executable, stand_in.__file__)
OLD_CLIENT = Path(__file__).parents[2] / "net/samples/tiny_client-3588802.py"


def join(hosted, name, *flags, port=None, code=CODE):
    address = f"127.0.0.1:{port or hosted.port}"
    words = ("join", address, "--code", code, "--delay", 0, "--name", name, *flags)
    return hosted.enter_context(Program(*words, home=hosted.folder / name, command=QUICK))


def visit(hosted, name):
    visitor = hosted.visit()
    visitor.wait_for("Your name")
    visitor.press(*name, "enter")
    return visitor


def final_totals(home):
    (file,) = Profile(home).games.files(Folder.FINISHED)
    return [*read_record(file.path).log.state.points]


def test_a_whole_game_with_a_latecomer_and_a_change_of_machine(tmp_path):
    rules = ("versus", "--players", 5, "--cards", 7, "--rounds", 2, "--start-at", 4)
    with Hosted(tmp_path, *rules, command=QUICK) as hosted:
        host, relay = hosted.host, hosted.enter_context(Relay(hosted.port))
        bob = visit(hosted, "Bob")
        seat_code = bob.wait_for(lambda: re.search(r"seat code is ([A-Z0-9-]+)", bob.text))[1]
        carol = join(hosted, "Carol", "--demo", "--encrypted-only", port=relay.port)
        carol.wait_for("You are in")
        assert "encrypted" not in carol.text
        command = [sys.executable, OLD_CLIENT, "127.0.0.1", str(hosted.port), CODE]
        tiny = hosted.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE))
        hosted.callback(tiny.kill)
        for screen in (bob, carol):
            screen.wait_for(lambda screen=screen: re.search("(?i)not encrypted", screen.text))
        dave = visit(hosted, "Dave")
        dave.wait_for(lambda: re.search("(?i)watching", dave.text))
        moved = join(hosted, "Laptop", "--demo", code=seat_code)
        bob.wait_for(lambda: b"another window" in bob.raw)  # On screen it may wrap anywhere.
        dave.press(*["up"] * 6)  # No delay.
        host.press("f2")
        everyone = (host, carol, dave, moved)
        host.wait_for(lambda: [each.text for each in everyone] and tiny.poll() == 0, 3 * PATIENCE)
        totals = json.loads(tiny.stdout.read())["points"]
        for screen in (carol, moved):
            screen.wait_for("Play again?")
        dave.wait_for("Stay for the next?")
        records = [tmp_path / name for name in ("Ann", "Carol", "Laptop")]
        assert [final_totals(home) for home in records] == [totals] * 3
        assert relay.captured and not re.search(f"Carol|{CODE}".encode(), relay.captured)


def test_a_changed_key_is_put_to_the_guest_on_screen_and_in_plain_mode(tmp_path):
    with Hosted(tmp_path, "euchre") as hosted:
        for name, flags in (("Bob", ()), ("Carol", ("--plain",))):
            known = Profile(tmp_path / name).known_hosts
            known.remember(KnownHost("127.0.0.1", hosted.port, key="SHA256:old"))
            guest = join(hosted, name, *flags)
            guest.wait_for("Was: SHA256:old")
            guest.wait_for("Type accept")
            assert not hosted.host.find(name)
            guest.press(*"accept", "enter")
            guest.wait_for("You are in")
            assert [host.key == "SHA256:old" for host in known.all()] == [False]
