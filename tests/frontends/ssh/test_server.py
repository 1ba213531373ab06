"""A host and its visitors on one loop, as on every system. The client is asyncssh's."""

import asyncio
import json
import re
import socket
import sys
from contextlib import AsyncExitStack, closing, suppress
from time import monotonic

import asyncssh
import pytest

from harness.program import PATIENCE
from oneonta_tui.frontends.ssh import visitor
from oneonta_tui.frontends.ssh.hosting import answer_ssh
from oneonta_tui.frontends.ssh.limits import SshLimits
from oneonta_tui.frontends.ssh.server import SshServer
from oneonta_tui.frontends.waiting import run_loop, think_or_sleep
from oneonta_tui.frontends.wire import Ration
from oneonta_tui.net.host import open_room
from oneonta_tui.net.links.door import SSH
from oneonta_tui.net.links.link import SUBSYSTEM, Route
from oneonta_tui.net.plans import Hosting
from oneonta_tui.play.tasks import Tasks
from oneonta_tui.registry import MODES
from oneonta_tui.storage.profile import Profile
from oneonta_tui.ui.app import App
from oneonta_tui.ui.permits import ONE_TABLE
from oneonta_tui.ui.router import ROUTES

CODE = "TABLE"
GIVEN_BACK = b"\x1b[?1049l"


async def until(is_done):
    async with asyncio.timeout(PATIENCE):
        while not is_done():
            await asyncio.sleep(0.005)


class Den(AsyncExitStack):
    user = CODE

    def __init__(self, folder, apps, limits):
        super().__init__()
        mode, profile, self.tasks = MODES["euchre"], Profile(folder), Tasks()
        route = Route("127.0.0.1", 0)
        wanted = Hosting(mode=mode, rules=mode.rules({}), route=route, code=CODE, name="Ann")
        self.host, self.apps = open_room(profile, self.tasks, wanted), apps
        self.profile = profile
        answer_ssh(self.host, profile, limits)
        self.woken = asyncio.Event()
        self.serving = asyncio.create_task(self._serve())
        self.callback(self.serving.cancel)  # Which closes the table.

    async def _serve(self):
        with closing(self.host), suppress(asyncio.CancelledError):
            while True:
                await think_or_sleep(self.tasks, self.woken, self.host.service(monotonic()))

    async def connect(self, keys=None):
        nothing_of_ours = {
            "config": None,
            "known_hosts": None,
            "agent_path": None,
            "gss_host": None,
        }
        return await self.enter_async_context(
            asyncssh.connect(
                "127.0.0.1",
                self.host.route.port,
                username=self.user,
                client_keys=keys,
                password="",
                **nothing_of_ours,
            )
        )

    async def visit(self, size=(80, 25), **options):
        return await (await self.connect()).create_process(
            term_type="xterm-256color", term_size=size, encoding=None, **options
        )

    async def seat(self, **options):
        count = len(self.host.room.members)
        process = await self.visit(**options)
        await until(lambda: len(self.host.room.members) > count)
        return process, self.apps[-1]


@pytest.fixture
def in_a_den(tmp_path, monkeypatch):
    apps = []

    def make_app(*arguments):
        apps.append(App(*arguments))
        apps[-1].profile.change_settings(name="Bob")
        return apps[-1]

    def run(scene, **limits):
        async def main():
            async with Den(tmp_path / "Ann", apps, SshLimits(**limits)) as den:
                await asyncio.wait_for(scene(den), PATIENCE)
                assert not (den.serving.done() and den.serving.exception())

        run_loop(main())

    monkeypatch.setattr(visitor, "App", make_app)
    return run


def test_a_visitor_can_open_no_route_but_the_tables_and_makes_no_sound(in_a_den):
    async def scene(den):
        process, app = await den.seat()
        screens = [*app.screens]
        barred = {*ROUTES} - {*ONE_TABLE.routes, "title"}
        assert barred >= {"host", "join", "browse", "friends", "saved games", "table", "reopen"}
        for name in barred:
            app.announce("")
            app.open(name)
            assert (app.screens, app.announcement) == (screens, "That is not open to visitors")
        app.change_settings(music="always")
        app.sound("win")
        assert app.speaker._worker is None
        app.open("title")
        process.stdin.write(b"\x0c")
        assert GIVEN_BACK in (await process.wait()).stdout

    in_a_den(scene)


def test_a_fault_ends_one_visit_and_gives_its_terminal_back(in_a_den):
    async def scene(den):
        (broken, app), (_, other) = await den.seat(), await den.seat()
        app.screens[-1].draw = None
        broken.stdin.write(b"\x0c")
        result = await broken.wait()
        assert GIVEN_BACK in result.stdout and b"Something went wrong" in result.stderr
        await until(lambda: len(den.host.room.members) == 2)
        assert other.screens

    in_a_den(scene)


def test_the_subsystem_carries_the_protocol(in_a_den):
    async def scene(den):
        process = await (await den.connect()).create_process(subsystem=SUBSYSTEM)
        hello = {"t": "hello", "v": 1, "name": "Cy", "code": CODE}
        process.stdin.write(json.dumps(hello) + "\n")
        assert json.loads(await process.stdout.readline())["t"] == "welcome"
        assert den.host.room.members[-1].player.name == "Cy"
        process.close()
        await until(lambda: len(den.host.room.members) == 1)

    in_a_den(scene)


