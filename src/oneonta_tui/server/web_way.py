"""The way into a server by a browser. Its libraries are loaded when the first one calls."""

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import cached_property
from socket import SO_SNDBUF, SOL_SOCKET, socket
from typing import TYPE_CHECKING

from oneonta_tui.frontends.web.limits import LIMITS, WebLimits
from oneonta_tui.net.plans import ServerLimits
from oneonta_tui.server.log import note

if TYPE_CHECKING:
    from oneonta_tui.frontends.web.guard import Peer
    from oneonta_tui.frontends.web.presenter import Presenter
    from oneonta_tui.frontends.web.screen import Hello
    from oneonta_tui.frontends.web.server import WebServer
    from oneonta_tui.server.browser_visit import Hosts

_SPARE = 8  # Let in past a limit, since they may only be taking their own earlier place.


class WebWay:
    def __init__(self, server: "Hosts") -> None:
        self._server = server

    def take(self, connection: socket, peer: str) -> None:
        with suppress(OSError):  # The system would otherwise hold megabytes of unread output.
            connection.setsockopt(SOL_SOCKET, SO_SNDBUF, self._server.plan.limits.unread_kb * 1024)
        try:
            self._web.take(connection, peer)
        except ImportError as error:  # A caller must not be able to stop the server.
            connection.close()
            note(f"{peer} was turned away: browsers cannot be served ({error})")

    @cached_property
    def _web(self) -> "WebServer":
        from oneonta_tui.frontends.web.server import WebServer

        return WebServer(self._welcome, self._server.plan.route, _for_web(self._server.plan.limits))

    @contextmanager
    def _welcome(self, hello: "Hello", peer: "Peer") -> Iterator["Presenter"]:
        from oneonta_tui.server.browser_visit import BrowserVisit

        with closing(BrowserVisit(self._server, hello, peer)) as visit:
            yield visit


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
