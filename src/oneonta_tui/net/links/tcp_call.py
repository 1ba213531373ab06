"""A guest's attempt to connect: look the name up, then try each address in turn."""

import errno
import os
import socket
from collections.abc import Sequence
from concurrent.futures import Future
from typing import Any

from oneonta_tui.net.links.addresses import HIGHEST_PORT, format_address, ip_version, not_a_port
from oneonta_tui.net.links.background import TICK, in_background
from oneonta_tui.net.links.link import LinkError, Route, Wait
from oneonta_tui.net.links.tcp_link import TcpLink
from oneonta_tui.text import quoted

LOOK_UP_TIMEOUT = 20.0
CONNECT_TIMEOUT = 5.0  # For each address.
_UNDER_WAY = (0, errno.EINPROGRESS, errno.EWOULDBLOCK)


class TcpCall:
    def __init__(self, route: Route) -> None:
        if not route.address:
            raise LinkError("There is no address to call. Type the one on the host's screen.")
        if not 0 < route.port <= HIGHEST_PORT:
            raise not_a_port(route.port)
        self._route = route
        self._shown = format_address(route.address, route.port)
        self._look_up: Future[Sequence[Any]] | None = None
        self._untried: list[Any] | None = None
        self._socket: socket.socket | None = None
        self._errors: list[int] = []
        self._deadline = self._now = 0.0
        self._over = False

    @property
    def status(self) -> str:
        return f"Calling {self._shown}"

    def poll(self, now: float) -> TcpLink | None:
        if self._over:
            return None
        self._now = now
        try:
            if self._untried is None:
                self._untried = self._places(now)
            return None if self._untried is None else self._connect(self._untried, now)
        except LinkError:
            self.close()
            raise

    def wait(self) -> Wait:
        if self._over:
            return Wait()
        if self._socket:
            return Wait(writers=(self._socket.fileno(),), until=self._deadline)
        return Wait(until=self._now + TICK if self._look_up else 0.0)

    def close(self) -> None:
        self._over = True
        self._drop_socket()

    def _places(self, now: float) -> list[Any] | None:
        try:
            if ip_version(self._route.address):
                return [*self._resolve(socket.AI_NUMERICHOST)]
            if not self._look_up:
                self._look_up = in_background(self._resolve)
                self._deadline = now + LOOK_UP_TIMEOUT
            if not self._look_up.done() and now < self._deadline:
                return None
            return [*self._look_up.result(timeout=0)]
        except (OSError, ValueError):  # Also a timeout, and a name that IDNA cannot spell.
            raise LinkError(
                f"No machine called {quoted(self._route.address)} was found. "
                "Check the spelling, or use the address on the host's screen."
            ) from None

    def _resolve(self, flags: int = 0) -> Sequence[Any]:
        route = self._route
        return socket.getaddrinfo(route.address, route.port, type=socket.SOCK_STREAM, flags=flags)

    def _connect(self, untried: list[Any], now: float) -> TcpLink | None:
        while self._socket or untried:
            try:
                return self._check(self._socket or self._start(untried.pop(0), now), now)
            except OSError as error:
                self._errors.append(error.errno or 0)
                self._drop_socket()
        raise self._failure()

    def _start(self, place: Any, now: float) -> socket.socket:
        family, kind, protocol, _, address = place
        self._socket = socket.socket(family, kind, protocol)
        self._socket.setblocking(False)
        self._deadline = now + CONNECT_TIMEOUT
        if (code := self._socket.connect_ex(address)) not in _UNDER_WAY:
            raise OSError(code, "")
        return self._socket

    def _check(self, connection: socket.socket, now: float) -> TcpLink | None:
        if code := connection.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR):
            raise OSError(code, "")
        try:
            peer = connection.getpeername()
        except OSError:
            if now < self._deadline:
                return None
            raise OSError(errno.ETIMEDOUT, "") from None
        if peer == connection.getsockname():  # Redialling a free local port can meet itself.
            raise OSError(errno.ECONNREFUSED, "")
        self._socket, self._over = None, True
        return TcpLink(connection, peer[0])

    def _drop_socket(self) -> None:
        if self._socket:
            self._socket.close()
            self._socket = None

    def _failure(self) -> LinkError:
        if {errno.ECONNREFUSED, errno.ECONNRESET} & {*self._errors}:
            return LinkError(
                f"No table is open at {self._shown}. "
                "Check the address and the port, and that your friend is hosting."
            )
        if {errno.EMFILE, errno.ENFILE} & {*self._errors}:
            return LinkError(
                "This machine has no room for another connection. Close some programs."
            )
        cause = os.strerror(self._errors[0]).lower() if self._errors else "no address"
        return LinkError(
            f"{self._shown} cannot be reached ({cause}). Check the address, that you are on "
            f"the same network, and that the host's firewall lets port {self._route.port} in."
        )
