"""A server in this process, with limits small enough to meet at once."""

import asyncio
import json
import logging
from contextlib import ExitStack, closing, suppress
from math import inf
from time import monotonic

import pytest

from harness.driver import DOWN
from harness.serving import SshClient, new_key
from oneonta_tui.frontends.waiting import run_loop
from oneonta_tui.net import guesses
from oneonta_tui.net.links.link import Bell
from oneonta_tui.registry import MODES
from oneonta_tui.server import log
from oneonta_tui.server.turnstile import Turnstile
from oneonta_tui.ui.screen import FRAME_SECONDS


async def at_title(server, key=None, **more):
    client = await SshClient.call(server.port, key, **more)
    await client.sees("Options")
    if not key:
        client.send("\r")  # Past a guest's notice.
        await client.sees("Esc Quit")
    return client


async def is_unharmed(client):
    client.send("p")
    await client.sees("Esc Back")
    return not client.is_over


async def until(condition):
    while not condition():
        await asyncio.sleep(0.01)


@pytest.mark.parametrize(
    ("limit", "refusal"),
    [("visitors", "The server is full: it takes 1"), ("per_address", "1 at once from one address")],
)
def test_one_visitor_too_many_is_refused_but_may_take_their_own_place(serving, limit, refusal):
    async def visit(server):
        first = await at_title(server, key := new_key())
        await (await SshClient.call(server.port, new_key())).sees(refusal)
        assert await is_unharmed(first)
        await at_title(server, key)
        await first.sees("You have come in from another window")

    serving(visit, **{limit: 1})


def test_a_private_server_wants_its_code_and_never_logs_one(serving, caplog, monkeypatch):
    monkeypatch.setattr(guesses, "WRONG_CODE_SECONDS", 0.05)

    async def visit(server):
        await (await SshClient.call(server.port, user="SESAMO")).sees("This server is private")
        await at_title(server, user="sesame")

    serving(visit, code="SESAME")
    assert "127.0.0.1 was turned away: This server is private" in caplog.text
    assert "SESAM" not in caplog.text.upper()


def test_a_caller_who_never_logs_in_is_dropped(serving, caplog):
    async def visit(server):
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
        writer.write(b"SSH-2.0-slow\r\n")
        with suppress(ConnectionError):
            assert b"Logging in took too long" in await reader.read()
        writer.close()

    serving(visit, login_seconds=0.05)
    assert "127.0.0.1 did not log in" in caplog.messages


def test_an_idle_visitor_is_told_why_the_visit_ends(serving):
    async def visit(server):
        await (await SshClient.call(server.port)).sees("You pressed no key for 0.002 minutes")

    serving(visit, idle_minutes=0.002)


def test_a_flood_of_input_ends_only_that_visit(serving):
    async def visit(server):
        other, flooder = await at_title(server), await at_title(server)
        # Never much unread at once: it is the rate that is too high.
        flooder.send("\x1b[200~")
        while not flooder.is_over:
            flooder.send("x" * 1000)
            await flooder.more(0.02)
        await flooder.sees("more typing than the game can take")
        assert await is_unharmed(other)

    serving(visit, input_rate=10)


def test_a_terminal_that_reads_nothing_is_sent_away(serving, caplog):
    async def visit(server):
        other, deaf = await at_title(server), await at_title(server, window=1024)
        deaf.channel.pause_reading()
        while len(server.reception.callers) == 2:
            with suppress(OSError):
                deaf.channel.change_terminal_size(80, 25)
            await asyncio.sleep(0.02)
        assert await is_unharmed(other)

    serving(visit, unread_kb=16, unread_seconds=0.1)
    assert "Your terminal has stopped taking" in caplog.text


def test_a_huge_window_is_drawn_as_the_largest(serving):
    async def visit(server):
        clients = [await SshClient.call(server.port, new_key(), size=(n, n)) for n in (90, 5000)]
        await until(lambda: all(each.has_seen("F10 Border") for each in clients))
        assert clients[0].output == clients[1].output

    serving(visit, columns=90, rows=30)


