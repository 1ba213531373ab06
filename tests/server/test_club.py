"""A real server's tables, by ssh and by our own protocol on the one port."""

import asyncio
import json

import pytest

from harness.driver import DriverError
from harness.serving import PATIENCE, Served, SshClient, new_key
from oneonta_tui.frontends.waiting import run_loop

pytestmark = pytest.mark.slow


def code_of_the_table(served):
    (path,) = served.folder.glob("tables/hosted/*.json")
    return json.loads(path.read_text())["code"]


async def named(client, name):
    await client.sees("Your name")
    client.send(f"{name}\r")


async def answer_to(port, **hello):
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(json.dumps({"t": "hello", "v": 1, **hello}).encode() + b"\n")
    answer = json.loads(await reader.readline())
    writer.close()
    return answer


def test_a_private_table_on_a_private_server_outlasts_a_kill(tmp_path):
    keys = new_key(), new_key()

    async def before(served):
        ann = await SshClient.call(served.port, keys[0], "OURS")
        await ann.sees("Play with friends")
        for key, sign in ("7", "Nobody is at a public table"), ("n", "private"):
            ann.send(key)
            await ann.sees(sign)
        ann.send("4")
        await named(ann, "Ann")
        while not ann.has_seen(f"http://127.0.0.1:{served.port}/#"):
            assert await ann.more(PATIENCE)
        await ann.sees("@127.0.0.1")
        passer_by = await SshClient.call(served.port, None, code_of_the_table(served))
        await named(passer_by, "Cal")
        await passer_by.sees("Waiting for the host")
        passer_by.send("\x1b")  # A table's code does not lead on to the rest of the server.
        while not passer_by.is_over:
            assert await passer_by.more(PATIENCE)
        assert not passer_by.has_seen("Solitaire")
        bob = await SshClient.call(served.port, keys[1], code_of_the_table(served).lower())
        await named(bob, "Bob")
        await ann.sees("Bob")
        ann.send("\r")
        await bob.sees("Tricks")
        served.kill()

    async def after(served):
        ann = await SshClient.call(served.port, keys[0], "OURS")
        await ann.sees("Bob to come back")
        answer = await answer_to(served.port, code=code_of_the_table(served), name="Cal")
        assert answer["why"] == "started"
        assert (await answer_to(served.port, code="OURS"))["why"] == "code"
        ann.hang_up()

    with Served(tmp_path, "--code", "OURS") as served:
        run_loop(before(served))
    with Served(tmp_path, "--code", "OURS") as served:
        run_loop(after(served))
        assert code_of_the_table(served) not in served.log


def test_a_damaged_database_stops_the_server_with_a_message(tmp_path):
    (tmp_path / "club.db").write_text("Dear diary, " * 99)
    with pytest.raises(DriverError, match=r"club\.db cannot be used.*damaged") as refusal:
        Served(tmp_path)
    assert "Traceback" not in str(refusal.value)
