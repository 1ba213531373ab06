"""Whether a guest may speak to whatever has answered. It is settled before a word is sent."""

from collections.abc import Callable
from functools import partial
from ipaddress import ip_address

from msgspec.structs import replace

from oneonta_tui.net.links.addresses import format_address
from oneonta_tui.net.links.link import LinkError, Route
from oneonta_tui.storage.known_hosts import KnownHost, KnownHosts
from oneonta_tui.text import printable, shortened

CONSENT = "accept"  # It is typed out, so that no stray key can give it.
_LONGEST_KEY = 50


class UnsafeError(LinkError):
    """Calling again would not help."""


class DoubtError(UnsafeError):
    """Only the guest can say whether to go on. The message may have several lines."""

    def __init__(self, lines: list[str], accept: Callable[[], None]) -> None:
        super().__init__("\n".join(lines))
        self.headline, self.accept = lines[0], accept


class Trust:
    """For one visit, with all of its calls."""

    def __init__(self, known: KnownHosts, route: Route) -> None:
        self._known, self._route = known, route
        self._shown = format_address(route.address, route.port)
        self._met: KnownHost | None = None  # Holds even if the file is lost meanwhile.
        self._allows_plain = False

    def check_key(self, ip: str, key: str) -> None:
        """Raises DoubtError."""
        host = self._host(ip, key)
        for known in self._hosts():
            if known.is_at(host) and known.key != key:
                lines = [
                    f"WARNING: the key of {self._shown} has changed.",
                    "It may be another machine or a new installation, or someone may be listening "
                    "in. Ask the host to read you their fingerprint.",
                    f"Was: {shortened(printable(known.key), _LONGEST_KEY, _LONGEST_KEY)}",
                    f"Now: {key}",
                ]
                raise DoubtError(lines, partial(self.remember, ip, key))

    def remember(self, ip: str, key: str) -> None:
        self._met, self._allows_plain = self._host(ip, key), False
        self._known.remember(self._met)

    def check_plain(self, ip: str) -> None:
        """Raises UnsafeError."""
        if self._route.encrypted_only:
            raise UnsafeError(
                f"The table at {self._shown} is not encrypted, so --encrypted-only refuses it. "
                "Its host has an older Oneonta, or gave --no-ssh."
            )
        host = self._host(ip)
        # A host may move to any port. On loopback, though, each port may be a tunnel to another.
        is_tunnel = ip_address(ip).is_loopback
        if self._allows_plain:
            return
        if any(h.is_at(host) if is_tunnel else h.names & host.names for h in self._hosts()):
            headline = f"WARNING: {self._shown} was encrypted before, and now is not."
        elif self._known.has_failed:
            headline = f"WARNING: {self._shown} is not encrypted, and may have been before."
        else:
            return
        why = (
            "The host may have given --no-ssh or have an older Oneonta, or someone may be "
            "listening in. Anyone on the way could read the code, your cards and the chat."
        )
        raise DoubtError([headline, why], self._allow_plain)

    def _allow_plain(self) -> None:
        self._allows_plain = True

    def _host(self, ip: str, key: str = "") -> KnownHost:
        return KnownHost(self._route.address, self._route.port, ip.removeprefix("::ffff:"), key)

    def _hosts(self) -> list[KnownHost]:
        stored = [replace(each, key=each.key.strip()) for each in self._known.all()]
        return [self._met, *stored] if self._met else stored
