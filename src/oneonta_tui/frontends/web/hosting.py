"""Makes a port answer HTTP. The library is loaded only when someone calls."""

from functools import cache
from socket import socket

from oneonta_tui.frontends.web.limits import LIMITS, WebLimits
from oneonta_tui.net.host import Host
from oneonta_tui.net.links.door import Door, Way
from oneonta_tui.net.multiplayer import Remark
from oneonta_tui.text import printable

_TLS = b"\x16"


def open_to_browsers(door: Door, take: Way) -> None:
    # A browser that tries https first is told at once, so that it falls back.
    door.ways |= {b"GET ": take, b"HEAD ": take, _TLS: _hang_up}


def answer_web(host: Host, limits: WebLimits = LIMITS) -> None:
    @cache
    def way() -> Way:
        from oneonta_tui.frontends.web.at_host import way_to

        return way_to(host, limits)

    def take(connection: socket, peer: str) -> None:
        try:
            way()(connection, peer)
        except ImportError as error:  # A caller must not be able to end the game.
            connection.close()
            open_to_browsers(host.door, _hang_up)
            cause = printable(str(error))
            host.hear(Remark("", f"Phones cannot join ({cause}). Install Oneonta again."))

    if host.route.is_tcp and host.route.web:
        open_to_browsers(host.door, take)


def _hang_up(connection: socket, _peer: str) -> None:
    connection.close()
