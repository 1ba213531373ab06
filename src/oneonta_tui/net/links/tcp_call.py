"""A guest's attempt to connect: look the name up, then try each address in turn."""

import asyncio
import errno
import socket
from collections.abc import Sequence
from functools import partial
from typing import Any

from oneonta_tui.causes import cause, error_name
from oneonta_tui.net.links.addresses import HIGHEST_PORT, format_address, not_a_port
from oneonta_tui.net.links.background import TICK, in_background
from oneonta_tui.net.links.link import Link, LinkError, Route, Wait
from oneonta_tui.net.links.tcp_link import TcpLink
from oneonta_tui.text import quoted

LOOK_UP_TIMEOUT = 20.0
CONNECT_TIMEOUT = 5.0  # For each address.


class TcpCall:
    """It must be polled from a running asyncio loop, which does the connecting."""

    def __init__(self, route: Route) -> None:
        if not route.address:
            raise LinkError("There is no address to call. Type the one on the host's screen.")
        if not 0 < route.port <= HIGHEST_PORT:
            raise not_a_port(route.port)
        self._route = route
        self._shown = format_address(route.address, route.port)
        self._attempt: asyncio.Task[Link] | None = None
        self._next_look = 0.0
        self._over = False

    @property
    def status(self) -> str:
        return f"Calling {self._shown}"

    def poll(self, now: float) -> Link | None:
        if self._over:
            return None
        self._next_look = now + TICK
        self._attempt = self._attempt or asyncio.create_task(self._call())
        self._over = self._attempt.done()
        return self._attempt.result() if self._over else None

    def wait(self) -> Wait:
        return Wait() if self._over else Wait(until=self._next_look)

    def close(self) -> None:
        attempt, self._over = None if self._over else self._attempt, True
        # It may have got through since the last poll.
        if attempt and not (attempt.cancel() or attempt.cancelled() or attempt.exception()):
            attempt.result().close()

    async def _call(self) -> Link:
        return await self._dial()

    async def _dial(self) -> TcpLink:
        errors = []
        for family, *_, address in await self._look_up():
            try:
                return await _connect(family, address)
            except OSError as error:
                errors.append(error)
        raise self._failure(errors)

    async def _look_up(self) -> Sequence[Any]:
        route = self._route
        ask = partial(socket.getaddrinfo, route.address, route.port, type=socket.SOCK_STREAM)
        try:
            # The loop's own look-up, if it hung, would keep the program from ending.
            async with asyncio.timeout(LOOK_UP_TIMEOUT):
                return await asyncio.wrap_future(in_background(ask))
        except (OSError, ValueError):  # Also a timeout, and a name that IDNA cannot spell.
            raise LinkError(
                f"No machine called {quoted(route.address)} was found. "
                "Check the spelling, or use the address on the host's screen."
            ) from None

    def _failure(self, errors: list[OSError]) -> LinkError:
        names = {*map(error_name, errors)}
        if names & {"ECONNREFUSED", "ECONNRESET"}:
            return LinkError(
                f"No table is open at {self._shown}. "
                "Check the address and the port, and that your friend is hosting."
            )
        if names & {"EMFILE", "ENFILE"}:
            return LinkError(
                "This machine has no room for another connection. Close some programs."
            )
        return LinkError(
            f"{self._shown} cannot be reached ({cause(errors[0]) if errors else 'no address'}). "
            "Check the address, that you are on the same network, "
            f"and that the host's firewall lets port {self._route.port} in."
        )


async def _connect(family: int, address: Any) -> TcpLink:
    connection = socket.socket(family)
    try:
        connection.setblocking(False)
        async with asyncio.timeout(CONNECT_TIMEOUT):
            await asyncio.get_running_loop().sock_connect(connection, address)
        if address == connection.getsockname():  # Redialling a free local port can meet itself.
            raise OSError(errno.ECONNREFUSED, "")
    except BaseException:
        connection.close()
        raise
    return TcpLink(connection, address[0])
