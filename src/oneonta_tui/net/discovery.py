"""Finding tables on the LAN by multicast DNS. All of the work is done on threads of its own.

Each IP version has a zeroconf to itself. Given both, it listens on one IPv6 socket, and on macOS
that hears no IPv4.
"""

import asyncio
import logging
import socket
from collections.abc import Callable, Coroutine, Iterable
from contextlib import suppress
from functools import partial
from importlib import import_module
from ipaddress import IPv4Interface, IPv6Interface, ip_address, ip_interface
from secrets import token_hex
from threading import Event, Lock, Thread
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from oneonta_tui.net.links.addresses import ip_version
from oneonta_tui.net.links.link import Route
from oneonta_tui.text import clean_name

if TYPE_CHECKING:
    from zeroconf import ServiceInfo, ServiceStateChange, Zeroconf

SERVICE = "_oneonta._tcp.local."
GROUP = "224.0.0.251"
MOST_TABLES = 50
LIFETIME = 10  # Seconds for which a table stays listed after its host has been killed.
ASK_FOR_MS = 3000
LOOK_EVERY = 0.1
LONGEST_GOODBYE = 2.0
NO_MULTICAST = (
    "Tables cannot be looked for here, because multicast does not work. "
    "Type the address on the host's screen."
)

_importing = Lock()  # Importing zeroconf from two threads at once sometimes fails.


class Listing(Struct, frozen=True):
    name: str
    game: str
    route: Route


