"""Real hosts and guests with no screens, on loopback and one real loop."""

import asyncio
import random
from contextlib import ExitStack, closing
from time import monotonic

from harness.club import CODE, Chooser
from harness.patience import patience
from oneonta_tui.bots.characters import at_level
from oneonta_tui.frontends.ssh.hosting import LIMITS, answer_ssh
from oneonta_tui.frontends.waiting import think_or_sleep
from oneonta_tui.net.host import open_room
from oneonta_tui.net.links.link import Route, Wait, soonest
from oneonta_tui.net.plans import Hosting
from oneonta_tui.net.visit import visit
from oneonta_tui.play.tasks import Tasks
from oneonta_tui.registry import MODES
from oneonta_tui.storage.profile import Profile

_GLANCE_SECONDS = 0.01


class Live(ExitStack):
    def __init__(self, folder, seed=0):
        super().__init__()
        self.folder, self.tasks, self.parties = folder, Tasks(), []
        self._luck, self._choosers = random.Random(seed), {}

    def profile(self, name, **flags):
        return Profile(self.folder / name, flags)

    def host(self, name="Annabel", mode="euchre", rules=(), ssh=True, limits=LIMITS, **flags):
        profile, shared = self.profile(name, **flags), MODES[mode].shared
        wanted = Hosting(
            mode=shared,
            rules=shared.rules(dict(rules)),
            route=Route("127.0.0.1", 0, ssh=ssh),
            code=CODE,
            name=name,
            characters=[each.name for each in at_level("beginner")],
        )
        host = self.add(open_room(profile, self.tasks, wanted))
        answer_ssh(host, profile, limits)
        return host

    def join(self, port, name="Barnaby", code=CODE, **flags):
        profile = self.profile(name, **flags)
        return self.add(visit(profile, self.tasks, Route("127.0.0.1", port), code, name))

    def add(self, party):
        self.parties.append(self.enter_context(closing(party)))
        return party

    def leave(self, party):
        self.parties.remove(party)
        party.close()

    def play(self, *seats):
        """Answer at random whatever these seats are asked."""
        for seat in filter(None, seats):
            self._choosers.setdefault(id(seat), (Chooser(self._luck), seat))[0].act(seat)

    async def until(self, is_done):
        deadline, woken = monotonic() + patience(30), asyncio.Event()
        while not is_done():
            assert monotonic() < deadline, [party.trouble for party in self.parties]
            waits = [party.service(monotonic()) for party in self.parties]
            glance = Wait(until=monotonic() + _GLANCE_SECONDS)
            await think_or_sleep(self.tasks, woken, soonest([glance, *waits]))

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_exception):
        self.close()
        await asyncio.sleep(_GLANCE_SECONDS)  # For the connections to close.
