"""The way into a server by a browser. Its libraries are loaded when the first one calls."""

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import cached_property
from socket import SO_SNDBUF, SOL_SOCKET, socket
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from oneonta_tui.frontends.web.presenter import Presenter
    from oneonta_tui.frontends.web.screen import Hello
    from oneonta_tui.frontends.web.server import WebServer
    from oneonta_tui.server.browser_visit import Hosts


class WebWay:
    def __init__(self, server: "Hosts") -> None:
        self._server = server

    def take(self, connection: socket, peer: str) -> None:
        with suppress(OSError):  # The system would otherwise hold megabytes of unread output.
            connection.setsockopt(SOL_SOCKET, SO_SNDBUF, self._server.plan.limits.unread_kb * 1024)
        self._web.take(connection, peer)

    @cached_property
    def _web(self) -> "WebServer":
        from oneonta_tui.frontends.web.server import WebServer

        return WebServer(self._welcome)

    @contextmanager
    def _welcome(self, hello: "Hello", peer: str) -> Iterator["Presenter"]:
        from oneonta_tui.server.browser_visit import BrowserVisit

        with closing(BrowserVisit(self._server, hello, peer)) as visit:
            yield visit
