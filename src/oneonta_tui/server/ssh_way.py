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
from oneonta_tui.server.return_codes import as_return_code, new_return_code
from oneonta_tui.server.served_viewer import ServedViewer
from oneonta_tui.server.turnstile import Turnstile
from oneonta_tui.storage.home import Home
from oneonta_tui.storage.host_key import HostKey
from oneonta_tui.table.autosave import AutosavedTable
from oneonta_tui.ui.app import App
from oneonta_tui.ui.permits import ONE_TABLE
from oneonta_tui.ui.table_screen.screen import TableScreen

_SPARE = 8  # Let in past a limit, since they may only be taking their own earlier place.
_NO_KEY = "With no ssh key you are a guest, and are not ranked."
_OWN = "Your own way back"


class Hosts(Protocol):
    """What a way in asks of the server."""

    plan: Serving
    reception: Reception
    club: Club

    def welcome(self, app: App, caller: Caller, table_code: str) -> None: ...


class SshWay:
    def __init__(self, server: Hosts, let_in: Callable[[Link], None], turnstile: Turnstile) -> None:
        self._server, self._limits = server, server.plan.limits
        self._turnstile = turnstile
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
        table_code, return_code = await self._check_codes(session)
        # A return code opens the whole server, as a table's code may not.
        if not (return_code or session.key or (table_code and self._server.plan.code)):
            return_code = new_return_code()
        async with reception.visit(session.key, session.peer, session.end, return_code) as caller:
            return await self._attend(session, caller, table_code, return_code * caller.is_kept)

    async def _check_codes(self, session: SshSession) -> tuple[str, str]:
        """The table's code or the return code, if one is before the @. Raises TurnedAwayError."""
        server, typed = self._server, session.user
        if not same_secret(typed.upper(), server.plan.code):
            if return_code := as_return_code(typed):
                await server.reception.check_return_code(return_code, session.peer)
                return "", return_code
            if await server.club.opens_a_table(typed, session.peer):
                return typed, ""
        await server.reception.check_code(typed, session.peer)
        return "", ""

    async def _attend(
        self, session: SshSession, caller: Caller, table_code: str, return_code: str
    ) -> str:
        server, is_private = self._server, bool(self._server.plan.code)
        permits = ONE_TABLE if table_code and is_private else VISITOR
        apps: list[App] = []  # The one, once it is made.
        way_back = self._way_back(return_code) if return_code else ""
        is_new_guest = return_code not in ("", as_return_code(session.user))

        def begin(app: App) -> None:
            apps.append(app)
            app.ways_back = ways_back
            server.welcome(app, caller, table_code)
            if is_new_guest and not table_code:
                app.warn(f"{_NO_KEY}\n{way_back}")
            if looks_like_a_code(session.user) and not (table_code or is_private):
                app.announce("No table or seat here has that code", 8)

        def note_whereabouts() -> None:
            _note_whereabouts(apps[0], caller)

        def ways_back() -> tuple[str, ...]:
            party, code = apps[0].party, return_code
            if not caller.is_kept and isinstance(party, ClubVisit):
                code = party.seat_code
            if not code:
                return ()
            # Never the bare line, which could be taken for a lobby's and sent to friends.
            return f"{_OWN}: {server.club.ssh_line(code)}", f"{_OWN}: {code}", code

        viewer = partial(
            ServedViewer,
            limits=self._limits,
            turnstile=self._turnstile,
            before_show=note_whereabouts,
        )
        if is_new_guest:  # It stays in the terminal's own text, whatever becomes of the game's.
            session.say(way_back)
        words = await run_visitor(session, caller.profile, permits, begin, viewer)
        if usher := apps[0].usher:
            words = f"{words}\n{way_back or usher.parting_words()}".strip()
        if session.ending is None:  # They quit, and so will want the menu next time.
            note_whereabouts()
        elif session.ending:
            note(f"{caller.id} was told: {session.ending}")
        return words

    def _way_back(self, return_code: str) -> str:
        time, line = self._server.reception.guest_time, self._server.club.ssh_line(return_code)
        return f"Your games are kept for {time}.\nKeep this way back to yourself:\n{line}"


def _note_whereabouts(app: App, caller: Caller) -> None:
    """On disk before it is seen, like a move."""
    table = next((each.table for each in app.screens if isinstance(each, TableScreen)), None)
    game = table.game_id if table else ""
    if app.party and isinstance(app.party, ClubVisit):  # The second is slow, for every frame.
        game = app.party.table_name
    if game != caller.whereabouts.game and caller.is_kept:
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
