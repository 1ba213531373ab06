"""From a route to the door or the call that makes its links."""

from oneonta_tui.net.links.addresses import format_address, parse_address
from oneonta_tui.net.links.link import Route, Source
from oneonta_tui.net.links.tcp_call import TcpCall
from oneonta_tui.net.links.tcp_door import TcpDoor

__all__ = ["TcpDoor", "format_address", "open_call", "open_door", "parse_address"]


def open_door(route: Route) -> Source:
    """Makes links for as long as it is open, and survives a failed attempt."""
    return TcpDoor(route)


def open_call(route: Route) -> Source:
    """Makes one link. To reconnect, close the link and the call, and open another."""
    return TcpCall(route)
