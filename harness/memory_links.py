"""Links that stay in memory, and can be cut at any byte."""

from collections import deque
from math import inf

from oneonta_tui.net.links.link import LinkError, Wait

CHUNK = 16_384


class MemoryLink:
    is_encrypted = True

    def __init__(self):
        self.other = None
        self.unread = bytearray()
        self.received = bytearray()  # All that has ever come.
        self.is_closed = False
        self.cut_after = inf  # The bytes that may still leave this end.
        self.cuts_silently = False  # Like a pulled plug: neither end is told.
        self.is_dead = False

    @property
    def backlog(self):
        return len(self.other.unread)

    def send(self, data):
        if self.is_closed or self.is_dead:
            return
        passed = data[: min(len(data), self.cut_after)]
        self.other.unread += passed
        self.other.received += passed
        self.cut_after -= len(passed)
        if passed != data:
            self.cut(self.cuts_silently)

    def cut(self, silently=False):
        for end in (self, self.other):
            end.is_dead, end.is_closed = silently, not silently

    def receive(self, now):
        data, self.unread = bytes(self.unread[:CHUNK]), self.unread[CHUNK:]
        if not data and (self.is_closed or (self.other.is_closed and not self.is_dead)):
            raise LinkError("The other end closed the connection.")
        return data

    def wait(self):
        return Wait(until=0.0 if self.unread else inf)

    def close(self):
        self.is_closed = True


class Exchange:
    """One host's listener, and the way to it. `links` has the guest's end of every link made."""

    status = "Listening"

    def __init__(self):
        self.links = []
        self.is_open = False
        self.barred = set()  # The callers who cannot get through.
        self._ringing = deque()

    @property
    def carried(self):
        return [len(end.received) for link in self.links for end in (link, link.other)]

    def open(self, route=None):
        self.is_open = True
        return self

    def call(self, caller):
        return Call(self, caller)

    def connect(self):
        near, far = MemoryLink(), MemoryLink()
        near.other, far.other = far, near
        self.links.append(near)
        self._ringing.append(far)
        return near

    def poll(self, now):
        return self._ringing.popleft() if self._ringing else None

    def wait(self):
        return Wait()

    def close(self):
        self.is_open = False
        while self._ringing:
            self._ringing.pop().close()


class Call:
    """Leaves the link that it makes in `caller.link`."""

    status = "Calling"

    def __init__(self, exchange, caller):
        self._exchange, self._caller = exchange, caller

    def poll(self, now):
        if not self._exchange.is_open or self._caller in self._exchange.barred:
            raise LinkError("No table is open there.")
        self._caller.link = self._exchange.connect()
        return self._caller.link

    def wait(self):
        return Wait()

    def close(self):
        pass
