"""Makes a host's port answer HTTP. The library is loaded only when someone calls."""

from functools import cache, partial
from socket import socket
from typing import TYPE_CHECKING

from oneonta_tui.net.host import Host

if TYPE_CHECKING:
    from oneonta_tui.frontends.web.server import WebServer


def answer_web(host: Host) -> None:
    @cache
    def server() -> "WebServer":
        from oneonta_tui.frontends.web.at_host import welcome
        from oneonta_tui.frontends.web.server import WebServer

        return WebServer(partial(welcome, host.door))

    def take(connection: socket, peer: str) -> None:
        server().take(connection, peer)

    if host.route.is_tcp and host.route.web:
        host.door.ways[b"GET "] = take
