"""A room's listener: takes new links, and lets through those that say a good hello."""

import secrets
from collections.abc import Callable
from math import inf

from msgspec import json

from oneonta_tui.net.connection import Connection
from oneonta_tui.net.guesses import Guesses
from oneonta_tui.net.links.addresses import crowded_out
from oneonta_tui.net.links.door import Door
from oneonta_tui.net.links.link import LinkError, Route, Source, Wait, soonest
from oneonta_tui.net.messages import ENCRYPTION, VERSION, FromGuest, Hello, Ping, Refusal, Refused
from oneonta_tui.net.seat_codes import CODE_LETTERS

_CODE_LENGTH = 5
_MOST_CALLERS = 32
_HELLO_SECONDS = 10.0


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(_CODE_LENGTH))


def same_secret(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(), secret.encode())


def refuse(connection: Connection, why: Refusal) -> None:
    connection.send(Refused(why, VERSION))
    connection.close()


def door_for(listener: Source, route: Route) -> Door:
    # As a newer version, so that a guest who cannot encrypt is told to upgrade.
    refusal = json.encode(Refused("version", VERSION + 1, ENCRYPTION)) + b"\n"
    return Door(listener, refusal if route.encrypted_only else b"")


class _Caller:
    def __init__(self, connection: Connection, now: float) -> None:
        self.connection, self.peer = connection, connection.peer
        self.deadline = now + _HELLO_SECONDS
        self.hello: Hello | None = None


class Admission:
    def __init__(
        self,
        listener: Source,
        code: str,
        knows_token: Callable[[str], bool],
        admit: Callable[[Connection, Hello], None],
        is_seat_code: Callable[[str], bool] = lambda _: False,
    ) -> None:
        """An empty `code` lets anyone in, as on a cable."""
        self.listener = listener
        self.code = code
        self.trouble = ""
        self._knows_token = knows_token
        self._admit = admit
        self._is_seat_code = is_seat_code
        self._callers: list[_Caller] = []
        self.guesses = Guesses()

    def tries(self, code: str, peer: str, now: float) -> bool:
        """Whether it is a good code. Ask only when it is this address's turn."""
        is_good = same_secret("".join(code.upper().split()), self.code) or self._is_seat_code(code)
        if not is_good:
            self.guesses.note_wrong(peer, now)
        return is_good

    def service(self, now: float) -> Wait:
        self._accept_caller(now)
        for caller in [*self._callers]:
            try:
                if self._is_dealt_with(caller, now):
                    self._callers.remove(caller)
            except LinkError:
                self._drop(caller)
        due = [
            self.guesses.next_turn(caller.peer) if caller.hello else caller.deadline
            for caller in self._callers
        ]
        links = [caller.connection.wait() for caller in self._callers]
        return soonest([self.listener.wait(), *links, Wait(until=min(due, default=inf))])

    def close(self) -> None:
        for caller in [*self._callers]:
            self._drop(caller)
        self.listener.close()

    def _accept_caller(self, now: float) -> None:
        try:
            link = self.listener.poll(now)
        except LinkError as error:
            self.trouble = str(error)
            return
        if link:
            self.trouble = ""
            self._callers.append(_Caller(Connection(link, FromGuest, now), now))
            if len(self._callers) > _MOST_CALLERS:
                # Those who have said nothing go first, so that a crowd cannot push a friend out.
                silent_first = sorted(self._callers[:-1], key=lambda each: each.hello is not None)
                self._drop(crowded_out({each: each.peer for each in silent_first}))

    def _drop(self, caller: _Caller) -> None:
        self._callers.remove(caller)
        caller.connection.close()

    def _is_dealt_with(self, caller: _Caller, now: float) -> bool:
        for message in caller.connection.receive(now):
            if isinstance(message, Hello) and not caller.hello:
                caller.hello = message
            elif not isinstance(message, Ping):
                caller.connection.strike()
        hello = caller.hello
        if not hello:
            if now >= caller.deadline:
                raise LinkError("It never said hello.")
            return False
        if hello.v != VERSION:
            refuse(caller.connection, "version")
        elif not self.code or self._knows_token(hello.token):
            self._admit(caller.connection, hello)
        elif now < self.guesses.next_turn(caller.peer):
            return False
        elif self.tries(hello.code, caller.peer, now):
            self._admit(caller.connection, hello)
        else:
            refuse(caller.connection, "code")
        return True
