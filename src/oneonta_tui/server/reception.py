"""Who may come in, by any way, and which profile is theirs."""

import os
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from hashlib import sha256
from pathlib import Path
from shutil import rmtree
from time import monotonic

from oneonta_tui.frontends.ssh.server import TurnedAwayError
from oneonta_tui.net.admission import same_secret
from oneonta_tui.net.guesses import Guesses
from oneonta_tui.net.links.addresses import household
from oneonta_tui.server.caller import Caller
from oneonta_tui.server.log import note
from oneonta_tui.server.plan import Serving
from oneonta_tui.storage.home import Home
from oneonta_tui.storage.profile import Profile
from oneonta_tui.storage.quota import FolderQuota
from oneonta_tui.storage.whereabouts import Whereabouts

PRIVATE = "This server is private. Its code goes before the @: ssh -p PORT CODE@ADDRESS"
STOPPING = "The server is stopping. Come back soon."
ELSEWHERE = "Your key has come in from another window, and your visit goes on there."
NO_PROFILE = (
    "This server has no room for another profile, so you are a guest: "
    "nothing is kept once you leave."
)


def profile_name(key: str) -> str:
    return sha256(key.encode()).hexdigest()[:32]


class Reception:
    def __init__(self, plan: Serving, joiners: Callable[[], list[str]]) -> None:
        """`joiners` gives the addresses of those at a table by `join`, who count too."""
        self._joiners = joiners
        self.callers: dict[str, Caller] = {}
        self.guesses = Guesses()
        self._code, self._limits = plan.code, plan.limits
        # Visitors see these paths in messages. `launch` makes the server's folder the current one.
        folder = Path() if plan.folder == Path.cwd() else plan.folder
        self._profiles, self._guests = folder / "profiles", folder / "guests"
        self._is_open = True
        rmtree(self._guests, ignore_errors=True)  # Those of a server that was killed.

    async def check_code(self, code: str, address: str) -> None:
        """Raises TurnedAwayError."""
        if not self._code:
            return
        await self.guesses.wait_for_turn(address)
        if not same_secret("".join(code.upper().split()), self._code):
            self.guesses.note_wrong(address, monotonic())
            raise TurnedAwayError(PRIVATE)

    @asynccontextmanager
    async def visit(
        self, key: str, address: str, end: Callable[[str], None]
    ) -> AsyncIterator[Caller]:
        """`key` is what the visitor has proved to hold, if anything. Raises TurnedAwayError."""
        name = profile_name(key) if key else ""
        self._check_room(name, address)
        # The first window has often hung, and it holds the lock of their game.
        while earlier := self.callers.get(name):
            earlier.end(ELSEWHERE)
            await earlier.has_left.wait()
        self._check_room(name, address)
        caller = self._sign_in(name, address, end)
        try:
            yield caller
        finally:
            self._sign_out(caller)

    async def close(self) -> None:
        """Returns when everyone has left."""
        self._is_open = False
        for caller in (leaving := [*self.callers.values()]):
            caller.end(STOPPING)
        for caller in leaving:
            await caller.has_left.wait()

    def has_room_for(self, address: str) -> bool:
        try:
            self._check_room("", address)
        except TurnedAwayError:
            return False
        return True

    def _check_room(self, name: str, address: str) -> None:
        others = [each.address for each in self.callers.values() if each.id != name]
        others += self._joiners()
        if not self._is_open:
            raise TurnedAwayError(STOPPING)
        if len(others) >= self._limits.visitors:
            raise TurnedAwayError(
                f"The server is full: it takes {self._limits.visitors} at once. Try again later."
            )
        if [*map(household, others)].count(household(address)) >= self._limits.per_address:
            raise TurnedAwayError(
                f"The server takes {self._limits.per_address} at once from one address. "
                "Close another visit first."
            )

    def _sign_in(self, name: str, address: str, end: Callable[[str], None]) -> Caller:
        is_guest = not (name and self._has_folder(name))
        known_as = f"guest{secrets.token_hex(8)}" if is_guest else name
        folder = (self._guests if is_guest else self._profiles) / known_as
        profile = Profile(folder, quota=FolderQuota(folder, self._limits.profile_mb))
        if name and is_guest:
            note(f"{address} was refused a profile")
            profile.warn(NO_PROFILE)
        whereabouts = Whereabouts(Home(folder, profile.warn))
        caller = Caller(known_as, is_guest, address, profile, whereabouts, end)
        self.callers[caller.id] = caller
        note(f"{address} came as {caller.id} ({len(self.callers)} here)")
        return caller

    def _has_folder(self, name: str) -> bool:
        """It is made if there is room. They are counted afresh, as one may have been removed."""
        with suppress(OSError):
            self._profiles.mkdir(0o700, exist_ok=True)
            if len(os.listdir(self._profiles)) < self._limits.profiles:  # noqa: PTH208 - Faster.
                (self._profiles / name).mkdir(0o700, exist_ok=True)
        return os.path.isdir(self._profiles / name)  # noqa: PTH112 - It never raises.

    def _sign_out(self, caller: Caller) -> None:
        del self.callers[caller.id]
        caller.has_left.set()
        if caller.is_guest:
            rmtree(self._guests / caller.id, ignore_errors=True)
        else:
            if lost := caller.profile.close():
                note(f"{caller.id}: {lost}")
            with suppress(OSError):  # A key that only looked in uses up no profile.
                (self._profiles / caller.id).rmdir()
        note(f"{caller.address} left as {caller.id} ({len(self.callers)} here)")
