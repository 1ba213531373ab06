import socket
from contextlib import closing
from select import select

import pytest

from oneonta_tui.net.admission import Admission
from oneonta_tui.net.links.addresses import crowded_out, household
from oneonta_tui.net.links.door import SSH, Door
from oneonta_tui.net.links.link import LinkError, Route
from oneonta_tui.net.links.memory import MemoryCall, MemoryLink
from oneonta_tui.net.links.tcp_listener import TcpListener


@pytest.fixture
def door():
    with closing(Door(listener := TcpListener(Route("127.0.0.1", 0)))) as door:
        door.place = ("127.0.0.1", listener.port)
        yield door


def turn(door, now=0):
    select(door.wait().readers, [], [], 5)
    return door.poll(now)


@pytest.mark.parametrize(
    ("start", "way"), [(b"SSH-2.0-x\r\n", SSH), (b"S", SSH), (b"GET /", b"GET "), (b"{", None)]
)
def test_the_first_bytes_choose_the_way_and_stay_unread(door, start, way):
    taken = {}
    for opening in (SSH, b"GET "):
        door.ways[opening] = lambda caller, _, opening=opening: taken.update({opening: caller})
    with socket.create_connection(door.place) as caller:
        assert turn(door) is None
        caller.sendall(start)
        with closing(turn(door) or taken[way]) as inside:
            assert [*taken] == ([way] if way else [])
            assert (inside.recv(99) if way else inside.receive(0)) == start


def test_a_silent_caller_is_dropped(door):
    door.ways[SSH] = None
    with socket.create_connection(door.place, 5) as caller:
        turn(door)
        assert door.poll(door.wait().until) is None
        assert caller.recv(1) == b""


def test_a_link_in_memory_rings_and_keeps_its_last_words():
    link, rung = MemoryLink(""), []
    with link.wait().bells[0].heard_by(lambda: rung.append(True)):
        link.other.send(b"bye")
        assert rung and link.other.backlog == 3
    link.other.close()
    assert link.receive(0) == b"bye"
    with pytest.raises(LinkError):
        link.receive(0)


def test_a_guesser_slows_only_their_own_address(door):
    admitted = []
    admission = Admission(
        door, "GOOD", lambda _: False, lambda _, hello: admitted.append(hello.name)
    )

    def knock(name, peer, code):
        hello = f'{{"t":"hello","v":1,"name":"{name}","code":"{code}"}}\n'
        MemoryCall(door.let_in, peer).poll(0).send(hello.encode())
        admission.service(0)

    knock("guesser", "fd00::1", "BAD")
    knock("neighbour", "fd00::2", "GOOD")
    knock("friend", "fd00:0:0:1::1", "GOOD")
    assert admitted == ["friend"]
    admission.service(1)
    assert admitted == ["friend", "neighbour"]


def test_the_busiest_address_makes_room():
    assert household("::ffff:192.0.2.1") == "192.0.2.1" != household("192.0.2.2")
    assert crowded_out({"friend": "192.0.2.1", "first": "fd00::1", "second": "fd00::2"}) == "first"
