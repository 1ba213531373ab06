"""A guest's call that is encrypted if the host can do it, and otherwise only if that is allowed."""

import asyncio

from oneonta_tui.net.links.link import Link, LinkError, Route
from oneonta_tui.net.links.tcp_call import TcpCall
from oneonta_tui.net.links.trust import Trust

ANSWER_SECONDS = 15.0
# Every host answers this at once: with its own ssh greeting, or by refusing version 0. The first
# line alone would leave a host with no ssh silent until its first ping.
PROBE = b'SSH-2.0-Oneonta\r\n{"t":"hello","v":0}\n'


class GuardedCall(TcpCall):
    def __init__(self, route: Route, trust: Trust) -> None:
        super().__init__(route)
        self._trust = trust

    async def _call(self) -> Link:
        try:
            speaks_ssh = await self._speaks_ssh()
            link = await self._dial()
            try:
                if not speaks_ssh:
                    self._trust.check_plain(link.peer)
                    return link
                from oneonta_tui.net.links.ssh_link import open_ssh_link  # It is slow to load.

                async with asyncio.timeout(ANSWER_SECONDS):
                    return await open_ssh_link(link, self._trust)
            except BaseException:
                link.close()
                raise
        except TimeoutError:
            raise LinkError(
                f"{self._shown} takes the call, but says nothing. Check the address and the port, "
                "and that the host's Oneonta is not suspended."
            ) from None

    async def _speaks_ssh(self) -> bool:
        """Silence or a cut is never taken for a no."""
        loop = asyncio.get_running_loop()
        with (await self._dial()).detach() as connection:
            async with asyncio.timeout(ANSWER_SECONDS):
                try:
                    await loop.sock_sendall(connection, PROBE)
                    first = await loop.sock_recv(connection, 1)
                except OSError:
                    first = b""
        if not first:
            raise LinkError(f"{self._shown} hung up. Check that your friend is hosting there.")
        if first not in b"S{":
            raise LinkError("Something answers there, but it is not an Oneonta table.")
        return first == b"S"
