"""Visitors with no key, and the return codes by which they go on where they were."""

import asyncio
import os
import re
from time import monotonic, time
from types import SimpleNamespace

import pytest

from harness.desk import Desk
from harness.serving import PATIENCE, SshClient, new_key
from oneonta_tui.net import guesses
from oneonta_tui.registry import MODES
from oneonta_tui.server import guest_folders
from oneonta_tui.server.guest_folders import GuestFolders
from oneonta_tui.server.return_codes import as_return_code, new_return_code
from oneonta_tui.ui.friends.qr_screen import QrScreen
from oneonta_tui.ui.shell import Shell

RETURN_CODE = re.compile(rb"\b(\w{5}-\w{5})@")
HOUR = 3600


@pytest.fixture(autouse=True)
def _quickly(monkeypatch):
    monkeypatch.setattr(guesses, "WRONG_CODE_SECONDS", 0.01)


async def new_guest(server, **more):
    client = await SshClient.call(server.port, **more)
    while not (found := RETURN_CODE.search(client.output)):
        assert await client.more(PATIENCE)
    return client, found[1].decode()


async def in_a_game(server, **more):
    client, code = await new_guest(server, **more)
    client.send("\r1\r")
    await client.sees("Esc Menu")
    return client, code


async def leave(server, client):
    client.hang_up()
    while server.reception.callers:
        await asyncio.sleep(0.01)


async def sit_down(client):
    await client.sees("Your name")
    client.send("Gus\r")
    await client.sees("Enter")


def open_table(server):
    mode = MODES["euchre"]
    rules, now = mode.rules({}), monotonic()
    return server.club.tables.open(mode.game, rules, (), is_private=True, peer="", now=now)


def test_a_return_code_leads_back_to_the_game_unranked_and_is_written_nowhere(
    serving, tmp_path, caplog
):
    async def before(server):
        first, code = await in_a_game(server, user="OURS")
        second = await SshClient.call(server.port, user=code.lower().replace("-", ""))
        await second.sees("Welcome back")
        await first.sees("another window, and your visit goes on there.\r\nYour games are kept")
        return code

    async def after(server):
        await (await SshClient.call(server.port, new_key(), code)).sees("Welcome back")
        (caller,) = server.reception.callers.values()
        assert caller.profile.club.is_guest

    async def refused(server):
        await (await SshClient.call(server.port, user=code)).sees("No guest here has that")
        assert server.reception.guesses.next_turn("127.0.0.1") > 0

    code = serving(before, code="OURS")
    serving(after, code="OURS")
    serving(refused, code="CHANGED")
    stored = [f"{each} {each.is_file() and each.read_bytes()}" for each in tmp_path.rglob("*")]
    assert not [each for each in (caplog.text, *stored) if code[:5] in each.upper()]


@pytest.mark.parametrize("news", ["", "Gus sits down.", "A long message. " * 9])
@pytest.mark.parametrize("exposure", ["", "Wilhelmina's and Bartholomew's links are not encrypted"])
def test_a_way_back_is_in_the_frame_whatever_else_is_but_not_beside_a_qr_code(news, exposure):
    desk, code = Desk("--no-intro", "euchre"), new_return_code()
    app = desk.app
    app.ways_back = lambda: (f"Your own way back: {code}", code)
    app.party = SimpleNamespace(exposure=exposure, table=None)
    app.announce(news)

    def top_row():
        return "".join(cell[0] for cell in Shell(app).draw().rows[0])

    assert code in top_row()
    assert news[:50] in top_row()
    assert ("encrypted" in top_row()) == (bool(exposure) and len(news) < 50)
    app.push(QrScreen(app, "http://127.0.0.1/#TABLE"))
    assert code not in top_row()
    app.party = None


def test_a_return_code_leads_back_to_a_seat(serving):
    async def before(server):
        client, code = await new_guest(server, user=open_table(server).room.code)
        await sit_down(client)
        return code

    async def after(server):
        await (await SshClient.call(server.port, user=code)).sees("Gus")
        (table,) = server.club.tables.all
        assert [each.is_away for each in table.room.people] == [False]

    code = serving(before)
    serving(after)


def test_a_tables_code_gives_no_way_into_the_rest_of_a_private_server(serving, tmp_path):
    async def visit(server):
        client = await SshClient.call(server.port, user=open_table(server).room.code)
        while not client.has_seen("Your name"):
            assert await client.more(PATIENCE)
        assert not RETURN_CODE.search(client.output)
        await sit_down(client)

    serving(visit, code="OURS")
    assert [*tmp_path.glob("guests/*")] == []


def test_past_the_limit_a_new_guest_is_not_kept_and_an_old_one_loses_nothing(serving):
    async def visit(server):
        onlooker, _ = await new_guest(server)
        await leave(server, onlooker)
        player, code = await in_a_game(server)
        await leave(server, player)
        await (await SshClient.call(server.port)).sees("nothing is kept")
        await (await SshClient.call(server.port, user=code)).sees("Welcome back")

    serving(visit, guests=1)


def test_a_key_with_no_room_for_a_profile_goes_on_with_its_game(serving):
    key = new_key()

    async def before(server):
        client = await SshClient.call(server.port, key)
        await client.sees("no room for another profile")
        client.send("\r1\r")
        await client.sees("Esc Menu")

    async def after(server):
        await (await SshClient.call(server.port, key)).sees("Welcome back")

    serving(before, profiles=0)
    serving(after, profiles=1)


def test_a_guests_time_runs_from_leaving_or_else_from_the_next_start(tmp_path, monkeypatch):
    folders = GuestFolders(tmp_path, 9, 48)
    for name, hours in {"recent": 47, "lapsed": 49, "here": 99}.items():
        assert folders.hold(name)
        if name != "here":
            folders.release(name)
        os.utime(tmp_path / name, (time() - hours * HOUR,) * 2)
    (tmp_path / "passing1").mkdir()
    folders = GuestFolders(tmp_path, 9, 48)
    assert {each.name for each in tmp_path.iterdir()} == {"recent", "here"}
    monkeypatch.setattr(guest_folders, "time", lambda: time() + 2 * HOUR)
    assert (folders.has("recent"), folders.has("here")) == (False, True)
    assert folders.hold("new")
    assert not (tmp_path / "recent").exists()


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("7cutljm7tr", "7CUTL-JM7TR"),
        ("7CUTL-JM7T", "7CUTL-JM7T"),  # Mistyped, and so to be refused in words.
        ("7CUTL-JM0TR", "7CUTL-JM0TR"),
        ("7CUT-JM7T", ""),  # A seat's.
        ("matt-clarke", ""),
        ("2019123456", ""),
    ],
)
def test_a_return_code_is_told_from_an_accounts_name(typed, meant):
    assert as_return_code(typed) == meant
    assert as_return_code(code := new_return_code()) == code != ""
