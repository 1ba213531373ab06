import asyncio
import errno
import socket
import threading

import ifaddr
import pytest

from oneonta_tui.net.links.addresses import format_address, own_addresses, parse_address
from oneonta_tui.net.links.link import LinkError, Route
from oneonta_tui.net.links.routes import open_call, open_listener
from tests.support.namespaces import LAN_ADDRESSES, Namespace, lan

PRELUDE = """
        from oneonta_tui.net.links.addresses import *
        from oneonta_tui.net.links.link import *
        from oneonta_tui.net.links.routes import *
        from tests.net.links.driving import Loop
        loop = Loop()
"""


def pair(loop):
    host = loop.add(open_listener(Route("127.0.0.1", 0)))
    guest = loop.add(open_call(Route("127.0.0.1", host.source.port)))
    loop.exchange(host, guest)
    return host, guest


@pytest.mark.parametrize(
    ("text", "route"),
    [
        ("den.local", Route("den.local")),
        ("10.0.0.1:5", Route("10.0.0.1", 5)),
        ("fd00::2", Route("fd00::2")),
        ("[fe80::1%eth0]:65535", Route("fe80::1%eth0", 65535)),
    ],
)
def test_addresses_are_read_and_written(text, route):
    assert parse_address(f" {text} ") == route
    assert format_address(route.address, route.port) == text


@pytest.mark.parametrize(
    "text",
    ["", ":5", "a:", "a:0", "a:65536", "a:²", "a b", "a:b:c", "[a]:5", "[::1]5", "::1%\x1b", "-x"],
)
def test_a_bad_address_is_refused(text):
    with pytest.raises(LinkError, match=r"is not an? (address|port)") as caught:
        parse_address(text)
    assert str(caught.value).isprintable()


def test_a_slow_reader_shows_as_backlog_and_loses_nothing(loop):
    host, guest = pair(loop)
    assert (host.source.addresses, host.link.peer) == (["127.0.0.1"], "127.0.0.1")
    data, guest.received = bytes(range(256)) * 8000, b""
    host.link.send(data)
    assert host.link.backlog
    loop.run(lambda: len(guest.received) == len(data))
    assert (guest.received, host.link.backlog) == (data, 0)


def test_last_words_arrive_and_the_port_reopens_at_once(loop):
    host, guest = pair(loop)
    guest.link.send(b"unread\n")
    host.link.send(b"goodbye\n")
    loop.remove(host)
    loop.run(lambda: guest.endings)
    assert guest.received.endswith(b"goodbye\n")
    open_listener(Route("127.0.0.1", host.source.port)).close()


def test_a_port_in_use_is_explained(loop):
    host, _ = pair(loop)
    with pytest.raises(LinkError, match=r"is in use.*--port"):
        open_listener(Route("127.0.0.1", host.source.port))


def test_a_look_up_leaves_the_loop_free_and_each_address_is_tried(loop, monkeypatch):
    host = loop.add(open_listener(Route("127.0.0.1", 0)))
    asked, answered = threading.Event(), threading.Event()
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        places = [deaf.getsockname(), ("127.0.0.1", host.source.port)]
        deaf.close()  # On macOS a port that is only bound keeps a caller waiting.
        found = [(socket.AF_INET, socket.SOCK_STREAM, 0, "", place) for place in places]
        monkeypatch.setattr(
            socket, "getaddrinfo", lambda *_, **__: asked.set() or (answered.wait(30) and found)
        )
        guest = loop.add(open_call(Route("den.invalid")))
        loop.run(asked.is_set)
        assert not (guest.link or guest.failures)
        assert guest.source.status == "Calling den.invalid"
        answered.set()
        loop.exchange(host, guest)


def test_a_door_rests_while_there_are_no_descriptors(loop, monkeypatch):
    def full(_):
        raise OSError(errno.EMFILE, "")

    host = loop.add(open_listener(Route("127.0.0.1", 0)))
    with socket.create_connection(("127.0.0.1", host.source.port)):
        with monkeypatch.context() as patch:
            patch.setattr(socket.socket, "accept", full)
            host.step(1)
            host.step(2)
        wait = host.source.wait()
        assert len(host.failures) == 1 and not wait.readers and wait.until > 2
        host.step(wait.until)
        assert host.link


