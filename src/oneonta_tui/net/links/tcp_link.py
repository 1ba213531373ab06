"""One TCP connection."""

import asyncio
import socket
from contextlib import suppress

from oneonta_tui.net.links.link import LinkError, Wait

CHUNK = 16_384
# Left alone, the kernel would hide megabytes that a stalled reader has not taken.
SEND_BUFFER = 65_536
_LINGER_SECONDS = 1.0


class TcpLink:
    def __init__(self, connection: socket.socket, peer: str) -> None:
        self.peer = peer  # The other end's IP address.
        self._socket = connection
        self._unsent = bytearray()
        self._ending = ""
        connection.setblocking(False)
        with suppress(OSError):  # Already reset: `receive` will say so.
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER)

    @property
    def backlog(self) -> int:
        return len(self._unsent)

    def send(self, data: bytes) -> None:
        if not self._ending:
            self._unsent += data
            self._flush()

    def receive(self, now: float) -> bytes:
        if not self._ending:
            self._flush()
            try:
                if data := self._socket.recv(CHUNK):
                    return data
                self._ending = "The other end closed the connection."
            except BlockingIOError:
                return b""
            except OSError:
                self._ending = "The connection was lost."
        raise LinkError(self._ending)

    def peek(self) -> bytes | None:
        """The first few bytes, which stay unread. None if none has come yet."""
        try:
            return self._socket.recv(8, socket.MSG_PEEK)
        except BlockingIOError:
            return None
        except OSError:
            return b""

    def detach(self) -> socket.socket:
        """The socket, for another protocol to own."""
        self._ending = "The connection is handed on."
        return self._socket

    def wait(self) -> Wait:
        if self._ending:
            return Wait(until=0.0)
        descriptors = (self._socket.fileno(),)
        return Wait(descriptors, descriptors if self._unsent else ())

    def close(self) -> None:
        self._ending = self._ending or "The connection is closed."
        self._flush()
        # Closing over unread bytes resets the connection, which can destroy our last words.
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_WR)
            self._socket.recv(16 * CHUNK)
        if not _closes_later(self._socket):
            with suppress(OSError):
                self._socket.close()

    def _flush(self) -> None:
        try:
            while self._unsent:
                del self._unsent[: self._socket.send(self._unsent)]
        except BlockingIOError:
            pass
        except OSError:
            self._unsent.clear()  # `receive` reports it, after what the other end last said.


def _closes_later(connection: socket.socket) -> bool:
    """Another task may be asleep on it, and its number must not be reused before that one wakes."""
    try:
        loop = asyncio.get_running_loop()
        is_watched = connection.fileno() >= 0 and loop.remove_reader(connection)
    except RuntimeError:  # No loop, or one that watches no descriptors.
        return False
    if is_watched:
        loop.remove_writer(connection)
        loop.call_later(_LINGER_SECONDS, connection.close)
    return is_watched
