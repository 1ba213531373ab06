"""The server: what its visitors share, from start to stop."""

import asyncio

from oneonta_tui.server.caller import Caller
from oneonta_tui.server.plan import Serving
from oneonta_tui.ui.app import App


class Server:
    """Any `Tasks` that runs under `run`, by `think_or_sleep`, has its bots think in the pool."""

    def __init__(self, plan: Serving) -> None:
        self.plan = plan
        self.address = plan.public_address or plan.route  # What a lobby tells people to call.

    async def run(self) -> None:
        """Until it is cancelled. Every visitor has left by then."""
        await asyncio.Event().wait()

    def welcome(self, app: App, caller: Caller) -> None:
        """Open the first screen."""
        app.open("title")

    def see_off(self, app: App, caller: Caller) -> None:
        """However the visit ended. The app's screens may still be open."""
