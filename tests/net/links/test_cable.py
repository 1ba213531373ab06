import random
import select
import socket
import subprocess
import sys

import pytest

from oneonta_tui.net.links.link import LinkError, Route
from oneonta_tui.net.links.routes import open_call, open_listener
from tests.support.cables import Cable


@pytest.fixture
def cable():
    with Cable() as cable:
        yield cable


def host_on(loop, cable):
    return loop.add(open_listener(Route(serial=cable.ends[0])))


def guest_on(loop, cable):
    return loop.add(open_call(Route(serial=cable.ends[1])))


@pytest.mark.parametrize("order", [(host_on, guest_on), (guest_on, host_on)])
def test_either_end_may_start_first(loop, cable, order):
    first = order[0](loop, cable)
    loop.run(lambda: sum(cable.carried))
    assert first.source.status.startswith("Waiting for")
    second = order[1](loop, cable)
    loop.exchange(first, second)
    assert first.links_made == second.links_made == 1


def test_every_byte_survives_noise(loop):
    data = random.Random(1).randbytes(1500)
    with Cable(noise=0.001, seed=1) as cable:
        loop.exchange(host_on(loop, cable), guest_on(loop, cable), data, data[::-1])
        assert cable.faults


def test_a_guest_that_returns_gets_a_new_link(loop, cable):
    host, guest = host_on(loop, cable), guest_on(loop, cable)
    loop.exchange(host, guest)
    guest.link.send(b"last words\n" * 100)
    host.received = b""
    loop.remove(guest)
    loop.run(lambda: host.endings)
    assert host.received == b"last words\n" * 100
    loop.exchange(host, guest_on(loop, cable))
    assert (host.links_made, host.failures) == (2, [])


def test_a_link_outlives_its_call(loop, cable):
    host, guest = host_on(loop, cable), guest_on(loop, cable)
    loop.exchange(host, guest)
    guest.source.close()
    loop.exchange(host, guest)


def test_a_cut_cable_delays_and_loses_nothing(loop, cable):
    host, guest = host_on(loop, cable), guest_on(loop, cable)
    loop.run(lambda: host.link and guest.link)
    cable.cut()
    host.link.send(b"still there?\n")
    loop.run(lambda: loop.skipped > 2, hurry=True)
    assert (guest.received, host.link.backlog) == (b"", 13)
    cable.restore()
    loop.run(lambda: not host.link.backlog)
    assert guest.received == b"still there?\n"


@pytest.mark.needs("pty", "symlinks")
def test_unplugging_ends_the_link_and_the_door_keeps_trying(loop, tmp_path):
    device = tmp_path / "ttyUSB0"
    with Cable() as cable:
        device.symlink_to(cable.ends[0])
        host, guest = loop.add(open_listener(Route(serial=str(device)))), guest_on(loop, cable)
        loop.exchange(host, guest)
        device.unlink()
    loop.run(lambda: host.failures and guest.endings, hurry=True)
    assert "has stopped working" in host.endings[0]
    assert "does not exist" in host.failures[0]
    loop.remove(guest)
    with Cable() as cable:
        device.symlink_to(cable.ends[0])
        loop.skipped += 5
        loop.exchange(host, guest_on(loop, cable))


@pytest.mark.parametrize(("opener", "words"), [(open_listener, "hosting"), (open_call, "joining")])
def test_two_of_a_kind_are_told(loop, cable, opener, words):
    ends = [loop.add(opener(Route(serial=end))) for end in cable.ends]
    loop.run(lambda: any(end.failures for end in ends))
    assert f"{words} too" in (ends[0].failures + ends[1].failures)[0]


def test_a_url_reaches_a_serial_server(loop):
    with socket.create_server(("127.0.0.1", 0)) as server:
        route = Route(serial=f"socket://127.0.0.1:{server.getsockname()[1]}")
        host, guest = loop.add(open_listener(route)), loop.add(open_call(route))
        with server.accept()[0] as one, server.accept()[0] as other:

            def relay():
                for source in select.select([one, other], [], [], 0)[0]:
                    (other if source is one else one).sendall(source.recv(4096))

            loop.run(lambda: relay() or (host.link and guest.link))
            guest.link.send(b"hello\n")
            loop.run(lambda: relay() or host.received)
    assert host.received == b"hello\n"


def test_a_port_with_no_descriptor_is_polled_and_its_own_echo_ignored(loop):
    guest = loop.add(open_call(Route(serial="loop://")))
    loop.run(lambda: guest.source.status.startswith("Waiting for the host"))
    wait = guest.source.wait()
    assert not wait.readers and wait.until < float("inf")
    guest.step(wait.until)
    assert (guest.link, guest.failures) == (None, [])


def test_a_bad_url_fails_the_attempt(loop):
    guest = loop.add(open_call(Route(serial="pigeon://\x1b")))
    loop.run(lambda: guest.failures)
    assert "cannot be opened" in guest.failures[0] and guest.failures[0].isprintable()


@pytest.mark.needs("pty")
def test_what_cannot_be_opened_is_explained(loop, cable, tmp_path):
    host_on(loop, cable)
    (tmp_path / "file").touch()
    for route, words in [
        (Route(serial=str(tmp_path / "none")), "does not exist"),
        (Route(serial=str(tmp_path / "file")), "not a serial port"),
        (Route(serial=str(tmp_path)), "not a serial port"),
        (Route(serial=cable.ends[0]), "is in use"),
        (Route(serial=cable.ends[1], baud=-1), "not a baud rate"),
        (Route(serial=cable.ends[1], dial="1"), "Only a modem"),
        (Route(serial=cable.ends[1], modem=cable.ends[1]), "only one of"),
    ]:
        with pytest.raises(LinkError, match=words):
            open_listener(route)


def test_the_libraries_are_imported_only_on_use():
    code = (
        "import sys, oneonta_tui.net.links.routes, oneonta_tui.net.discovery;"
        "print({'serial', 'zeroconf', 'ifaddr'} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
