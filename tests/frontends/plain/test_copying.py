import asyncio
import os
from base64 import b64encode
from collections import deque

import pytest

from oneonta_tui.frontends.plain.console import Console
from oneonta_tui.frontends.plain.dialogue import Dialogue
from oneonta_tui.storage.profile import Profile


@pytest.mark.parametrize("is_terminal", [True, False])
def test_only_a_terminal_is_sent_the_lines_and_only_on_request(tmp_path, monkeypatch, is_terminal):
    monkeypatch.setattr(os, "isatty", lambda _: is_terminal)
    monkeypatch.setenv("TERM", "xterm")
    (tmp_path / "in").write_text("copy\nyes\nyes\ncopy\nyes\n")

    async def talk(source, sink):
        dialogue = Dialogue(Console(source, sink, deque()), Profile(tmp_path), False)
        await dialogue.confirm("Before?")
        dialogue.say(*dialogue.offering({}).share("Score 3\n✓✗"))
        await dialogue.confirm("Unasked?")
        await dialogue.confirm("Asked?")

    with (tmp_path / "in").open("rb") as source, (tmp_path / "out").open("wb") as sink:
        asyncio.run(talk(source.fileno(), sink.fileno()))
    before, after = (tmp_path / "out").read_bytes().split(b"Asked?", 1)
    assert b"nothing to copy" in before and b"\x1b" not in before
    assert (b"Type copy" in before) == is_terminal
    assert (b"\x1b]52;c;" + b64encode("Score 3\n✓✗".encode()) + b"\x07" in after) == is_terminal
    assert (b"needs a terminal" in after) != is_terminal