def test_one_door_serves_both_families_and_knows_its_addresses():
    with lan() as (machine, _):
        machine.ip("address add fd77::1/64 dev eth0 nodad")
        said = machine.python(f"""{PRELUDE}
        host = loop.add(open_listener(Route(port=0)))
        print(*host.source.addresses)
        for count, address in enumerate(["127.0.0.1", "::1", *host.source.addresses], 1):
            guest = loop.add(open_call(Route(address, host.source.port)))
            loop.run(lambda: host.links_made == count)
            loop.exchange(host, guest)
            assert host.link.peer == address
        """)
    assert said.split() == [LAN_ADDRESSES[0], "fd77::1"]


def test_each_failure_has_its_own_message():
    with lan() as (machine, _):
        machine.ip("neighbour add 10.77.0.9 lladdr 02:00:00:00:00:09 dev eth0")
        said = machine.python(f"""{PRELUDE}
        import socket, sys
        sys.modules["oneonta_tui.net.links.tcp_call"].CONNECT_TIMEOUT = 0.3
        def unknown(*_, **__):
            raise socket.gaierror
        for address in ["10.77.0.9", "den"]:
            try:
                open_listener(Route(address))
            except LinkError as error:
                print(error)
        for address in ["127.0.0.1", "10.78.0.1", "10.77.0.9", "den.invalid"]:
            if address == "den.invalid":
                socket.getaddrinfo = unknown
            guest = loop.add(open_call(Route(address)))
            loop.run(lambda: guest.failures, hurry=True)
            print(*guest.failures)
        """)
    causes = ["such as 10.77.0.1", "not an IP address of this machine", "No table is open"]
    causes += ["unreachable", "timed out", "No machine called 'den.invalid'"]
    for line, cause in zip(said.splitlines(), causes, strict=True):
        assert cause in line


def test_a_machine_with_no_network_offers_loopback():
    with Namespace() as machine:
        assert machine.python(f"{PRELUDE}        print(*open_listener(Route()).addresses)") == (
            "127.0.0.1\n"
        )


def test_a_pending_connection_is_no_link_though_windows_names_its_peer(loop, monkeypatch):
    def pending(*_):
        raise BlockingIOError

    monkeypatch.setattr("oneonta_tui.net.links.tcp_call.CONNECT_TIMEOUT", 0.1)
    monkeypatch.setattr(loop.asyncio, "_add_writer", lambda *_: None)  # No answer ever comes.
    monkeypatch.setattr(socket.socket, "connect", pending)
    monkeypatch.setattr(socket.socket, "connect_ex", lambda *_: errno.EWOULDBLOCK)
    monkeypatch.setattr(socket.socket, "getpeername", lambda _: ("127.0.0.1", 9))
    guest = loop.add(open_call(Route("127.0.0.1", 9)))
    loop.run(lambda: guest.link or guest.failures)
    assert not guest.link and "timed out" in guest.failures[0]


def test_a_call_that_is_dropped_as_it_gets_through_hangs_up(loop):
    with socket.create_server(("127.0.0.1", 0)) as server:
        call = open_call(Route(*server.getsockname()))

        async def drop():
            assert call.poll(0) is None
            await asyncio.wait(asyncio.all_tasks() - {asyncio.current_task()})
            call.close()

        loop.asyncio.run_until_complete(drop())
        with server.accept()[0] as connection:
            connection.settimeout(30)
            assert connection.recv(1) == b""


def test_a_port_that_windows_has_reserved_is_explained(monkeypatch):
    def reserved(*_):
        raise OSError(errno.EACCES, "")

    monkeypatch.setattr(socket.socket, "bind", reserved)
    with pytest.raises(LinkError, match="keeps port 19970 for itself"):
        open_listener(Route("127.0.0.1"))


def test_the_virtual_adapters_of_windows_come_last(monkeypatch):
    adapters = [
        ifaddr.Adapter("{4D36E972}", name, [ifaddr.IP(address, 24, name)])
        for name, address in [
            ("Hyper-V Virtual Ethernet Adapter", "172.20.0.1"),
            ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
            ("Intel(R) Wi-Fi 6 AX201", "192.168.1.20"),
        ]
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert own_addresses((4,))[0] == "192.168.1.20"
