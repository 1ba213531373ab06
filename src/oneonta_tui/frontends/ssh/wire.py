"""The socket under one ssh connection. asyncssh itself reads and queues without limit."""

import asyncio
from typing import cast

from oneonta_tui.frontends.ssh.limits import Ration, SshLimits

_CHUNK = 4096


class Wire(asyncio.BufferedProtocol):
    def __init__(self, inner: asyncio.Protocol, limits: SshLimits) -> None:
        self.is_cut = asyncio.Event()
        self._inner, self._limits = inner, limits
        self._ration = Ration(limits.wire_burst, limits.wire_rate)
        self._buffer = bytearray(_CHUNK)
        self._transport: asyncio.Transport | None = None

    @property
    def unsent(self) -> int:
        return self._transport.get_write_buffer_size() if self._transport else 0

    def cut(self) -> None:
        if self._transport:
            self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.set_write_buffer_limits(self._limits.unread_output)
        self._inner.connection_made(transport)

    def get_buffer(self, sizehint: int) -> bytearray:
        return self._buffer

    def buffer_updated(self, nbytes: int) -> None:
        loop = asyncio.get_running_loop()
        if self._transport and (rest := self._ration.spend(nbytes, loop.time())):
            self._transport.pause_reading()
            loop.call_later(rest, self._transport.resume_reading)
        self._inner.data_received(bytes(self._buffer[:nbytes]))

    def pause_writing(self) -> None:
        self.cut()

    def connection_lost(self, exc: Exception | None) -> None:
        self._transport = None
        self._inner.connection_lost(exc)
        self.is_cut.set()
