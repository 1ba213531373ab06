"""Messages over a link, with the limits that keep one bad peer from disturbing anyone else."""

from collections import deque
from math import inf
from typing import Any

from msgspec import DecodeError, json

from oneonta_tui.net.links.link import Link, LinkError, Wait, soonest
from oneonta_tui.net.links.memory import MemoryLink
from oneonta_tui.net.messages import Message, Ping

LONGEST_LINE = 4096
PING_SECONDS = 5.0
SILENCE_SECONDS = 20.0
_MOST_STRIKES = 20
# Queued messages are encoded only as the link takes them. The bound allows a very long game.
_MOST_BACKLOG = 16_384
_MOST_QUEUED = 50_000


class Allowance:
    """So many at once, and then so many a second."""

    def __init__(self, burst: int, per_second: float) -> None:
        self._burst, self._rate = burst, per_second
        self._left, self._at = float(burst), -inf

    def take(self, now: float) -> bool:
        self._left, self._at = min(self._left + (now - self._at) * self._rate, self._burst), now
        if self._left < 1:
            return False
        self._left -= 1
        return True


class Connection:
    def __init__(self, link: Link, incoming: Any, now: float) -> None:
        """`incoming` is the union of the messages that the other end may send."""
        self._link = link
        self.is_encrypted: bool = getattr(link, "is_encrypted", False)
        self.peer: str = getattr(link, "peer", "")  # The other end's IP address. A cable has none.
        self.is_in_memory = isinstance(link, MemoryLink)
        self._decoder = json.Decoder(incoming)
        self._queue: deque[Message] = deque()
        self._partial = b""
        self._is_skipping = False
        self._strikes = Allowance(_MOST_STRIKES, 1)
        self._now = self._heard_at = self._sent_at = self._drained_at = now
        self._backlog = 0
        self._fault = ""

    def send(self, message: Message) -> None:
        self._queue.append(message)
        self._sent_at = self._now
        self._flush()

    def strike(self) -> None:
        """A line was dropped. Too many, and the link is."""
        if not self._strikes.take(self._now):
            self._fault = "The other side keeps sending what makes no sense."

    def receive(self, now: float) -> list[Any]:
        """Raises LinkError once the link is gone, or must go."""
        self._now = now
        self._check_health()
        lines = self._split(self._link.receive(now))
        if now - self._sent_at >= PING_SECONDS:
            self.send(Ping())
        self._flush()
        messages = []
        for line in lines:
            try:
                messages.append(self._decoder.decode(line))
                self._heard_at = now
            except (DecodeError, UnicodeError, RecursionError):
                self.strike()
        if now - self._heard_at >= SILENCE_SECONDS:
            raise LinkError("The other side has gone silent.")
        return messages

    def wait(self) -> Wait:
        due = min(self._sent_at + PING_SECONDS, self._heard_at + SILENCE_SECONDS)
        can_send_more = self._queue and self._link.backlog < _MOST_BACKLOG
        return soonest(
            [self._link.wait(), Wait(until=-inf if self._fault or can_send_more else due)]
        )

    def close(self) -> None:
        self._link.close()

    def _check_health(self) -> None:
        if self._link.backlog < max(self._backlog, _MOST_BACKLOG):
            self._drained_at = self._now
        self._backlog = self._link.backlog
        if self._now - self._drained_at > SILENCE_SECONDS or len(self._queue) > _MOST_QUEUED:
            self._fault = "The other side has stopped reading."
        if self._fault:
            raise LinkError(self._fault)

    def _flush(self) -> None:
        while self._queue and self._link.backlog < _MOST_BACKLOG:
            self._link.send(json.encode(self._queue.popleft()) + b"\n")
            self._drained_at = self._now

    def _split(self, data: bytes) -> list[bytes]:
        *lines, self._partial = (self._partial + data).split(b"\n")
        if lines and self._is_skipping:
            self._is_skipping = False
            del lines[0]
        if len(self._partial) > LONGEST_LINE:
            self._partial, self._is_skipping = b"", True
            self.strike()
        # An overlong line goes on as one that cannot be decoded, and so counts as a strike.
        return [line if len(line) <= LONGEST_LINE else b"?" for line in lines]
