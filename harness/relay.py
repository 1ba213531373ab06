"""Stands between a guest and a host on loopback, and keeps every byte that passes."""

import selectors
import socket
import threading
from contextlib import suppress


class Relay:
    def __init__(self, target):
        self.target = target  # A port. Later calls follow a change of it.
        self._streams = {}
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self._is_open, self._must_cut = True, False
        self._thread = threading.Thread(target=self._run, daemon=True)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_exception):
        self._is_open = False
        self._thread.join()

    @property
    def captured(self):
        """Each direction of each connection, in one piece."""
        return b"\n".join(bytes(stream) for stream in [*self._streams.values()])

    def forget(self):
        for stream in [*self._streams.values()]:
            stream.clear()

    def cut(self):
        self._must_cut = True

    def _run(self):
        with selectors.DefaultSelector() as selector, self._listener:
            selector.register(self._listener, selectors.EVENT_READ)
            while self._is_open:
                for key, _ in selector.select(0.02):
                    if key.fileobj is self._listener:
                        self._connect(selector)
                    elif key.fileobj.fileno() >= 0 and not self._pass(key.fileobj, key.data):
                        _close(selector, key.fileobj, key.data)
                if self._must_cut:
                    self._must_cut = False
                    _close(selector, *self._streams)
            _close(selector, *self._streams)

    def _connect(self, selector):
        near, _ = self._listener.accept()
        try:
            far = socket.create_connection(("127.0.0.1", self.target))
        except OSError:
            near.close()
            return
        for one, other in ((near, far), (far, near)):
            one.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self._streams[one] = bytearray()
            selector.register(one, selectors.EVENT_READ, other)

    def _pass(self, source, sink):
        with suppress(OSError):
            data = source.recv(65_536)
            self._streams[source] += data
            sink.sendall(data)
            return bool(data)
        return False


def _close(selector, *ends):
    for end in ends:
        if end.fileno() >= 0:
            selector.unregister(end)
            end.close()
