"""The far side of a serial port that any process can open by `name`."""

import os
import select
import socket
import time
from contextlib import suppress

from harness.needs import has


def ready(readers, writers, timeout):
    """`select`, which on Windows refuses to wait for nothing."""
    if readers or writers:
        return select.select(readers, writers, [], timeout)[:2]
    time.sleep(timeout)
    return [], []


def new_port():
    return PtyPort() if has("pty") else SocketPort()


class PtyPort:
    def __init__(self):
        import tty  # Windows has none.

        self._master, self._slave = os.openpty()
        tty.setraw(self._slave)  # It stays open, so that a program may close it and come back.
        os.set_blocking(self._master, False)
        self.name = os.ttyname(self._slave)

    def fileno(self):
        return self._master

    def read(self):
        with suppress(BlockingIOError):
            return os.read(self._master, 4096)

    def write(self, data):
        with suppress(BlockingIOError):
            os.write(self._master, data)

    def close(self):
        os.close(self._master)
        os.close(self._slave)


class SocketPort:
    """One of pyserial's URLs, as a modem emulator offers. It serves one program after another."""

    def __init__(self):
        self._server = socket.create_server(("127.0.0.1", 0))
        self._line = None
        self.name = f"socket://127.0.0.1:{self._server.getsockname()[1]}"

    def fileno(self):
        return (self._line or self._server).fileno()

    def read(self):
        if not self._line:
            self._line, _ = self._server.accept()
            self._line.setblocking(False)
            self._line.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return None
        with suppress(ConnectionError):
            if data := self._line.recv(4096):
                return data
        self._line.close()
        self._line = None
        return None

    def write(self, data):
        if self._line:
            with suppress(BlockingIOError, ConnectionError):
                self._line.send(data)

    def close(self):
        self._server.close()
        if self._line:
            self._line.close()
