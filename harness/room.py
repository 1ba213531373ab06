"""Several copies of the program, each with a home of its own, on one clock and in-memory links."""

import os
import re
from contextlib import ExitStack
from unittest.mock import patch

from harness.club import CODE
from harness.desk import BREATH, Desk
from harness.memory_links import Exchange
from oneonta_tui.ui.table_screen.screen import TableScreen


class Person(Desk):
    def __init__(self, room, name, *args):
        self.room, self.name, self.link = room, name, None
        self._take_turn()
        super().__init__("--no-intro", *args)

    @property
    def table(self):
        first = self.app.screens[0]
        return first if isinstance(first, TableScreen) else None

    @property
    def view(self):
        return self.table.playback.view

    @property
    def text(self):
        self._take_turn()
        self._draw()
        return super().text

    @property
    def words(self):
        """The screen as one line, so that a sentence may be found across a line break."""
        return " ".join(re.sub(r"[^ -~]", " ", self.text).split())

    def find(self, text):
        return super().find(text) if text in self.text else None

    def send(self, *events):
        self._take_turn()
        self._draw()
        super().send(*events)
        self.room.settle()

    def press(self, *keys):
        """With others present, a letter needs its Enter, and a digit is quicker for one."""
        for key in keys:
            was_typing = self.app.party and self.app.party.draft is not None
            super().press(key)
            if (not was_typing and self.app.party and self.app.party.draft) or (
                (digits := getattr(self.table, "_digits", None)) and digits.wait is not None
            ):
                self.send("enter")

    def type(self, text):
        self.send(*text)

    def choose(self, *entries):
        for entry in entries:
            self.click(entry)

    def answer(self):
        """Give the first answer on offer, or the second where that ends the bidding."""
        prompt = self.table and self.table.prompt
        if not prompt or self.view.winners:
            return False
        keys = [choice.key for choice in prompt.question.choices]
        self.press(keys[1 if "pass" in self.view.legal and not prompt.can_go_back else 0])
        return True

    def serve(self, seconds):
        self._take_turn()
        if self.app.party:
            self.app.party.service(self.room.now)
        self._advance(seconds)

    def _breathe(self):
        self.room.wait(BREATH)
        self._take_turn()
        self._draw()

    def _take_turn(self):
        os.environ["ONEONTA_HOME"] = str(self.room.folder / self.name)
        self.room.active = self


class Room(ExitStack):
    """No socket is opened here, whatever the flags say."""

    def __init__(self, folder, seed=1997):
        super().__init__()
        self.folder, self.now, self.people, self.active = folder, 0.0, [], None
        self.exchange = Exchange()
        for patcher in (
            patch.dict(os.environ),
            patch("oneonta_tui.net.room._new_seed", iter(range(seed, seed + 99)).__next__),
            patch("oneonta_tui.net.host.open_listener", self.exchange.open),
            patch(
                "oneonta_tui.net.visit.open_call",
                lambda route, trust: self.exchange.call(self.active),
            ),
        ):
            self.enter_context(patcher)
        self.callback(lambda: [self.kill(person) for person in [*self.people]])

    def run(self, name, *args):
        self.people.append(Person(self, name, *args))
        self.settle()
        return self.people[-1]

    def host(self, *args, name="Ann", code=CODE):
        flags = ("--bind", "127.0.0.1", "--code", code, "--name", name, "--delay", 0)
        return self.run(name, "host", *flags, *args)

    def join(self, name, *args, code=CODE):
        flags = ("--name", name, "--delay", 0, *(("--code", code) if code else ()))
        return self.run(name, "join", "127.0.0.1", *flags, *args)

    def table(self, *args, guests=("Bob",)):
        """The host and the guests, once the game has begun."""
        host = self.host(*args, "--start-at", len(guests) + 1)
        return host, *(self.join(name) for name in guests)

    def kill(self, person):
        """As the system would: nothing is said, and only its links and locks are let go."""
        self.people.remove(person)
        person._take_turn()
        with patch("oneonta_tui.net.connection.Connection.send"):
            person.app.quit()

    def settle(self):
        """Until a round in which nothing is sent and nobody changes screen."""
        state = None
        for _ in range(1000):
            for person in self.people:
                person.serve(0)
            before, state = state, (self.exchange.carried, [p.app.screens[:1] for p in self.people])
            if state == before:
                return

    def wait(self, seconds, step=0.25):
        for _ in range(round(seconds / step)):
            self.now += step
            for person in self.people:
                person.serve(step)
            self.settle()

    def play_until(self, is_done):
        for _ in range(2000):
            if is_done():
                return
            if not any(person.answer() for person in self.people):
                self.wait(0.5)
        raise AssertionError("The game has stuck:\n" + "\n".join(p.text for p in self.people))

    def finish(self):
        self.play_until(lambda: all(p.table and p.view.winners for p in self.people))
        self.wait(0.5)
