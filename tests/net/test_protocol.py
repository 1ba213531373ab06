import json
import re
import subprocess
import sys
from hashlib import sha256
from pathlib import Path
from types import SimpleNamespace
from typing import get_args

import msgspec
import pytest

from harness.club import CODE, THROW_INS, Club
from oneonta_tui.net.links.link import Route
from oneonta_tui.net.links.tcp_listener import TcpListener
from oneonta_tui.net.messages import FromGuest, FromHost, Refusal, Sitter
from oneonta_tui.net.views import show
from oneonta_tui.play.seat import Changed, Update
from oneonta_tui.registry import GAMES
from tests.net import tiny_client
from tests.support.ports import ready

PAGE = (Path(__file__).parents[2] / "docs" / "protocol.md").read_text()
RELEASED = Path(__file__).with_name("samples") / "tiny_client-3588802.py"


@pytest.mark.parametrize(
    "table",
    [
        {"target": 5, "throw_in": "after_trump", **THROW_INS},
        {"game": "oneonta", "players": 3, "rounds": 2},
    ],
)
@pytest.mark.parametrize("script", [tiny_client.__file__, RELEASED], ids=["today's", "released"])
def test_a_client_written_from_the_page_plays_a_whole_game(table, script):
    listener = TcpListener(Route("127.0.0.1", 0))
    club = Club(guests=0, exchange=SimpleNamespace(open=lambda: listener), **table)
    command = [sys.executable, "-IS", script, "127.0.0.1", str(listener.port), CODE]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as client:
        try:
            while client.poll() is None:
                if not club.seat and len(club.room.members) == 2:
                    club.start()
                if not (club.seat and club.chooser.act(club.seat)):
                    ready(club.server.service(club.now).readers, [], 0.01)
                    club.now += bool(club.seat and club.room.session.is_window_open)
                club.settle()
        finally:
            club.server.close(for_good=True)
            client.kill()
        assert json.load(client.stdout) == show(Update(0, Changed(), club.state.view(1))).view
    assert club.state.winners


def test_the_released_client_is_unchanged():
    """It stands for the clients that others have written. If it fails, mend the host."""
    digest = "1c627c0ce23906b95215e7e4eaf84501612fc3c1f5b6bd1426d13db6ce51fc9b"
    assert sha256(RELEASED.read_bytes()).hexdigest() == digest


def test_the_page_names_every_message_field_and_refusal():
    messages = (*get_args(FromGuest), *get_args(FromHost))
    structs = (*messages, Sitter, *(game.view_type for game in GAMES.values()))
    words = {
        *(message.__struct_config__.tag for message in messages),
        *(field for struct in structs for field in struct.__struct_fields__),
        *get_args(Refusal),
    }
    assert words <= {*re.findall(r"`(\w+)`", PAGE)}


def test_the_pages_examples_are_messages():
    examples = re.findall(r"^([<>]) (.*)$", PAGE, re.MULTILINE)
    assert len(examples) > 5
    for way, line in examples:
        message = msgspec.json.decode(line, type=FromGuest if way == ">" else FromHost)
        assert msgspec.json.encode(message).decode() == line