class _Worker:
    """Runs a coroutine on a thread, until it is closed or fails."""

    def __init__(self, work: Callable[["_Worker"], Coroutine[Any, Any, None]]) -> None:
        self.has_failed = False
        self._closed = Event()
        self._thread = Thread(target=self._run, args=(partial(work, self),), daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closed.set()
        # Returns at once, yet keeps a program that is ending alive for the goodbye.
        Thread(target=self._thread.join, args=(LONGEST_GOODBYE,), daemon=False).start()

    async def until_closed(self) -> None:
        while not self._closed.is_set():
            await asyncio.sleep(LOOK_EVERY)

    def _run(self, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        for name in ("zeroconf", "asyncio"):  # With no handler, logging writes over the cards.
            logging.getLogger(name).handlers = [logging.NullHandler()]
            logging.getLogger(name).propagate = False
        try:
            with _importing:
                import_module("zeroconf.asyncio")
            asyncio.run(work())
        except Exception:
            self.has_failed = True


class Advertisement:
    def __init__(self, name: str, game: str, addresses: Iterable[str], port: int) -> None:
        self._details = {"name": clean_name(name), "game": clean_name(game)}
        self._addresses = [address.partition("%")[0] for address in addresses]
        self._port = port
        self._label = f"oneonta-{token_hex(6)}"
        versions = {*map(ip_version, self._addresses)}
        self._workers = [_Worker(partial(self._advertise, version)) for version in versions]

    def close(self) -> None:
        for worker in self._workers:
            worker.close()

    async def _advertise(self, version: int, worker: _Worker) -> None:
        from zeroconf import ServiceInfo
        from zeroconf.asyncio import AsyncZeroconf

        info = ServiceInfo(
            SERVICE,
            f"{self._label}.{SERVICE}",
            self._port,
            properties=self._details,
            server=f"{self._label}.local.",
            host_ttl=LIFETIME,
            parsed_addresses=self._addresses,
        )
        own = [address for address in self._addresses if ip_version(address) == version]
        async with AsyncZeroconf(zc=_confined_to(own)) as responder:
            # The label is random, so there is no need to spend a second on probing for a clash.
            await responder.async_register_service(info, cooperating_responders=True)
            await worker.until_closed()


class Browser:
    def __init__(self) -> None:
        self._ipv4, self._ipv6 = _Search(4), _Search(6)

    @property
    def trouble(self) -> str:
        return NO_MULTICAST if self._ipv4.is_deaf and self._ipv6.is_deaf else ""

    def tables(self) -> list[Listing]:
        # A host that has restarted is there twice for a while.
        tables = {*(self._ipv6.found | self._ipv4.found).values()}
        return sorted(tables, key=lambda t: (t.name.casefold(), t.route.address, t.route.port))

    def close(self) -> None:
        self._ipv4.close()
        self._ipv6.close()


class _Search:
    """Over one version of IP."""

    def __init__(self, version: int) -> None:
        self.found: dict[str, Listing] = {}
        self._followers: dict[str, asyncio.Task[None]] = {}
        self._has_multicast = True
        self._worker = _Worker(partial(self._browse, version))

    @property
    def is_deaf(self) -> bool:
        return self._worker.has_failed or not self._has_multicast

    def close(self) -> None:
        self._worker.close()

    async def _browse(self, version: int, worker: _Worker) -> None:
        from zeroconf.asyncio import AsyncServiceBrowser, AsyncZeroconf

        own = [each.ip for each in _interfaces()]
        outward = [each for each in own if not (each.is_loopback or each.is_link_local)]
        self._has_multicast = any(
            _carries_multicast(str(each)) for each in outward or own if each.version == version
        )
        if not (addresses := [str(each) for each in own if each.version == version]):
            return
        async with (
            AsyncZeroconf(addresses) as listener,
            AsyncServiceBrowser(listener.zeroconf, SERVICE, [self._notice]),
        ):
            await worker.until_closed()

    def _notice(
        self, zeroconf: "Zeroconf", service_type: str, name: str, state_change: "ServiceStateChange"
    ) -> None:
        if state_change is state_change.Removed:
            self.found.pop(name, None)
            if follower := self._followers.pop(name, None):
                follower.cancel()
        elif name not in self._followers and len(self._followers) < MOST_TABLES:
            self._followers[name] = asyncio.create_task(self._follow(zeroconf, name))
            self._followers[name].add_done_callback(lambda _: self._followers.pop(name, None))

    async def _follow(self, zeroconf: "Zeroconf", name: str) -> None:
        """Keep one table's entry fresh. A request asks the network only once the cache is stale."""
        from zeroconf import ServiceInfo

        misses = 0
        while misses < 10:
            info = ServiceInfo(SERVICE, name)
            if await info.async_request(zeroconf, ASK_FOR_MS) and (table := _table(info)):
                self.found[name], misses = table, 0
            else:
                self.found.pop(name, None)
                misses += 1
            await asyncio.sleep(1 + misses)


def _table(info: "ServiceInfo") -> Listing | None:
    name, game = (
        clean_name((info.properties.get(key) or b"").decode(errors="replace"))
        for key in (b"name", b"game")
    )
    own = _interfaces()

    def rank(text: str) -> tuple[bool, bool, int, str]:
        address = ip_address(text)
        # Two machines can share an address, such as that of Docker's bridge.
        is_ours = any(address == each.ip for each in own)
        return is_ours, not any(address in each.network for each in own), address.version, text

    address = min(info.parsed_scoped_addresses(), key=rank, default="")
    return (
        Listing(name, game, Route(address, info.port)) if name and address and info.port else None
    )


def _interfaces() -> list[IPv4Interface | IPv6Interface]:
    import ifaddr

    return [
        ip_interface((each.ip if isinstance(each.ip, str) else each.ip[0], each.network_prefix))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
    ]


def _confined_to(addresses: list[str]) -> "Zeroconf":
    """zeroconf multicasts only where it is told, but would answer a direct question from anyone."""
    from zeroconf import Zeroconf

    networks = [each.network for each in _interfaces() if str(each.ip) in addresses]

    class Confined(Zeroconf):
        def async_send(self, out: Any, addr: str | None = None, *args: Any, **kwargs: Any) -> None:
            asker = addr and ip_address(addr.removeprefix("::ffff:"))
            if not asker or any(asker in network for network in networks):
                super().async_send(out, addr, *args, **kwargs)

    return Confined(addresses)


def _carries_multicast(address: str) -> bool:
    """Whether a packet comes back from this interface. With no hops to live, it goes no further."""
    if ":" in address:
        return address != "::1"  # Taken on trust: IPv6 does not work without multicast.
    interface = socket.inet_aton(address)
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.settimeout(0.3)
        probe.bind(("", 0))  # Windows refuses to bind to the group.
        membership = socket.inet_aton(GROUP) + interface
        probe.setsockopt(socket.IPPROTO_IP, socket.IP_ADD_MEMBERSHIP, membership)
        probe.setsockopt(socket.IPPROTO_IP, socket.IP_MULTICAST_IF, interface)
        probe.setsockopt(socket.IPPROTO_IP, socket.IP_MULTICAST_TTL, 0)
        probe.sendto(b"?", (GROUP, probe.getsockname()[1]))
        return bool(probe.recv(1))
    return False
