"""What every kind of link provides."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from math import inf
from typing import Protocol

from msgspec import Struct

SUBSYSTEM = "oneonta"  # The name of the ssh channel that carries a link.


class LinkError(Exception):
    """A link that cannot be made, or is gone. The message says why, and what to do."""


class ListenError(LinkError):
    """A port or an address that cannot be had. The advice is for a command line."""

    def __init__(self, cause: str, advice: str) -> None:
        super().__init__(f"{cause} {advice}")
        self.cause = cause


class Bell:
    """Stands in for a descriptor, between two tasks of one loop."""

    def __init__(self) -> None:
        self._listeners: list[Callable[[], None]] = []

    def ring(self) -> None:
        for listener in self._listeners:
            listener()

    @contextmanager
    def heard_by(self, listener: Callable[[], None]) -> Iterator[None]:
        self._listeners.append(listener)
        try:
            yield
        finally:
            self._listeners.remove(listener)


class Wait(Struct, frozen=True):
    """What to sleep on before the next call: file descriptors, and a time on the caller's clock."""

    readers: tuple[int, ...] = ()
    writers: tuple[int, ...] = ()
    until: float = inf
    bells: tuple[Bell, ...] = ()


def soonest(waits: Iterable[Wait]) -> Wait:
    each = [*waits]
    return Wait(
        tuple(fd for wait in each for fd in wait.readers),
        tuple(fd for wait in each for fd in wait.writers),
        min((wait.until for wait in each), default=inf),
        tuple(bell for wait in each for bell in wait.bells),
    )


class Link(Protocol):
    """A byte stream that loses, repeats and changes nothing, until it ends.

    One that nobody on the way can read also has a true `is_encrypted`.
    """

    @property
    def backlog(self) -> int:
        """Bytes given to `send` that the other end has not taken yet."""

    def send(self, data: bytes) -> None:
        """Queue the bytes, and write what can be written now. Never raises."""

    def receive(self, now: float) -> bytes:
        """Do whatever is due, and return a bounded amount of what has come. Raises LinkError."""

    def wait(self) -> Wait: ...

    def close(self) -> None:
        """Send what can still be sent at once, and tell the other end. Never raises."""


class Source(Protocol):
    """Makes links: a host's listener, or a guest's call. Its constructor may raise LinkError."""

    @property
    def status(self) -> str:
        """A few words for the screen: `Dialling 555-0100`."""

    def poll(self, now: float) -> Link | None:
        """A new link, if one has just been made. Raises LinkError if this attempt has failed."""

    def wait(self) -> Wait: ...

    def close(self) -> None: ...


class Route(Struct, frozen=True, omit_defaults=True):
    """How to reach a table, or to be reached: all that the command line can say about it."""

    address: str = ""  # A guest's host. For a host, where to listen; empty for everywhere.
    port: int = 19970
    serial: str = ""  # A device or a pyserial URL, for a cable.
    modem: str = ""  # The same, for a modem.
    dial: str = ""  # The number to call. Without one, the modem answers.
    baud: int = 0  # 0 for the link's usual speed.
    ssh: bool = True  # Whether a host's port also answers ssh.
    encrypted_only: bool = False
    public: str = ""  # A host's address as the outside knows it, perhaps with a port.
    web: bool = True  # Whether a host's port also answers browsers.
    public_url: str = ""  # The page's address, behind a proxy or a tunnel.
    proxies: tuple[str, ...] = ()  # The networks whose word on a browser is believed.

    @property
    def is_tcp(self) -> bool:
        return not (self.serial or self.modem)
