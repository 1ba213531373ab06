"""The server: what its visitors share, from start to stop."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from socket import socket

from oneonta_tui.frontends.web.hosting import open_to_browsers
from oneonta_tui.net.admission import door_for
from oneonta_tui.net.links.addresses import parse_address
from oneonta_tui.net.links.door import SSH, Way
from oneonta_tui.net.links.link import Route
from oneonta_tui.net.links.page_address import page_link
from oneonta_tui.net.links.tcp_listener import TcpListener
from oneonta_tui.server.caller import Caller
from oneonta_tui.server.club import Club
from oneonta_tui.server.log import note
from oneonta_tui.server.plan import ServerError, Serving
from oneonta_tui.server.reception import Reception
from oneonta_tui.server.ssh_way import SshWay
from oneonta_tui.server.turnstile import Turnstile
from oneonta_tui.storage.game_store import Folder
from oneonta_tui.ui.app import App

_PARTING_SECONDS = 3.0


class Server:
    """Any `Tasks` that runs under `run`, by `think_or_sleep`, has its bots think in the pool."""

    def __init__(self, plan: Serving, moves_are_late: Callable[[], bool] = lambda: False) -> None:
        """Raises LinkError if the port cannot be had, and ServerError for a bad database."""
        self.plan = plan
        listener = TcpListener(plan.route)
        self.port = listener.port
        self.address = Route(listener.addresses[0], self.port)  # What people are told to call.
        if plan.route.public:
            self.address = parse_address(plan.route.public, self.port)
        self.door = door_for(listener, plan.route)
        try:
            self.club = Club(plan, self.door, self.address)
        except ServerError:
            self.door.close()
            raise
        self.reception = Reception(
            plan, self.club.database.secret, lambda: self.club.tables.joiners
        )
        self.club.tables.has_room_for = self.reception.has_room_for
        self.ssh = SshWay(self, self.door.let_in, Turnstile(moves_are_late))
        self.door.ways[SSH] = self.ssh.take
        if plan.route.web:
            open_to_browsers(self.door, self._take_browser)

    def link_to(self, code: str) -> str:
        """Empty if no browser is let in."""
        return page_link(self.plan.route, self.address, code)

    async def run(self) -> None:
        """Until it is cancelled. Every visitor has left by then."""
        try:
            await self.club.run()
        finally:
            self.door.close()
            with suppress(TimeoutError):
                await asyncio.wait_for(self.reception.close(), _PARTING_SECONDS)
            await self.ssh.parted()
            self.club.database.close()

    def welcome(self, app: App, caller: Caller, table_code: str) -> None:
        """Open the first screen. `table_code` has been checked, and may be a seat's."""
        usher = app.usher = self.club.usher_for(caller, app.tasks)
        game = caller.whereabouts.game
        if visit := usher.way_to(table_code) if table_code else usher.way_back(game):
            app.open("party", visit)
            return
        app.open("title")
        if game and (left := app.profile.games.find(Folder.UNFINISHED, game)):
            app.open("continue", left)
            app.announce("Welcome back: your game is as you left it")

    def _take_browser(self, connection: socket, peer: str) -> None:
        try:
            self._web(connection, peer)
        except ImportError as error:  # A caller must not be able to stop the server.
            connection.close()
            note(f"{peer} was turned away: browsers cannot be served ({error})")

    @cached_property
    def _web(self) -> Way:
        from oneonta_tui.server.web_way import WebWay  # Late: a server may never see a browser.

        return WebWay(self).take
