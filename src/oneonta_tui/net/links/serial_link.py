"""A reliable stream over a noisy line: numbered frames, sent again from the first one lost."""

from collections import deque
from collections.abc import Callable
from math import inf
from typing import Protocol

from oneonta_tui.net.links import frames
from oneonta_tui.net.links.frames import LARGEST_PAYLOAD
from oneonta_tui.net.links.link import LinkError, Wait, soonest

DATA, LINE, ACKNOWLEDGE, AGAIN, BYE = b"D", b"L", b"K", b"N", b"B"
KINDS = (DATA, LINE, ACKNOWLEDGE, AGAIN, BYE)

NUMBERS = 32
WINDOW = 4  # Frames that may be unacknowledged.
PARTING_WINDOW = NUMBERS // 2
FULL_FRAME = LARGEST_PAYLOAD + 10
ACKNOWLEDGE_DELAY = 0.05  # A reply within this time carries the acknowledgement for nothing.
PATIENCE = 20.0  # A link ends after this long without progress, and at least FEWEST_TRIES.
FEWEST_TRIES = 6


class Carrier(Protocol):
    """The line under a link."""

    def write(self, data: bytes) -> None: ...

    def pump(self, now: float) -> None:
        """Read the line, and call the link's `hear` or `end`."""

    def wait(self) -> Wait: ...

    def round_trip(self, size: int) -> float:
        """The seconds within which this many bytes should have crossed and been answered."""


class SerialLink:
    def __init__(self, carrier: Carrier, session: bytes) -> None:
        self.session = session
        self.ending = ""  # Why it is over, once it is.
        self.closed = False
        self.on_close: Callable[[], None] | None = None
        self._carrier = carrier
        self._unsent = bytearray()
        self._in_flight: deque[bytes] = deque()
        self._oldest = 0  # The number of the first frame in flight.
        self._resend_at = self._give_up_at = inf
        self._tries = 0
        self._received = bytearray()
        self._expected = 0
        self._owed = 0  # Frames that have come since we last said what we expect.
        self._acknowledge_at = inf
        self._asked_again = False

    @property
    def backlog(self) -> int:
        return len(self._unsent) + sum(map(len, self._in_flight))

    def send(self, data: bytes) -> None:
        if not self.ending:
            self._unsent += data
            self._fill(WINDOW)

    def receive(self, now: float) -> bytes:
        if not self.ending and not self._received:
            self._carrier.pump(now)
        if not self.ending:
            self._do_what_is_due(now)
        if self.ending and not self._received:
            raise LinkError(self.ending)
        data, self._received = bytes(self._received), bytearray()
        return data

    def wait(self) -> Wait:
        # `send` is not told the time, so it leaves the timer for `receive` to start.
        if self.ending or self._received or (self._in_flight and self._resend_at == inf):
            return Wait(until=0.0)
        timers = Wait(until=min(self._resend_at, self._acknowledge_at))
        return soonest([self._carrier.wait(), timers])

    def close(self) -> None:
        if self.closed:
            return
        self.closed = True
        if not self.ending:
            self._fill(PARTING_WINDOW)
            self._write(BYE)
            self.end("The connection is closed.")
        if self.on_close:
            self.on_close()

    def end(self, why: str) -> None:
        self.ending = self.ending or why

    def hear(self, line: bytes, now: float) -> None:
        body = frames.decode(line, self.session)
        kind, payload = body[:1], body[3:]
        if len(body) < 3 or kind not in KINDS:
            self._ask_again()
            return
        if kind == BYE:
            self.end("The other end closed the connection.")
            return
        self._acknowledged(_number(body[2]))
        if kind == AGAIN:
            self._resend()
        elif kind != ACKNOWLEDGE:
            self._take(_number(body[1]), payload + b"\n" if kind == LINE else payload, now)
        self._fill(WINDOW)

    def _take(self, number: int, payload: bytes, now: float) -> None:
        ahead = (number - self._expected) % NUMBERS
        if not ahead:
            self._received += payload
            self._expected = (number + 1) % NUMBERS
            self._asked_again = False
        elif ahead < PARTING_WINDOW:
            self._ask_again()
            return
        # A repeat is acknowledged too: it means that an acknowledgement was lost.
        self._owed += 1
        delay = ACKNOWLEDGE_DELAY if self._owed < WINDOW // 2 else 0
        self._acknowledge_at = min(self._acknowledge_at, now + delay)

    def _acknowledged(self, expected: int) -> None:
        taken = (expected - self._oldest) % NUMBERS
        if 0 < taken <= len(self._in_flight):
            for _ in range(taken):
                self._in_flight.popleft()
            self._oldest = expected
            self._resend_at = self._give_up_at = inf
            self._tries = 0

    def _ask_again(self) -> None:
        """Once for each gap: every frame behind a lost one would otherwise ask too."""
        if not self._asked_again:
            self._asked_again = True
            self._write(AGAIN)

    def _do_what_is_due(self, now: float) -> None:
        if now >= self._resend_at:
            self._tries += 1
            if self._tries >= FEWEST_TRIES and now >= self._give_up_at:
                self.end("The other end has stopped answering. Check the cable or the line.")
                return
            self._resend()
        if self._in_flight and self._resend_at == inf:
            # The answer may have to queue behind a whole window of the other end's frames.
            size = sum(map(len, self._in_flight)) + WINDOW * FULL_FRAME
            self._resend_at = now + self._carrier.round_trip(size)
            self._give_up_at = min(self._give_up_at, now + PATIENCE)
        if now >= self._acknowledge_at:
            self._write(ACKNOWLEDGE)

    def _fill(self, window: int) -> None:
        while self._unsent and len(self._in_flight) < window:
            # A chunk ends at a newline where it can, which saves escaping that one.
            size = self._unsent.rfind(b"\n", 0, LARGEST_PAYLOAD) + 1 or LARGEST_PAYLOAD
            self._in_flight.append(bytes(self._unsent[:size]))
            del self._unsent[:size]
            self._transmit(len(self._in_flight) - 1)

    def _resend(self) -> None:
        if self._in_flight:
            self._carrier.write(b"\n")  # Ends whatever the noise left unfinished.
        for place in range(len(self._in_flight)):
            self._transmit(place)
        self._resend_at = inf

    def _transmit(self, place: int) -> None:
        chunk = self._in_flight[place]
        kind = LINE if chunk.endswith(b"\n") else DATA
        self._write(kind, self._oldest + place, chunk.removesuffix(b"\n"))

    def _write(self, kind: bytes, number: int = 0, payload: bytes = b"") -> None:
        body = kind + _digit(number) + _digit(self._expected) + payload
        self._carrier.write(frames.encode(body, self.session))
        self._owed, self._acknowledge_at = 0, inf


def _digit(number: int) -> bytes:
    return bytes([ord("0") + number % NUMBERS])


def _number(digit: int) -> int:
    return (digit - ord("0")) % NUMBERS
