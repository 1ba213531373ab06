"""Stand-ins for doors, calls and discovery, so that random keys can go anywhere in the menus.

Nothing leaves the process. A friend knocks at most doors, and a host answers most calls.
"""

import socket
from contextlib import ExitStack, contextmanager
from functools import partial
from types import SimpleNamespace
from unittest.mock import patch

from oneonta_tui.net.discovery import Listing
from oneonta_tui.net.guest import Guest
from oneonta_tui.net.links.link import LinkError, Route, Wait
from oneonta_tui.net.member import Member
from oneonta_tui.net.messages import VERSION, Hello
from oneonta_tui.net.room import Room
from oneonta_tui.net.room_server import RoomServer
from oneonta_tui.play.players import Player
from oneonta_tui.registry import MODES

CODE = "SOAK"
_FORBIDDEN = (
    *(f"socket.socket.{method}" for method in ("bind", "connect", "connect_ex", "sendto")),
    "socket.getaddrinfo",
    "serial.serial_for_url",
)


class Pipe:
    """One end of a link. `attend` lets whoever is at the other end take a turn."""

    backlog = 0

    def __init__(self, other=None, attend=lambda now: None):
        self.other, self.attend = other or Pipe(self), attend
        self.arrived, self.is_closed = b"", False

    def send(self, data):
        self.other.arrived += data

    def receive(self, now):
        self.attend(now)
        if self.other.is_closed and not self.arrived:
            raise LinkError("The other end has hung up.")
        data, self.arrived = self.arrived, b""
        return data

    def wait(self):
        return Wait()

    def close(self):
        self.is_closed = True


class OneLink:
    """A listener or a call that makes this link and no other."""

    status = "Waiting"
    port, addresses = 19970, ("192.0.2.1",)

    def __init__(self, link):
        self._link = link

    def poll(self, now):
        link, self._link = self._link, None
        return link

    def wait(self):
        return Wait()

    def close(self):
        pass


class Friend:
    """Plays at random and chats. Now and then its link drops."""

    def __init__(self, luck, link):
        self._luck, self._link, self._latest = luck, link, None

    def take_turn(self, party, seat):
        luck = self._luck
        while seat and seat.updates:
            self._latest = seat.updates.popleft()
        if seat and (update := self._latest):
            self._latest = None
            if update.view.legal:
                seat.submit(luck.choice(update.view.legal), update.serial)
            elif update.view.scored is not None and not update.view.winners:
                seat.ask_for_deal()
        if luck.random() < 0.02:
            party.say("Well played 漢 " * luck.randrange(1, 9))
        if luck.random() < 0.002:
            self._link.close()


def _listener(luck):
    link = Pipe()
    guest = Guest(
        lambda: OneLink(far.pop() if far else None), Hello(VERSION, "Bo", "cat", CODE, "")
    )
    far, friend = [link.other], Friend(luck, link.other)
    guest.service(0)

    def attend(now):
        guest.service(now)
        friend.take_turn(guest, guest.seat)

    link.attend = attend
    return OneLink(link if luck.random() < 0.8 else None)


def _call(luck):
    link, mode = Pipe(), MODES[luck.choice(["versus", "euchre"])]
    me = Member(Player("Ann", None, "cap"))
    me.hear = [].append
    room = Room(mode.game, mode.rules({}), [me], _think_now)
    server, friend = RoomServer(room, OneLink(link.other), ""), Friend(luck, link.other)
    host = SimpleNamespace(say=partial(room.chat, me), set_demo=partial(setattr, me, "in_demo"))

    def attend(now):
        server.service(now)
        if len(room.members) > 1 and not me.seat and luck.random() < 0.1:
            room.start(seed=luck.getrandbits(32)).go_on()
        friend.take_turn(host, me.seat)

    link.attend = attend
    return OneLink(link)


def _think_now(task):
    for _ in task:
        pass


class _Search:
    trouble = ""

    def __init__(self, *_advertised):
        pass

    def tables(self):
        return [Listing("Ann", "euchre", Route("192.0.2.2"))]

    def close(self):
        pass


@contextmanager
def no_network(luck):
    def opening(make):
        def open_source(route, trust=None):
            if luck.random() < 0.1:
                raise LinkError("The line is dead.")
            return make(luck)

        return open_source

    def refuse(*args, **_more):
        raise AssertionError(f"A real connection was about to be made: {args}")

    def pair(make=socket.socketpair):
        """asyncio needs one, and on Windows it is a connection to this process."""
        real = {name: getattr(socket.SocketType, name) for name in ("bind", "connect")}
        with patch.multiple(socket.socket, **real):
            return make()

    stand_ins = {
        "socket.socketpair": pair,
        "oneonta_tui.frontends.plain.console.socketpair": pair,
        **dict.fromkeys(_FORBIDDEN, refuse),
        "oneonta_tui.net.host.open_listener": opening(_listener),
        "oneonta_tui.net.host.Advertisement": _Search,
        "oneonta_tui.net.room._new_seed": lambda: luck.getrandbits(128),
        "oneonta_tui.net.visit.open_call": opening(_call),
        "oneonta_tui.ui.friends.browsing.Browser": _Search,
        "oneonta_tui.frontends.plain.friends.Browser": _Search,
        "oneonta_tui.net.host.new_code": lambda: CODE,
    }
    with ExitStack() as patches:
        for name, stand_in in stand_ins.items():
            patches.enter_context(patch(name, stand_in))
        yield
