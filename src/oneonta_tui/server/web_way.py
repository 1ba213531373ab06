"""The way into a server by a browser."""

from contextlib import closing, suppress
from socket import SO_SNDBUF, SOL_SOCKET, socket

from oneonta_tui.frontends.web.limits import LIMITS, WebLimits
from oneonta_tui.frontends.web.server import WebServer
from oneonta_tui.net.plans import ServerLimits
from oneonta_tui.server.browser_visit import BrowserVisit, ServesBrowsers

_SPARE = 8  # Let in past a limit, since they may only be taking their own earlier place.


class WebWay:
    def __init__(self, server: ServesBrowsers) -> None:
        self._limits = server.plan.limits
        self._web = WebServer(
            lambda hello, peer: closing(BrowserVisit(server, hello, peer)),
            server.plan.route,
            _for_web(self._limits),
        )

    def take(self, connection: socket, peer: str) -> None:
        with suppress(OSError):  # The system would otherwise hold megabytes of unread output.
            connection.setsockopt(SOL_SOCKET, SO_SNDBUF, self._limits.unread_kb * 1024)
        self._web.take(connection, peer)


def _for_web(limits: ServerLimits) -> WebLimits:
    households = max(limits.per_address // ServerLimits().per_address, 1)  # Behind one address.
    return WebLimits(
        request_burst=LIMITS.request_burst * households,
        request_rate=LIMITS.request_rate * households,
        visits=limits.visitors + _SPARE,
        visits_per_address=limits.per_address + _SPARE,
        wire_rate=max(LIMITS.wire_rate, 4 * limits.input_rate),
        unread_output=limits.unread_kb * 1024 + LIMITS.unread_output,
    )
