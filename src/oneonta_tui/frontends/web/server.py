"""Hands out the page, and carries one presenter's screens over each WebSocket.

A connection carries one request, so one deadline covers every way of being slow.
"""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from socket import socket
from typing import TypeAlias

from aiohttp import WSMsgType, web
from msgspec import DecodeError, json

from oneonta_tui.frontends.web.files import file_response
from oneonta_tui.frontends.web.guard import Peer, WebGuard
from oneonta_tui.frontends.web.limits import LIMITS, WebLimits
from oneonta_tui.frontends.web.presenter import Presenter
from oneonta_tui.frontends.web.screen import PONG, FromPage, Greeting, Probe, Tap, WebPage, text
from oneonta_tui.frontends.wire import Ration, Wire
from oneonta_tui.net.links.addresses import crowded_out, household
from oneonta_tui.net.links.link import Route

_PARTING_SECONDS = 1.0
_MOST_RATIONS = 4096

log = logging.getLogger(__name__)
log.addHandler(logging.NullHandler())  # With no handler, logging writes over the cards.
logging.getLogger("aiohttp").setLevel(logging.CRITICAL)  # It quotes whatever it could not parse.

Welcome: TypeAlias = Callable[[Greeting, Peer], AbstractContextManager[Presenter]]


class _Call:
    """One connection."""

    def __init__(self, address: str, wire: Wire) -> None:
        self.address, self.wire = address, wire
        self.is_visit = False
        self._deadline: asyncio.TimerHandle | None = None

    def allow(self, seconds: float | None) -> None:
        """From now, until it is cut."""
        if self._deadline:
            self._deadline.cancel()
        if seconds is not None:
            self._deadline = asyncio.get_running_loop().call_later(seconds, self.wire.cut)


