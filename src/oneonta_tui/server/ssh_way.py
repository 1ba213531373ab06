"""The way into a server by ssh."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from socket import SO_SNDBUF, SOL_SOCKET, socket
from typing import Protocol

from oneonta_tui.frontends.ssh.keys import ssh_key
from oneonta_tui.frontends.ssh.limits import SshLimits
from oneonta_tui.frontends.ssh.server import SshServer
from oneonta_tui.frontends.ssh.session import SshSession
from oneonta_tui.frontends.ssh.visitor import run_visitor
from oneonta_tui.net.admission import same_secret
from oneonta_tui.net.club.usher import ClubVisit
from oneonta_tui.net.links.link import Link
from oneonta_tui.net.plans import ServerLimits
from oneonta_tui.server.caller import Caller
from oneonta_tui.server.club import Club, looks_like_a_code
from oneonta_tui.server.log import note
from oneonta_tui.server.permits import VISITOR
from oneonta_tui.server.plan import Serving
from oneonta_tui.server.reception import Reception
from oneonta_tui.server.served_viewer import ServedViewer
from oneonta_tui.server.turnstile import Turnstile
from oneonta_tui.storage.home import Home
from oneonta_tui.storage.host_key import HostKey
from oneonta_tui.table.autosave import AutosavedTable
from oneonta_tui.ui.app import App
from oneonta_tui.ui.permits import ONE_TABLE
from oneonta_tui.ui.table_screen.screen import TableScreen

_SPARE = 8  # Let in past a limit, since they may only be taking their own earlier place.


class Hosts(Protocol):
    """What a way in asks of the server."""

    plan: Serving
    reception: Reception
    club: Club

    def welcome(self, app: App, caller: Caller, table_code: str) -> None: ...


class SshWay:
    def __init__(self, server: Hosts, let_in: Callable[[Link], None]) -> None:
        self._server, self._limits = server, server.plan.limits
        self._turnstile = Turnstile()
        key = ssh_key(HostKey(Home(server.plan.folder, note)))
        self.fingerprint = key.get_fingerprint()
        limits = _for_ssh(self._limits)
        self._ssh = SshServer(key, limits, self._play, let_in, asks_for_keys=True)

    def take(self, connection: socket, peer: str) -> None:
        with suppress(OSError):  # The system would otherwise hold megabytes of unread output.
            connection.setsockopt(SOL_SOCKET, SO_SNDBUF, self._limits.unread_kb * 1024)
        self._ssh.take(connection, peer)

    async def parted(self) -> None:
        await self._ssh.parted()

    async def _play(self, session: SshSession) -> str:
        reception = self._server.reception
        is_for_table = await self._is_for_a_table(session)
        if not is_for_table:
            await reception.check_code(session.user, session.peer)
        async with reception.visit(session.key, session.peer, session.end) as caller:
            return await self._attend(session, caller, session.user if is_for_table else "")

    async def _is_for_a_table(self, session: SshSession) -> bool:
        server = self._server
        is_servers_code = same_secret(session.user.upper(), server.plan.code)
        return not is_servers_code and await server.club.opens_a_table(session.user, session.peer)

    async def _attend(self, session: SshSession, caller: Caller, table_code: str) -> str:
        is_private = bool(self._server.plan.code)
        permits = ONE_TABLE if table_code and is_private else VISITOR
        apps: list[App] = []  # The one, once it is made.

        def begin(app: App) -> None:
            apps.append(app)
            self._server.welcome(app, caller, table_code)
            if looks_like_a_code(session.user) and not (table_code or is_private):
                app.announce("No table or seat here has that code", 8)

        def note_whereabouts() -> None:
            _note_whereabouts(apps[0], caller)

        viewer = partial(
            ServedViewer,
            limits=self._limits,
            turnstile=self._turnstile,
            before_show=note_whereabouts,
        )
        words = await run_visitor(session, caller.profile, permits, begin, viewer)
        if usher := apps[0].usher:
            words = f"{words}\n{usher.parting_words()}".strip()
        if session.ending is None:  # They quit, and so will want the menu next time.
            note_whereabouts()
        elif session.ending:
            note(f"{caller.id} was told: {session.ending}")
        return words


def _note_whereabouts(app: App, caller: Caller) -> None:
    """On disk before it is seen, like a move."""
    table = next((each.table for each in app.screens if isinstance(each, TableScreen)), None)
    game = table.game_id if table else ""
    if isinstance(app.party, ClubVisit):
        game = app.party.table_name
    if game != caller.whereabouts.game and not caller.is_guest:
        if isinstance(table, AutosavedTable):
            table.write_now()
        caller.whereabouts.note(game)


def _for_ssh(limits: ServerLimits) -> SshLimits:
    usual = SshLimits()
    return SshLimits(
        connections=limits.visitors + _SPARE,
        connections_per_address=limits.per_address + _SPARE,
        login_seconds=limits.login_seconds,
        largest_window=(limits.columns, limits.rows),
        wire_rate=max(usual.wire_rate, 4 * limits.input_rate),
        lagging_output=limits.unread_kb * 1024,
        # One more frame, of the largest window, may come on top.
        unread_output=limits.unread_kb * 1024 + usual.unread_output,
    )
