"""A host's listening socket."""

import errno
import socket
from ipaddress import ip_address

from oneonta_tui.causes import cause
from oneonta_tui.net.links.addresses import HIGHEST_PORT, ip_version, not_a_port, own_addresses
from oneonta_tui.net.links.link import LinkError, ListenError, Route, Wait
from oneonta_tui.net.links.tcp_link import TcpLink
from oneonta_tui.text import quoted

REST = 0.5  # Seconds between attempts to accept while the machine has no room.
_NO_ROOM = (errno.EMFILE, errno.ENFILE, errno.ENOBUFS, errno.ENOMEM)


class TcpListener:
    def __init__(self, route: Route) -> None:
        address = "127.0.0.1" if route.address == "localhost" else route.address.strip("[]")
        if not 0 <= route.port <= HIGHEST_PORT:
            raise not_a_port(route.port)
        if address and not ip_version(address):
            raise _not_ours(address)
        try:
            self._socket, versions = _listen(address, route.port)
        except OSError as error:
            raise _cannot_listen(error, address, route.port) from None
        self._socket.setblocking(False)
        self.port: int = self._socket.getsockname()[1]
        everywhere = not address or ip_address(address).is_unspecified
        self.addresses = own_addresses(versions) if everywhere else [address]
        self._rest_until: float | None = None

    @property
    def status(self) -> str:
        return f"Listening on port {self.port}"

    def poll(self, now: float) -> TcpLink | None:
        if self._rest_until is not None and now < self._rest_until:
            return None
        was_resting, self._rest_until = self._rest_until is not None, None
        try:
            connection, (peer, *_) = self._socket.accept()
        except OSError as error:
            if error.errno in _NO_ROOM:
                # The caller stays queued, so the socket would wake the loop at once, for ever.
                self._rest_until = now + REST
                if not was_resting:
                    raise LinkError(
                        "This machine has no room for another connection. Close some programs."
                    ) from None
            return None
        return TcpLink(connection, peer.removeprefix("::ffff:"))

    def wait(self) -> Wait:
        if self._socket.fileno() < 0:
            return Wait()
        if self._rest_until is not None:
            return Wait(until=self._rest_until)
        return Wait((self._socket.fileno(),))

    def close(self) -> None:
        self._socket.close()


def _listen(address: str, port: int) -> tuple[socket.socket, tuple[int, ...]]:
    """The socket, and the IP versions that it serves. `create_server` sets SO_REUSEADDR."""
    if not address and socket.has_dualstack_ipv6():
        return socket.create_server(("", port), family=socket.AF_INET6, dualstack_ipv6=True), (4, 6)
    if ip_version(address) == 6:
        # This turns a zone, as in fe80::1%eth0, into the number that `bind` wants.
        place = socket.getaddrinfo(address, port, flags=socket.AI_NUMERICHOST)[0][4]
        return socket.create_server(place, family=socket.AF_INET6), (6,)
    return socket.create_server((address, port)), (4,)


def _cannot_listen(error: OSError, address: str, port: int) -> LinkError:
    if error.errno == errno.EADDRINUSE:
        return ListenError(
            f"Port {port} is in use.",
            "Close the other table or program, or choose another port with --port.",
        )
    if error.errno == errno.EACCES and port > 1023:  # Windows reserves ranges, for Hyper-V and WSL.
        return ListenError(
            f"The system keeps port {port} for itself.", "Choose another with --port."
        )
    if error.errno == errno.EACCES:
        return ListenError(
            f"You may not listen on port {port}.", "Choose one above 1023 with --port."
        )
    bad_address = error.errno in (errno.EADDRNOTAVAIL, errno.EAFNOSUPPORT, errno.EINVAL)
    if address and (bad_address or isinstance(error, socket.gaierror)):
        return _not_ours(address)
    return LinkError(
        f"Port {port} cannot be opened ({cause(error)}). Check the network and try again."
    )


def _not_ours(address: str) -> LinkError:
    return ListenError(
        f"{quoted(address)} is not an IP address of this machine.",
        f"Use one that is, such as {own_addresses((4, 6))[0]}, or leave out --bind.",
    )
