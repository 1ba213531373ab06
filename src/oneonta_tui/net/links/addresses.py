"""Network addresses: reading them, writing them, and finding this machine's own."""

import re
import sys
from collections import Counter
from collections.abc import Mapping
from ipaddress import ip_address, ip_network
from typing import Any, TypeVar
from urllib.parse import urlsplit

from msgspec import convert

from oneonta_tui.net.links.link import LinkError, Route
from oneonta_tui.text import printable, quoted

T = TypeVar("T")

DEFAULT_PORT = Route().port
HIGHEST_PORT = 65535

_HOST_NAME = re.compile(r"\w[\w.-]{0,252}")
_BRACKETED = re.compile(r"\[([^\]]*)\](?::(.*))?")
# Containers, virtual machines and tunnels: seldom the way that a friend comes in.
_VIRTUAL = re.compile(
    "br-|bridge|docker|lx[cd]|podman|tailscale|tap|u?tun|vbox|virbr|vmnet|wg|zt"
    "|hyper-v|virtualbox|vmware|wintun|wireguard|zerotier",  # As Windows describes them.
    re.IGNORECASE,
)


def parse_address(text: str, usual_port: int = DEFAULT_PORT) -> Route:
    """HOST, HOST:PORT, [V6]:PORT or a bare IPv6 address."""
    text = text.strip()
    port: str | None = None
    if bracketed := _BRACKETED.fullmatch(text):
        host, port = bracketed.groups()
        valid = ip_version(host) == 6
    elif text.count(":") > 1:
        host, valid = text, ip_version(text) == 6
    else:
        host, colon, rest = text.partition(":")
        port = rest if colon else None
        valid = bool(_HOST_NAME.fullmatch(host))
    if not valid:
        raise LinkError(
            f"{quoted(text)} is not an address. Type the one on the host's screen, "
            "such as 192.168.1.20, den.local:20000 or [fd00::2]:20000."
        )
    if port is None:
        return Route(address=host, port=usual_port)
    if not (re.fullmatch("[0-9]{1,5}", port) and 0 < int(port) <= HIGHEST_PORT):
        raise not_a_port(port)
    return Route(address=host, port=int(port))


def format_address(address: str, port: int) -> str:
    address = printable(address)
    if port == DEFAULT_PORT:
        return address
    return f"[{address}]:{port}" if ":" in address else f"{address}:{port}"


def example_device() -> str:
    """What a serial port is called on this system."""
    return {"win32": "COM3", "darwin": "/dev/cu.usbserial"}.get(sys.platform, "/dev/ttyUSB0")


def not_a_port(port: object) -> LinkError:
    return LinkError(f"{quoted(str(port))} is not a port. Use a number from 1 to {HIGHEST_PORT}.")


def ip_version(text: str) -> int:
    """4 or 6, or 0 for anything but an IP address."""
    try:
        return ip_address(text).version if text.isprintable() and " " not in text else 0
    except ValueError:
        return 0


def household(peer: str) -> str:
    """What counts as one address. Whoever has an IPv6 address has the whole of its /64."""
    peer = peer.removeprefix("::ffff:").partition("%")[0]
    return str(ip_network((peer, 64), strict=False)) if ip_version(peer) == 6 else peer


def is_loopback(peer: str) -> bool:
    return bool(ip_version(peer)) and ip_address(peer).is_loopback


def crowded_out(peers: Mapping[T, str]) -> T:
    """Who goes when there are too many callers: the first from the address with the most."""
    homes = {caller: household(peer) for caller, peer in peers.items()}
    crowd = Counter(homes.values())
    return max(homes, key=lambda caller: crowd[homes[caller]])


def own_addresses(versions: tuple[int, ...]) -> list[str]:
    """Those that a friend could type, best first. Loopback only if there is no other."""
    import ifaddr

    try:
        adapters = ifaddr.get_adapters()
    except OSError:
        adapters = []
    ranks = {}
    for adapter in adapters:
        for each in adapter.ips:
            address = ip_address(each.ip if isinstance(each.ip, str) else each.ip[0])
            # A link-local IPv6 address needs the name of an interface on the friend's machine.
            needs_zone = address.version == 6 and address.is_link_local
            if address.version in versions and not (address.is_loopback or needs_zone):
                ranks[str(address)] = (
                    bool(_VIRTUAL.match(adapter.nice_name)),
                    address.is_link_local,
                    address.version,
                    not address.is_private,
                )
    return sorted(ranks, key=ranks.__getitem__) or ["127.0.0.1" if 4 in versions else "::1"]


def route_in(fields: dict[str, Any]) -> Route | None:
    """From a ticket or a guestbook."""
    try:
        route = convert(fields, Route)
        for proxy in route.proxies:
            ip_network(proxy)
        urlsplit(route.public_url)
    except ValueError:
        return None
    words = (
        f"{route.address}{route.serial}{route.modem}{route.dial}{route.public}{route.public_url}"
    )
    return route if 0 < route.port <= HIGHEST_PORT and words.isprintable() else None
