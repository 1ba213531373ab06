"""The server: what its visitors share, from start to stop."""

import asyncio
from contextlib import suppress
from time import monotonic

from oneonta_tui.frontends.waiting import think_or_sleep
from oneonta_tui.net.admission import refuse
from oneonta_tui.net.connection import Connection
from oneonta_tui.net.links.addresses import parse_address
from oneonta_tui.net.links.door import SSH, Door
from oneonta_tui.net.links.link import Link, LinkError, Route
from oneonta_tui.net.links.tcp_listener import TcpListener
from oneonta_tui.net.messages import FromGuest
from oneonta_tui.play.tasks import Tasks
from oneonta_tui.server.caller import Caller
from oneonta_tui.server.log import note
from oneonta_tui.server.plan import Serving
from oneonta_tui.server.reception import Reception
from oneonta_tui.server.ssh_way import SshWay
from oneonta_tui.storage.game_store import Folder
from oneonta_tui.ui.app import App

_PARTING_SECONDS = 3.0


class Server:
    """Any `Tasks` that runs under `run`, by `think_or_sleep`, has its bots think in the pool."""

    def __init__(self, plan: Serving) -> None:
        """Raises LinkError if the port cannot be had."""
        self.plan = plan
        listener = TcpListener(plan.route)
        self.port = listener.port
        self.address = Route(listener.addresses[0], self.port)  # What people are told to call.
        if plan.route.public:
            self.address = parse_address(plan.route.public, self.port)
        self.door = Door(listener)
        self.reception = Reception(plan)
        self.ssh = SshWay(self, self.door.let_in)
        self.door.ways[SSH] = self.ssh.take

    async def run(self) -> None:
        """Until it is cancelled. Every visitor has left by then."""
        try:
            await self._mind_the_door()
        finally:
            self.door.close()
            with suppress(TimeoutError):
                await asyncio.wait_for(self.reception.close(), _PARTING_SECONDS)

    def welcome(self, app: App, caller: Caller) -> None:
        """Open the first screen."""
        game = caller.whereabouts.game
        app.open("title")
        if game and (left := app.profile.games.find(Folder.UNFINISHED, game)):
            app.open("continue", left)
            app.announce("Welcome back: your game is as you left it")
        elif caller.is_guest:
            app.announce("You are a guest: come with an ssh key to keep your games", 8)

    def see_off(self, app: App, caller: Caller) -> None:
        """However the visit ended. The app's screens are closed."""

    def _take_link(self, link: Link) -> None:
        """One that speaks our own protocol, in the clear or inside ssh."""
        refuse(Connection(link, FromGuest, monotonic()), "code")

    async def _mind_the_door(self) -> None:
        tasks, woken = Tasks(), asyncio.Event()
        while True:
            try:
                if link := self.door.poll(monotonic()):
                    self._take_link(link)
            except LinkError as error:
                note(str(error))
            await think_or_sleep(tasks, woken, self.door.wait())
