"""Who may come in, by any way, and which profile is theirs."""

import hmac
import os
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from hashlib import sha256
from pathlib import Path
from time import monotonic

from oneonta_tui.frontends.ssh.server import TurnedAwayError
from oneonta_tui.net.admission import same_secret
from oneonta_tui.net.guesses import Guesses
from oneonta_tui.net.links.addresses import household
from oneonta_tui.server.caller import Caller
from oneonta_tui.server.guest_folders import PASSING, GuestFolders
from oneonta_tui.server.log import note
from oneonta_tui.server.plan import Serving
from oneonta_tui.storage.home import Home
from oneonta_tui.storage.profile import Profile
from oneonta_tui.storage.quota import FolderQuota
from oneonta_tui.storage.whereabouts import Whereabouts
from oneonta_tui.text import counted

PRIVATE = "This server is private. Its code goes before the @: ssh -p PORT CODE@ADDRESS"
STOPPING = "The server is stopping. Come back soon."
ELSEWHERE = "You have come in from another window, and your visit goes on there."
NO_PROFILE = "This server has no room for another profile, so you are a guest"


def profile_name(key: str) -> str:
    return sha256(key.encode()).hexdigest()[:32]


class Reception:
    def __init__(self, plan: Serving, secret: bytes, joiners: Callable[[], list[str]]) -> None:
        """`joiners` gives the addresses of those at a table by `join`, who count too."""
        self._secret, self._joiners = secret, joiners
        self.callers: dict[str, Caller] = {}
        self.guesses = Guesses()
        self._code, self._limits = plan.code, plan.limits
        # Visitors see these paths in messages. `launch` makes the server's folder the current one.
        folder = Path() if plan.folder == Path.cwd() else plan.folder
        self._profiles = folder / "profiles"
        self._guests = GuestFolders(folder / "guests", plan.limits.guests, plan.limits.guest_hours)
        self.guest_time = counted(round(plan.limits.guest_hours), "hour")
        self._is_open = True

    async def check_code(self, code: str, address: str) -> None:
        """Raises TurnedAwayError."""
        if not self._code:
            return
        await self.guesses.wait_for_turn(address)
        if not same_secret("".join(code.upper().split()), self._code):
            self.guesses.note_wrong(address, monotonic())
            raise TurnedAwayError(PRIVATE)

    async def check_return_code(self, code: str, address: str) -> None:
        """Raises TurnedAwayError."""
        await self.guesses.wait_for_turn(address)
        if not self._guests.has(self._guest_name(code)):
            self.guesses.note_wrong(address, monotonic())
            afresh = "give the server's own code" if self._code else "leave it out"
            raise TurnedAwayError(
                f"No guest here has that return code, which lasts for {self.guest_time}. "
                f"Check it, or {afresh} to start afresh."
            )

    @asynccontextmanager
    async def visit(
        self, key: str, address: str, end: Callable[[str], None], return_code: str = ""
    ) -> AsyncIterator[Caller]:
        """`key` is what the visitor has proved to hold, if anything. A `return_code`, new or
        checked, counts instead. Raises TurnedAwayError.
        """
        name = self._guest_name(return_code) if return_code else key and profile_name(key)
        self._check_room(name, address)
        # The first window has often hung, and it holds the lock of their game.
        while earlier := self.callers.get(name):
            earlier.end(ELSEWHERE)
            await earlier.has_left.wait()
        self._check_room(name, address)
        caller = self._sign_in(name, address, end, has_key=bool(key and not return_code))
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

    def _guest_name(self, return_code: str) -> str:
        """The log shows it, so it needs the secret. A new server's code shuts old guests out."""
        about = f"guest/{self._code}/{return_code}".encode()
        return f"guest{hmac.digest(self._secret, about, 'sha256').hex()[:24]}"

    def _sign_in(
        self, name: str, address: str, end: Callable[[str], None], has_key: bool
    ) -> Caller:
        is_guest = not has_key or self._is_in_a_guests_game(name) or not self._has_folder(name)
        is_kept = not is_guest or bool(name and self._guests.hold(name))
        known_as = name if is_kept else f"{PASSING}{secrets.token_hex(8)}"
        folder = (self._guests.folder if is_guest else self._profiles) / known_as
        profile = Profile(folder, quota=FolderQuota(folder, self._limits.profile_mb))
        if name and not is_kept:
            note(f"{address} was refused a guest's profile")
            profile.warn(f"{NO_PROFILE}: nothing is kept once you leave.")
        elif has_key and is_guest:
            note(f"{address} was refused a profile")
            profile.warn(f"{NO_PROFILE}: your games are unranked, and kept for {self.guest_time}.")
        whereabouts = Whereabouts(Home(folder, profile.warn))
        caller = Caller(known_as, is_guest, is_kept, address, profile, whereabouts, end)
        self.callers[caller.id] = caller
        note(f"{address} came as {caller.id} ({len(self.callers)} here)")
        return caller

    def _is_in_a_guests_game(self, name: str) -> bool:
        """A key that found no room goes on with its game, even if there is room by now."""
        home = Home(self._guests.folder / name, note)
        return self._guests.has(name) and bool(Whereabouts(home).game)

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
        if caller.is_kept and (lost := caller.profile.close()):
            note(f"{caller.id}: {lost}")
        if not caller.is_guest:
            with suppress(OSError):  # A key that only looked in uses up no profile.
                (self._profiles / caller.id).rmdir()
        elif self._is_open or not caller.is_kept:  # Else their time begins at the next start.
            self._guests.release(caller.id)
        note(f"{caller.address} left as {caller.id} ({len(self.callers)} here)")
