"""One port for every way in: a caller's first bytes say what it speaks."""

from collections import deque
from collections.abc import Callable
from math import inf
from socket import socket
from typing import TypeAlias

from oneonta_tui.net.links.addresses import crowded_out
from oneonta_tui.net.links.link import Bell, Link, LinkError, Source, Wait, soonest
from oneonta_tui.net.links.tcp_link import TcpLink

SSH = b"SSH-"
_MOST_SILENT = 32
_SILENT_SECONDS = 10.0

# Takes over a socket, with nothing read from it, and is told the caller's IP address.
Way: TypeAlias = Callable[[socket, str], None]


class Door:
    """A `Source` of every link that speaks our protocol, however it came."""

    def __init__(self, listener: Source, refusal: bytes = b"") -> None:
        """With a `refusal`, that is all that a caller gets who speaks our protocol in the clear."""
        # Other protocols, such as ssh or HTTP, by how they begin. One byte must tell them apart.
        self.ways: dict[bytes, Way] = {}
        self.is_open = True
        self._listener, self._refusal = listener, refusal
        self._silent: dict[TcpLink, float] = {}  # Each with its deadline, the oldest first.
        self._inside: deque[Link] = deque()
        self._bell = Bell()

    @property
    def status(self) -> str:
        return self._listener.status

    def let_in(self, link: Link) -> None:
        """A link that one of the other ways has made. Raises LinkError."""
        if not self.is_open:
            raise LinkError("The host has closed the table.")
        self._inside.append(link)
        self._bell.ring()

    def poll(self, now: float) -> Link | None:
        link = self._listener.poll(now)
        if (self.ways or self._refusal) and isinstance(link, TcpLink):
            self._silent[link] = now + _SILENT_SECONDS
        elif link:
            self._inside.append(link)
        for caller, deadline in [*self._silent.items()]:
            if (start := caller.peek()) is not None:
                self._hand_on(caller, start)
            elif now >= deadline:
                self._drop(caller)
        if len(self._silent) > _MOST_SILENT:
            self._drop(crowded_out({caller: caller.peer for caller in self._silent}))
        return self._inside.popleft() if self._inside else None

    def wait(self) -> Wait:
        until = 0.0 if self._inside else min(self._silent.values(), default=inf)
        callers = [caller.wait() for caller in self._silent]
        return soonest([self._listener.wait(), *callers, Wait(until=until, bells=(self._bell,))])

    def close(self) -> None:
        self.is_open = False
        for link in (*self._silent, *self._inside):
            link.close()
        self._silent.clear()
        self._inside.clear()
        self._listener.close()

    def _hand_on(self, caller: TcpLink, start: bytes) -> None:
        del self._silent[caller]
        for opening, way in self.ways.items():
            if start and opening.startswith(start[: len(opening)]):
                way(caller.detach(), caller.peer)
                return
        if self._refusal:
            caller.send(self._refusal)
            caller.close()
        else:
            self._inside.append(caller)

    def _drop(self, caller: TcpLink) -> None:
        del self._silent[caller]
        caller.close()