class WebServer:
    def __init__(self, welcome: Welcome, route: Route, limits: WebLimits = LIMITS) -> None:
        """It needs a running loop."""
        self._welcome, self._guard, self.limits = welcome, WebGuard(route), limits
        self._server = web.Server(
            self._answer,
            access_log=None,
            auto_decompress=False,
            lingering_time=0,
            max_line_size=limits.longest_line,
            max_field_size=limits.longest_line,
            max_headers=limits.most_headers,
        )
        self._calls: dict[web.RequestHandler, _Call] = {}  # The oldest first.
        self._tasks: set[asyncio.Task[None]] = set()
        self._visits: Counter[str] = Counter()
        self._rations: dict[str, Ration] = {}  # The least recently used first.

    def take(self, connection: socket, address: str) -> None:
        """A door's `Way`."""
        limits, handler = self.limits, self._server()
        wire = Wire(handler, limits.wire_burst, limits.wire_rate, limits.unread_output)
        self._calls[handler] = _Call(address, wire)
        self._tasks.add(task := asyncio.create_task(self._keep(connection, handler)))
        task.add_done_callback(self._tasks.discard)

    async def _keep(self, connection: socket, handler: web.RequestHandler) -> None:
        call, loop = self._calls[handler], asyncio.get_running_loop()
        try:
            await loop.connect_accepted_socket(lambda: call.wire, connection)
            if not call.is_visit:
                call.allow(self.limits.request_seconds)
            self._make_room()
            await call.wire.is_cut.wait()
        except OSError:
            connection.close()
        finally:
            del self._calls[handler]
            call.allow(None)

    def _make_room(self) -> None:
        calls = self._calls.values()
        asking = {call: call.address for call in calls if call.wire.is_open and not call.is_visit}
        if len(asking) > self.limits.requests:
            crowded_out(asking).wire.cut()

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        peer, prefix = self._guard.peer_of(request), self._guard.prefix
        # A proxy may pass the public path on, or take it off.
        name = request.path.removeprefix(prefix if request.path.startswith(prefix) else "/")
        response: web.StreamResponse
        if not self._affords(peer, self.limits.visit_cost if name == "socket" else 1):
            response = web.Response(status=429, text="Too many requests. Wait, and try again.")
        elif refusal := self._guard.refusal(request, peer):
            response = web.Response(status=refusal[0], text=refusal[1])
        elif name == "socket":
            response = await self._visit(request, peer)
        elif f"{request.path}/" == prefix:  # The page's own links need the slash.
            response = web.Response(status=307, headers={"Location": prefix})
        else:
            response = file_response(name, request)
        if not response.prepared:
            response.headers.update(self._guard.headers(request))
            response.force_close()
        return response

    def _affords(self, peer: Peer, cost: int) -> bool:
        home, limits = household(peer.address), self.limits
        ration = self._rations.pop(home, None) or Ration(limits.request_burst, limits.request_rate)
        self._rations[home] = ration
        if len(self._rations) > _MOST_RATIONS:
            del self._rations[next(iter(self._rations))]
        return ration.allows(cost, asyncio.get_running_loop().time())

    async def _visit(self, request: web.BaseRequest, peer: Peer) -> web.StreamResponse:
        home, limits = household(peer.address), self.limits
        link = web.WebSocketResponse(
            timeout=_PARTING_SECONDS,
            heartbeat=limits.heartbeat_seconds,
            max_msg_size=limits.largest_message,
            compress=False,  # Or the size of a screen would say something of a code that is in it.
        )
        if not self._guard.is_own_page(request, peer):
            return web.Response(status=403, text="Only the table's own page may call it.")
        if not (link.can_prepare(request) and (call := self._calls.get(request.protocol))):
            return web.Response(status=426, text="This is for the page's WebSocket.")
        with suppress(ConnectionError):
            await link.prepare(request)
            if isinstance(hello := await _next(link), Greeting):
                is_full = self._visits.total() >= limits.visits
                if is_full or self._visits[home] >= limits.visits_per_address:
                    await link.send_str(_no_room(hello))
                else:
                    await self._stay(link, call, hello, peer)
            await link.close()
        return link if link.prepared else web.Response(status=400)

    async def _stay(
        self, link: web.WebSocketResponse, call: _Call, hello: Greeting, peer: Peer
    ) -> None:
        place = Counter([household(peer.address)])
        self._visits += place
        call.is_visit = True
        call.allow(None)
        try:
            with self._welcome(hello, peer) as presenter:
                listening = asyncio.create_task(self._listen(link, call.wire, presenter))
                try:
                    await presenter.run(link.send_str)
                finally:
                    listening.cancel()
        except ConnectionError:
            pass
        except Exception:  # One browser's fault must not reach the others.
            log.exception("A browser's visit failed")
        finally:
            self._visits -= place
            call.is_visit = False
            call.allow(2 * _PARTING_SECONDS)

    async def _listen(self, link: web.WebSocketResponse, wire: Wire, presenter: Presenter) -> None:
        try:
            while message := await _next(link):
                if isinstance(message, Tap):
                    presenter.take(message)
                elif isinstance(message, Probe):
                    await link.send_str(PONG)
                wire.charge(self.limits.message_cost)
                await asyncio.sleep(0)  # The others get a turn, however many have come at once.
        except ConnectionError:
            pass
        except Exception:
            log.exception("A browser's tap failed")
        finally:
            presenter.is_over = True
            presenter.wake()


def _no_room(hello: Greeting) -> str:
    words = "Too many browsers are here just now. Close any other tabs, and load the page again."
    screen = WebPage("Oneonta", [text(words, "bad")], is_final=True, keep=hello.kept)
    return json.encode(screen).decode()


async def _next(link: web.WebSocketResponse) -> FromPage | None:
    """None for anything that the page would not send."""
    message = await link.receive()
    with suppress(DecodeError, RecursionError):
        if message.type is WSMsgType.TEXT:
            said: FromPage = json.decode(message.data, type=FromPage)
            return said
    return None
