"""The socket under one visitor's connection. The libraries would read and queue without limit."""

import asyncio
from typing import cast

_CHUNK = 4096


class Ration:
    """So much at once, and then so much a second. What is overdrawn is made up by resting."""

    def __init__(self, burst: float, per_second: float) -> None:
        self._burst_seconds, self._rate = burst / per_second, per_second
        self._paid_at = float("-inf")

    def spend(self, amount: float, now: float) -> float:
        """Returns the seconds to rest for."""
        self._paid_at = max(self._paid_at, now) + amount / self._rate
        return max(self._paid_at - now - self._burst_seconds, 0.0)

    def allows(self, amount: float, now: float) -> bool:
        """Spends it, unless there is a rest to be taken first."""
        if self.spend(0, now):
            return False
        self.spend(amount, now)
        return True


class Wire(asyncio.BufferedProtocol):
    def __init__(self, inner: asyncio.Protocol, burst: int, rate: int, most_unread: int) -> None:
        self.is_cut = asyncio.Event()
        self._inner, self._most_unread = inner, most_unread
        self._ration = Ration(burst, rate)
        self._rest: asyncio.TimerHandle | None = None
        self._buffer = bytearray(_CHUNK)
        self._transport: asyncio.Transport | None = None

    @property
    def unsent(self) -> int:
        return self._transport.get_write_buffer_size() if self._transport else 0

    @property
    def is_open(self) -> bool:
        return bool(self._transport and not self._transport.is_closing())

    def charge(self, amount: int) -> None:
        """As if so many bytes had been read."""
        loop = asyncio.get_running_loop()
        if self._transport and (rest := self._ration.spend(amount, loop.time())):
            self._transport.pause_reading()
            if self._rest:
                self._rest.cancel()
            self._rest = loop.call_later(rest, self._transport.resume_reading)

    def cut(self) -> None:
        if self._transport:
            self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.set_write_buffer_limits(self._most_unread)
        self._inner.connection_made(transport)

    def get_buffer(self, sizehint: int) -> bytearray:
        return self._buffer

    def buffer_updated(self, nbytes: int) -> None:
        self.charge(nbytes)
        self._inner.data_received(bytes(self._buffer[:nbytes]))

    def pause_writing(self) -> None:
        self.cut()

    def connection_lost(self, exc: Exception | None) -> None:
        self._transport = None
        self._inner.connection_lost(exc)
        self.is_cut.set()
