"""Links within this process, for a guest whose screen is drawn here."""

from collections.abc import Callable
from math import inf

from oneonta_tui.net.links.link import Bell, Link, LinkError, Wait
from oneonta_tui.net.links.tcp_link import CHUNK


class MemoryLink:
    is_encrypted = True  # Whether the way to the screen that it stands for is.

    def __init__(self, peer: str, other: "MemoryLink | None" = None) -> None:
        """Makes both ends. `peer` is the IP address of the person that it is for."""
        self.peer = peer
        self.other: MemoryLink = other or MemoryLink(peer, self)
        self._unread = bytearray()
        self._bell = Bell()
        self._is_closed = False

    @property
    def backlog(self) -> int:
        return len(self.other._unread)

    def send(self, data: bytes) -> None:
        if not self._is_closed:
            self.other._unread += data
            self.other._bell.ring()

    def receive(self, now: float) -> bytes:
        data, self._unread = bytes(self._unread[:CHUNK]), self._unread[CHUNK:]
        if self._is_closed and not data:
            raise LinkError("The other end closed the connection.")
        if len(data) == CHUNK:
            self.other._bell.ring()  # It may be holding more back.
        return data

    def wait(self) -> Wait:
        return Wait(until=0.0 if self._unread or self._is_closed else inf, bells=(self._bell,))

    def close(self) -> None:
        self._unread.clear()
        self._is_closed = self.other._is_closed = True
        self.other._bell.ring()


class MemoryCall:
    """A guest's `Source`. `answer` is given the far end of the link, or raises LinkError."""

    status = "Knocking"

    def __init__(
        self, answer: Callable[[Link], None], peer: str, *, is_encrypted: bool = True
    ) -> None:
        self._answer, self._peer, self._is_encrypted = answer, peer, is_encrypted

    def poll(self, now: float) -> MemoryLink:
        link = MemoryLink(self._peer)
        link.is_encrypted = link.other.is_encrypted = self._is_encrypted
        self._answer(link.other)
        return link

    def wait(self) -> Wait:
        return Wait(until=0.0)

    def close(self) -> None:
        pass
