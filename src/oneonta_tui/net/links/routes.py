"""From a route to the listener or the call that makes its links."""

from oneonta_tui.net.links.link import LinkError, Route, Source
from oneonta_tui.net.links.tcp_call import TcpCall
from oneonta_tui.net.links.tcp_listener import TcpListener


def open_listener(route: Route) -> Source:
    """Makes links for as long as it is open, and survives a failed attempt."""
    _check(route)
    return TcpListener(route) if route.is_tcp else _open_serial(route, is_host=True)


def open_call(route: Route) -> Source:
    """Makes one link. To reconnect, close the link and the call, and open another."""
    _check(route)
    return TcpCall(route) if route.is_tcp else _open_serial(route, is_host=False)


def _check(route: Route) -> None:
    if route.serial and route.modem:
        raise LinkError("A link is a cable or a modem. Give only one of --serial and --modem.")
    if route.dial and not route.modem:
        raise LinkError("Only a modem can dial. Name it with --modem.")


def _open_serial(route: Route, is_host: bool) -> Source:
    from oneonta_tui.net.links.serial_source import SerialSource

    return SerialSource(route, is_host)