def test_the_agent_x11_other_variables_and_a_second_session_are_refused(in_a_den):
    async def scene(den):
        sessions = []

        async def play(session):
            sessions.append(session)
            await session.is_over.wait()
            return ""

        key = asyncssh.generate_private_key("ssh-ed25519")
        den.host.door.ways[SSH] = SshServer(key, SshLimits(), play, None, asks_for_keys=True).take
        for keys in (None, [key]):
            ssh = await den.connect(keys)
            process = await ssh.create_process(term_type="xterm", env={"LANG": "C", "PATH": "/"})
        await until(lambda: len(sessions) == 2)
        assert [each.key for each in sessions] == ["", key.get_fingerprint()]
        assert sessions[1].locale == {"LANG": "C"}
        # Asked for by hand, so that the client looks for no agent or display of this user's.
        x11 = b"\0" + b"\0\0\0\1x" + b"\0\0\0\00200" + b"\0\0\0\0"
        assert not await process.channel._make_request(b"x11-req", x11)
        assert not await process.channel._make_request(b"auth-agent-req@openssh.com")
        with pytest.raises(asyncssh.ChannelOpenError):
            await ssh.create_process(term_type="xterm")

    in_a_den(scene)


def test_a_huge_window_is_bounded_and_one_that_never_reads_misses_frames(in_a_den, monkeypatch):
    sent, send = [], visitor.SshSession.send

    def watched(session, data):
        send(session, data)
        sent.append(session.backlog)

    async def scene(den):
        process, app = await den.seat(size=(2**32 - 1, 2**32 - 1), window=2048)
        assert app.window == (90, 30)
        for columns in range(80, 90):
            process.change_terminal_size(columns, 25)
            await until(lambda columns=columns: app.window == (columns, 25))
        count = len(sent)
        assert count < 8 and 1000 < max(sent) < 30_000
        while len(sent) == count:
            await process.stdout.read(65_536)

    monkeypatch.setattr(visitor.SshSession, "send", watched)
    in_a_den(scene, largest_window=(90, 30), lagging_output=1000)


def test_too_many_from_one_address_are_told_so(in_a_den):
    async def scene(den):
        _, app = await den.seat()
        assert b"Too many visitors" in (await (await den.visit()).wait()).stderr
        assert app.screens

    in_a_den(scene, connections_per_address=1)


@pytest.mark.parametrize("limit", [{"login_seconds": 0.5}, {"connections_per_address": 1}])
def test_a_caller_that_starts_no_session_is_dropped(in_a_den, limit):
    async def scene(den):
        idle = await den.connect()
        await den.seat()
        await idle.wait_closed()
        assert den.apps[-1].screens

    in_a_den(scene, **limit)


@pytest.mark.parametrize("has_started", [False, True])
def test_visitors_are_told_when_the_host_leaves(in_a_den, has_started):
    async def scene(den):
        process, app = await den.seat()
        if has_started:
            den.host.start()
            den.woken.set()
            await until(lambda: app.party.table)
        den.serving.cancel()
        words = (await process.wait()).stdout.partition(GIVEN_BACK)[2]
        assert (b"has left the table" if has_started else b"has closed the table") in words
        assert (b"ssh -p" in words) == has_started

    in_a_den(scene)


def test_whoever_leaves_is_given_the_line_that_takes_their_seat_back(in_a_den):
    async def scene(den):
        process, app = await den.seat()
        den.host.start()
        den.woken.set()
        await until(lambda: app.party.table)
        seat = app.party.number
        process.stdin.write(b"\x03")
        line = rb"ssh -p %d (\S+)@127.0.0.1\r\n" % den.host.route.port
        den.user = re.search(line, (await process.wait()).stdout)[1].decode()
        await den.visit()
        await until(lambda: len(den.apps) == 2 and den.apps[1].party.table)
        assert (den.apps[1].party.number, len(den.host.room.members)) == (seat, 2)

    in_a_den(scene)


@pytest.mark.needs("sh")
def test_no_unix_socket_is_reached(in_a_den, tmp_path_factory):
    async def scene(den):
        with pytest.raises(asyncssh.ChannelOpenError):
            await (await den.connect()).open_unix_connection(ours.getsockname())

    with socket.socket(socket.AF_UNIX) as ours:
        ours.bind(str(tmp_path_factory.mktemp("u") / "s"))
        ours.listen()
        in_a_den(scene)


def test_a_host_whose_library_will_not_load_plays_on(in_a_den, monkeypatch):
    async def scene(den):
        with pytest.raises((asyncssh.ConnectionLost, OSError)):
            await den.connect()
        assert "cannot answer ssh" in den.profile.warnings[0]
        assert not den.host.ssh_invitation

    monkeypatch.setitem(sys.modules, "oneonta_tui.frontends.ssh.at_table", None)
    in_a_den(scene)


def test_a_ration_allows_a_burst_and_then_a_rate():
    ration = Ration(100, 10)
    assert [ration.spend(*each) for each in ((100, 0), (20, 0), (10, 3), (100, 99))] == [0, 2, 0, 0]
