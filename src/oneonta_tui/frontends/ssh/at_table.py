"""From an ssh session to a seat at one host's table."""

import asyncio
from functools import partial
from time import monotonic

from oneonta_tui.frontends.passing import passing_profile
from oneonta_tui.frontends.ssh.keys import ssh_key
from oneonta_tui.frontends.ssh.limits import SshLimits
from oneonta_tui.frontends.ssh.server import STOPPED, SshServer, TurnedAwayError
from oneonta_tui.frontends.ssh.session import SshSession
from oneonta_tui.frontends.ssh.visitor import run_visitor
from oneonta_tui.net.admission import Admission
from oneonta_tui.net.host import Host
from oneonta_tui.net.links.link import Source
from oneonta_tui.net.links.memory import MemoryCall
from oneonta_tui.net.visit import Visit
from oneonta_tui.storage.host_key import HostKey
from oneonta_tui.ui.app import App
from oneonta_tui.ui.permits import ONE_TABLE

_WRONG_CODE = (
    "That is not this table's code. It goes before the @, as on the host's screen: "
    "ssh -p PORT CODE@ADDRESS"
)
_HOST_LEFT = "The host has left the table, and may continue the game later."


class SshTable:
    def __init__(self, host: Host, stored: HostKey, limits: SshLimits) -> None:
        key = ssh_key(stored)
        self.fingerprint = key.get_fingerprint()
        self.server = SshServer(key, limits, self._play, host.door.let_in)
        self._host = host

    async def _play(self, session: SshSession) -> str:
        code = "".join(session.user.upper().split())
        await _check_code(self._host.server.admission, code, session)
        visits: list[Visit] = []

        def sit(app: App) -> None:
            visits.append(Visit(app.profile, app.tasks, partial(self._call, session), code))
            app.open("party", visits[0])

        with passing_profile() as profile:
            try:
                words = await run_visitor(session, profile, ONE_TABLE, sit)
            except asyncio.CancelledError:  # The host's program is ending.
                session.close(f"{STOPPED}\n{self._way_back(visits[0])}")
                raise
        return f"{words}\n{self._way_back(visits[0])}".strip()

    def _way_back(self, visit: Visit) -> str:
        """Their profile goes with them, so this is all that they have."""
        if visit.seat_code and visit.seat and not (visit.seat.is_over or visit.ending):
            return f"To take your place again: {self._host.ssh_line(visit.seat_code)}"
        return ""

    def _call(self, session: SshSession) -> Source:
        if not self._host.door.is_open:
            session.end(_HOST_LEFT)
        return MemoryCall(self._host.door.let_in, session.peer)


async def _check_code(admission: Admission, code: str, session: SshSession) -> None:
    """Before anything is made for the visitor, or asked of them."""
    await admission.guesses.wait_for_turn(session.peer)
    if session.is_over.is_set():
        raise TurnedAwayError("They left before their turn.")
    if not admission.tries(code, session.peer, monotonic()):
        raise TurnedAwayError(_WRONG_CODE)
