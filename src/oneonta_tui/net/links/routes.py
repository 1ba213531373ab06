"""From a route to the listener or the call that makes its links."""

from oneonta_tui.net.links.guarded_call import GuardedCall
from oneonta_tui.net.links.link import LinkError, Route, Source
from oneonta_tui.net.links.tcp_call import TcpCall
from oneonta_tui.net.links.tcp_listener import TcpListener
from oneonta_tui.net.links.trust import Trust, UnsafeError


def open_listener(route: Route) -> Source:
    """Makes links for as long as it is open, and survives a failed attempt."""
    _check(route)
    return TcpListener(route) if route.is_tcp else _open_serial(route, is_host=True)


def open_call(route: Route, trust: Trust | None = None) -> Source:
    """Makes one link. To reconnect, close the link and the call, and open another.

    With no `trust` to judge a key, it is never encrypted.
    """
    _check(route)
    if not route.is_tcp:
        return _open_serial(route, is_host=False)
    return GuardedCall(route, trust) if trust else TcpCall(route)


def _check(route: Route) -> None:
    if route.serial and route.modem:
        raise LinkError("A link is a cable or a modem. Give only one of --serial and --modem.")
    if route.encrypted_only and not route.is_tcp:
        raise UnsafeError("A cable or a modem is not encrypted, so --encrypted-only refuses it.")
    if route.dial and not route.modem:
        raise LinkError("Only a modem can dial. Name it with --modem.")


def _open_serial(route: Route, is_host: bool) -> Source:
    from oneonta_tui.net.links.serial_source import SerialSource

    return SerialSource(route, is_host)
