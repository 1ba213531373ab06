"""The handshake on an open line: either end may start first, or start again."""

from math import inf
from secrets import token_hex
from typing import Protocol

from oneonta_tui.net.links import frames
from oneonta_tui.net.links.link import LinkError, Wait, soonest
from oneonta_tui.net.links.serial_link import KINDS, SerialLink

READY, CALL, WELCOME = b"R", b"C", b"W"
NONCE_DIGITS = 8
BITS_PER_BYTE = 10
GREETING_SIZE = 48  # A call and its welcome.


class Line(Protocol):
    def read_lines(self, now: float) -> list[bytes]: ...

    def write(self, data: bytes) -> None: ...

    def wait(self) -> Wait: ...


class SerialHandshake:
    """While a link lives, its `receive` reads the line. At other times `poll` does."""

    def __init__(self, line: Line, is_host: bool, baud: int, latency: float) -> None:
        self._line = line
        self._is_host = is_host
        self._baud = baud
        self._latency = latency
        self._nonce = _nonce()
        self._link: SerialLink | None = None
        self._unclaimed: SerialLink | None = None
        self._failure = ""
        self._greet_at = 0.0
        self._quiet_until = 0.0

    @property
    def is_linked(self) -> bool:
        return bool(self._link and not self._link.ending)

    def poll(self, now: float) -> SerialLink | None:
        """Raises LinkError once the line is of no more use."""
        if not (self.is_linked or self._unclaimed or self._failure):
            self.pump(now)
        link, self._unclaimed = self._unclaimed, None
        if link or self.is_linked:
            return link
        if self._failure:
            raise LinkError(self._failure)
        if now >= self._greet_at:
            self._greet(READY if self._is_host else CALL, self._nonce)
            self._greet_at = inf if self._is_host else now + 2 * self.round_trip(GREETING_SIZE)
        return None

    def poll_wait(self) -> Wait:
        if self._unclaimed or self._failure:
            return Wait(until=0.0)
        return Wait() if self.is_linked else soonest([self.wait(), Wait(until=self._greet_at)])

    def write(self, data: bytes) -> None:
        self._line.write(data)

    def wait(self) -> Wait:
        return self._line.wait()

    def round_trip(self, size: int) -> float:
        return self._latency + size * BITS_PER_BYTE / self._baud

    def pump(self, now: float) -> None:
        try:
            for line in self._line.read_lines(now):
                self._hear(line, now)
        except LinkError as error:
            self._failure = str(error)
            self._end_link(self._failure)

    def _hear(self, line: bytes, now: float) -> None:
        if line[:1] in (READY, CALL, WELCOME) and (body := frames.decode(line)):
            (self._hear_as_host if self._is_host else self._hear_as_guest)(body[:1], body[1:])
        elif self._link and self.is_linked:
            self._link.hear(line, now)
        elif self._is_host and line[:1] in KINDS and now >= self._quiet_until:
            # The guest still believes in a link that is over.
            self._greet_at = now
            self._quiet_until = now + self.round_trip(GREETING_SIZE)

    def _hear_as_host(self, kind: bytes, nonce: bytes) -> None:
        if kind == CALL and len(nonce) == NONCE_DIGITS:
            link = self._link
            if not (link and self.is_linked and link.session.startswith(nonce)):
                link = self._begin(nonce + _nonce())
            self._greet(WELCOME, link.session)
        elif kind == READY and nonce != self._nonce:
            raise LinkError("The other end is hosting too. One of you must join instead.")

    def _hear_as_guest(self, kind: bytes, text: bytes) -> None:
        if kind == READY:
            self._end_link("The host has started again.")
            self._greet_at = 0.0
        elif kind == WELCOME and text.startswith(self._nonce):
            if not self._link:
                self._begin(text)
            elif text != self._link.session:
                self._end_link("The host has started again.")
        elif kind == CALL and text != self._nonce:
            self._greet(CALL, self._nonce)  # So that the other end finds out too.
            raise LinkError("The other end is joining too. One of you must host instead.")

    def _begin(self, session: bytes) -> SerialLink:
        self._end_link("The other end has started again.")
        self._link = self._unclaimed = SerialLink(self, session)
        self._greet_at = inf
        return self._link

    def _end_link(self, why: str) -> None:
        if self._link:
            self._link.end(why)

    def _greet(self, kind: bytes, text: bytes) -> None:
        self.write(b"\n" + frames.encode(kind + text))


def _nonce() -> bytes:
    return token_hex(NONCE_DIGITS // 2).upper().encode()
