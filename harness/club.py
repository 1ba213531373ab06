"""A host and guests with no screens, on a clock of their own. People choose at random."""

import json
import random
from collections import deque

from harness.memory_links import Exchange
from oneonta_tui.bots.characters import at_level
from oneonta_tui.cards.game import view_for
from oneonta_tui.net.guest import Guest
from oneonta_tui.net.member import Member
from oneonta_tui.net.messages import VERSION, Hello
from oneonta_tui.net.room import Room
from oneonta_tui.net.room_server import RoomServer
from oneonta_tui.play.players import Player
from oneonta_tui.registry import GAMES

CODE = "ACE47"
THROW_INS = {"ace_no_face": "any_aces", "farmers_hand": True}


def messages_in(data):
    return [json.loads(line) for line in bytes(data).splitlines()]


class Chooser:
    """Answers whatever its seat was last asked."""

    def __init__(self, luck):
        self.luck = luck
        self.latest = self._answered = None

    def look(self, seat):
        while seat and seat.updates:
            self.latest = seat.updates.popleft()
        return self.latest

    def act(self, seat):
        """Returns whether there was anything to do."""
        update = self.look(seat)
        if update is self._answered:
            return False
        view = update.view
        if view.legal:
            is_shy = "pass" in view.legal and self.luck.random() < 0.6
            seat.submit("pass" if is_shy else self.luck.choice(view.legal), update.serial)
        elif view.scored is not None and not view.winners:
            seat.ask_for_deal()
        else:
            return False
        self._answered = update
        return True


class Friend(Guest):
    def __init__(self, exchange, hello, luck):
        super().__init__(lambda: exchange.call(self), hello)
        self.chooser = Chooser(luck)
        self.link = None

    @property
    def view(self):
        return self.chooser.look(self.seat).view


class Stranger:
    """A bare link to the table."""

    def __init__(self, link):
        self.link = link

    @property
    def heard(self):
        return messages_in(self.link.received)

    @property
    def is_dropped(self):
        return self.link.other.is_closed

    def say(self, **message):
        self.link.send(json.dumps(message).encode() + b"\n")


class Club:
    def __init__(self, game="euchre", guests=1, seed=0, exchange=None, is_hosted=True, **rules):
        self.now = 0.0
        self.seed = seed
        self.luck = random.Random(seed)
        self.exchange = exchange or Exchange()
        game = GAMES[game]
        rules = game.fit_rules(rules)
        beginners = [each.name for each in at_level("beginner")]
        self.ann = Member(Player("Ann"))
        self.heard_by_ann = []
        self.ann.hear = self.heard_by_ann.append
        listener = self.exchange.open()
        places = [self.ann, *beginners] if is_hosted else beginners
        self.room = Room(game, rules, places, lambda thinking: deque(thinking, 0))
        self.server = RoomServer(self.room, listener, CODE)
        self.chooser = Chooser(self.luck)
        self.seat = None
        self.guests = []
        for number in range(guests):
            self.join(f"Guest{number}")

    @property
    def state(self):
        return self.room.session.log.state

    def join(self, name, code=CODE, version=VERSION, token="", watch=False):
        hello = Hello(version, name, code=code, token=token, watch=watch)
        self.guests.append(Friend(self.exchange, hello, self.luck))
        self.settle()
        return self.guests[-1]

    def stranger(self, **hello):
        stranger = Stranger(self.exchange.connect())
        if hello:
            stranger.say(**{"t": "hello", "v": VERSION, "code": CODE, **hello})
        self.settle()
        return stranger

    def start(self, log=None):
        session = self.room.start(log, self.seed)
        self.seat = self.ann.seat
        session.go_on()
        self.settle()
        return self

    def settle(self):
        for _ in range(2):
            for party in (*self.guests, self.server):
                party.service(self.now)
        for guest in self.guests:
            guest.service(self.now)
        return self

    def wait(self, seconds, step=0.5):
        end = self.now + seconds
        while self.now < end:
            self.now = min(self.now + step, end)
            self.settle()

    def step(self):
        """One person's answer, or else a second."""
        people = [(self.chooser, self.seat), *((g.chooser, g.seat) for g in self.guests)]
        if not any(chooser.act(seat) for chooser, seat in people if seat):
            self.now += 1
        self.settle()

    def play_until(self, is_done):
        for _ in range(20_000):
            if is_done():
                return self
            self.step()
        raise AssertionError("The game has stuck.")

    def finish(self):
        self.play_until(lambda: self.state.winners and all(g.view.winners for g in self.guests))
        for guest in self.guests:
            assert guest.view == view_for(self.state, guest.own_seat)
        return self
