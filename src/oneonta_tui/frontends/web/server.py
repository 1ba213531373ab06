"""Hands out the page, and carries one presenter's screens over each WebSocket."""

import asyncio
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from socket import socket
from typing import TypeAlias

from aiohttp import WSMsgType, web
from msgspec import DecodeError, json

from oneonta_tui.frontends.web.art import picture
from oneonta_tui.frontends.web.presenter import Presenter
from oneonta_tui.frontends.web.screen import PONG, FromPage, Hello, Ping, Tap

PAGE = Path(__file__).with_name("page")
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}

# Given a browser's hello and its IP address.
Welcome: TypeAlias = Callable[[Hello, str], AbstractContextManager[Presenter]]


class WebServer:
    def __init__(self, welcome: Welcome) -> None:
        self._welcome = welcome
        self._files = {each.name: each for each in PAGE.iterdir() if each.suffix in _TYPES}
        self._server = web.Server(self._answer, access_log=None)
        self._arriving: set[asyncio.Task[object]] = set()

    def take(self, connection: socket, peer: str) -> None:
        """A door's `Way`. It needs a running loop."""
        accept = asyncio.get_running_loop().connect_accepted_socket(self._server, connection)
        self._arriving.add(task := asyncio.create_task(accept))
        task.add_done_callback(self._arriving.discard)

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        name = request.path.removeprefix("/") or "index.html"
        if name == "socket":
            return await self._talk(request)
        if file := self._files.get(name):
            return web.Response(text=file.read_text("utf-8"), content_type=_TYPES[file.suffix])
        if name.startswith("art/") and (svg := picture(name[4:].removesuffix(".svg"))):
            return web.Response(text=svg, content_type="image/svg+xml")
        return web.Response(status=404, text="There is no such page.")

    async def _talk(self, request: web.BaseRequest) -> web.StreamResponse:
        link = web.WebSocketResponse(heartbeat=20)
        await link.prepare(request)
        if isinstance(hello := await _next(link), Hello):
            with self._welcome(hello, request.remote or "") as presenter:
                listening = asyncio.create_task(_listen(link, presenter))
                try:
                    with suppress(ConnectionError):
                        await presenter.run(link.send_str)
                finally:
                    listening.cancel()
        await link.close()
        return link


async def _listen(link: web.WebSocketResponse, presenter: Presenter) -> None:
    try:
        while message := await _next(link):
            if isinstance(message, Tap):
                presenter.take(message)
            elif isinstance(message, Ping):
                await link.send_str(PONG)
    finally:
        presenter.is_over = True
        presenter.wake()


async def _next(link: web.WebSocketResponse) -> FromPage | None:
    message = await link.receive()
    with suppress(DecodeError):
        if message.type is WSMsgType.TEXT:
            said: FromPage = json.decode(message.data, type=FromPage)
            return said
    return None
