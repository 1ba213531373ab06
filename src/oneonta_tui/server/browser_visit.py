"""One browser's stay on a server: its secret, the server's code, and the limits."""

import asyncio
import logging
import re
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from time import monotonic
from typing import Protocol

from msgspec import json
from msgspec.structs import replace

from oneonta_tui.frontends.ssh.limits import SshLimits
from oneonta_tui.frontends.ssh.server import TurnedAwayError
from oneonta_tui.frontends.web.club.alone import Alone
from oneonta_tui.frontends.web.club.friends import TableList
from oneonta_tui.frontends.web.club.lounge import Lounge
from oneonta_tui.frontends.web.club.outside import NO_TABLE, CodeWanted, Farewell, Knocking
from oneonta_tui.frontends.web.entrance import tidy_code
from oneonta_tui.frontends.web.guard import Peer
from oneonta_tui.frontends.web.presenter import Presenter
from oneonta_tui.frontends.web.screen import Greeting, Tap, WebPage
from oneonta_tui.frontends.wire import Ration
from oneonta_tui.net.admission import same_secret
from oneonta_tui.net.links.link import Wait, soonest
from oneonta_tui.server.caller import Caller
from oneonta_tui.server.club import Club
from oneonta_tui.server.log import note
from oneonta_tui.server.plan import Serving
from oneonta_tui.server.reception import ELSEWHERE, STOPPING, Reception
from oneonta_tui.storage.profile import Profile

_SECRET = re.compile("[0-9a-f]{32}")
_OTHER_TAB = "You have come in from another tab, and your visit goes on there."
_FLOODED = "Your browser sent more than the server takes, so the visit is over."
_FAULT = "Something went wrong on the server. Your game is kept."


class ServesBrowsers(Protocol):
    """What a browser's visit asks of the server."""

    plan: Serving
    reception: Reception
    club: Club

    def link_to(self, code: str) -> str: ...


def browser_key(secret: str) -> str:
    """It can never equal an ssh key's fingerprint."""
    return f"browser:{secret}"


class BrowserVisit(Presenter):
    def __init__(self, server: ServesBrowsers, hello: Greeting, peer: Peer) -> None:
        # Until it is let in, it has a profile to which nothing is written.
        super().__init__(Profile(server.plan.folder / "guests" / "outside"), hello)
        if not _SECRET.fullmatch(self.kept.get("secret", "")):
            self.kept["secret"] = secrets.token_hex(16)
        self._server, self._limits, self._peer = server, server.plan.limits, peer.address
        self._is_encrypted = peer.is_encrypted
        self._code = "" if hello.code == NO_TABLE else tidy_code(hello.code)
        self._input = Ration(SshLimits().unread_input, self._limits.input_rate)
        self._tapped_at = monotonic()
        self._ending: asyncio.Future[str] = asyncio.get_running_loop().create_future()
        self._inside: tuple[Caller, Lounge] | None = None
        self.go(Knocking())

    def end(self, words: str) -> None:
        if not self._ending.done():
            self._ending.set_result(words)

    def take(self, tap: Tap) -> None:
        self._tapped_at = monotonic()
        if self._input.spend(len(json.encode(tap)), self._tapped_at):
            self.end(_FLOODED)
        elif not self._ending.done():
            try:
                super().take(tap)
            except Exception:
                self._note_fault()

    def service(self, now: float) -> Wait:
        minutes = self._limits.idle_minutes
        idle_at = self._tapped_at + 60 * minutes
        if now < idle_at:
            return soonest([super().service(now), Wait(until=idle_at)])
        self.end(f"You tapped nothing for {minutes:g} minute{'s' * (minutes != 1)}.")
        return super().service(now)

    def screen(self) -> WebPage:
        if self._inside:  # On disk before it is seen, like a move.
            caller, lounge = self._inside
            caller.whereabouts.note(lounge.whereabouts)
        screen = super().screen()
        is_away = isinstance(self.place, Alone | TableList)
        return replace(screen, code=NO_TABLE) if is_away else screen

    async def run(self, send: Callable[[str], Awaitable[object]]) -> None:
        attending = asyncio.create_task(self._attend())
        try:
            await super().run(send)
        except ConnectionError:
            pass
        except Exception:
            self._note_fault()
            self.go(Farewell(self, _FAULT))
            with suppress(ConnectionError):
                await super().run(send)
        finally:
            attending.cancel()
            await asyncio.wait([attending])

    def close(self) -> None:
        self._inside = None  # Where it was is where the next visit opens.
        self.go(Knocking())

    async def _attend(self) -> None:
        try:
            async with asyncio.timeout(self._limits.login_seconds):
                table_code, is_member = await self._get_past_the_door()
            key = browser_key(self.kept["secret"])
            async with self._server.reception.visit(key, self._peer, self.end) as caller:
                try:
                    await self._come_in(caller, table_code, is_member)
                    words = await self._ending
                finally:
                    self.close()
            note(f"{caller.id} was told: {words}")
        except TimeoutError:
            words = "No code came in time."
        except TurnedAwayError as refusal:
            words = str(refusal)
            note(f"{self._peer} was turned away: {words}")
        except Exception:
            self._note_fault()
            words = _FAULT
        if words == STOPPING:
            self.is_over = True  # The page keeps calling, and finds the next server.
            self.wake()
        elif words == ELSEWHERE:
            self.go(Farewell(self, _OTHER_TAB, "Play here"))
        else:
            self.go(Farewell(self, words))

    async def _get_past_the_door(self) -> tuple[str, bool]:
        """Returns a table's code if it has one, and whether the rest of the server is open."""
        server, code = self._server, self._code
        is_member = not server.plan.code or await self._lets_in(self.kept.pop("pass", ""))
        while True:
            is_servers = bool(code) and same_secret(code, server.plan.code)
            if not is_servers and await server.club.opens_a_table(code, self._peer):
                return code, is_member
            if is_member and code and not is_servers:
                self.tell("No table here has that code. It may have closed.")
            if is_member or await self._lets_in(code):
                return "", True
            typed: asyncio.Queue[str] = asyncio.Queue()
            self.go(CodeWanted(typed.put_nowait, is_wrong=bool(code)))
            code = tidy_code(await typed.get())

    async def _lets_in(self, code: str) -> bool:
        if not code:
            return False
        try:
            await self._server.reception.check_code(code, self._peer)
        except TurnedAwayError:
            note(f"{self._peer} gave a wrong code")
            return False
        self.kept["pass"] = code
        return True

    async def _come_in(self, caller: Caller, table_code: str, is_member: bool) -> None:
        club, code = self._server.club, table_code
        # If their profile has gone since, only their seat code leads back.
        seat_code = tidy_code(self.kept.get("seat", ""))
        was_here = not caller.is_kept and code and code == self.kept.get("code")
        if was_here and await club.opens_a_table(seat_code, self._peer):
            code = seat_code
        self.profile = caller.profile
        usher = club.usher_for(caller, self.tasks)
        usher.is_encrypted = self._is_encrypted
        lounge = Lounge(self, usher, self._server.link_to, "" if is_member else table_code)
        lounge.arrive(code, caller.whereabouts.game)
        self._inside = caller, lounge

    def _note_fault(self) -> None:
        logging.getLogger(__name__).exception("A fault in a visit from %s", self._peer)
        self.end(_FAULT)