def test_only_keys_that_keep_something_use_up_the_profiles(serving, tmp_path):
    async def leave(server, client):
        client.hang_up()
        await until(lambda: not server.reception.callers)

    async def visit(server):
        await leave(server, await at_title(server, new_key()))
        regular = await at_title(server, key := new_key())
        regular.send("o")
        await until(lambda: [*tmp_path.glob("profiles/*/settings.json")])
        await leave(server, regular)
        late = await SshClient.call(server.port, new_key())
        await late.sees("no room for another profile")
        late.send(f"\r{DOWN}o")
        await until(lambda: [*tmp_path.glob("guests/*/settings.json")])
        await leave(server, late)
        await (await SshClient.call(server.port, key)).sees("F3 AutoSort")

    serving(visit, profiles=1, guests=0)
    assert len([*tmp_path.glob("profiles/*")]) == 1
    assert [*tmp_path.glob("guests/*")] == []


def test_a_game_follows_its_key_to_a_new_window_but_not_past_quitting(serving):
    async def visit(server):
        first = await at_title(server, key := new_key())
        first.send("1\r")
        await first.sees("Esc Menu")
        second = await SshClient.call(server.port, key)
        await second.sees("Welcome back")
        second.send("qy")
        await until(lambda: second.is_over)
        await (await SshClient.call(server.port, key)).sees("Continue")

    serving(visit)


def test_a_line_of_the_log_is_one_harmless_line_and_quotes_no_error():
    try:
        raise ValueError("Ann holds the JH")
    except ValueError as error:
        fault = (ValueError, error, error.__traceback__)
    record = logging.LogRecord("any", logging.ERROR, "", 0, "a\n\x1b[2J%s", ("b",), fault)
    line = log._OneLine().format(record)
    assert "a??[2Jb: ValueError at test_limits.py:" in line
    assert "JH" not in line


def test_unasked_frames_take_turns_and_a_key_does_not_wait_for_them():
    async def main():
        turnstile, bells, drawn = Turnstile(), [Bell() for _ in range(20)], []

        async def frame(number):
            await turnstile.wait_turn(unless=bells[number])
            drawn.append(number)

        frames = asyncio.gather(*map(frame, range(20)))
        await asyncio.sleep(0)
        assert drawn == [0]
        bells[19].ring()
        await frames
        return drawn

    drawn = run_loop(main())
    assert drawn.index(19) < 4
    assert [number for number in drawn if number != 19] == [*range(19)]


def test_only_frames_of_a_flight_are_spared_and_only_while_moves_are_late():
    wanted = [0, 10, 10 + FRAME_SECONDS, 11, inf]
    assert [Turnstile().next_frame(each, 10) for each in wanted] == wanted
    sparing = Turnstile(moves_are_late=lambda: True)
    assert [sparing.next_frame(each, 10) for each in wanted] == [0, 10, 10.25, 11, inf]


@pytest.mark.parametrize("limit", ["visitors", "per_address"])
def test_a_joiner_counts_as_a_visitor_but_may_take_their_own_place(serving, limit):
    async def visit(server):
        async def join(**more):
            reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
            links.enter_context(closing(writer))
            hello = {"t": "hello", "v": 1, "name": "Ann", "code": table.room.code, **more}
            writer.write(json.dumps(hello).encode() + b"\n")
            return json.loads(await reader.readline())

        mode = MODES["euchre"]
        table = server.club.tables.open(
            mode.game, mode.rules({}), (), is_private=False, peer="", now=monotonic()
        )
        with ExitStack() as links:
            token = (await join())["token"]
            assert (await join())["why"] == "busy"
            await (await SshClient.call(server.port, new_key())).sees("takes 1 at once")
            assert (await join(token=token))["t"] == "welcome"

    serving(visit, **{limit: 1})
