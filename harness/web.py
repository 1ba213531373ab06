"""A host that answers browsers on loopback, and callers that speak to it as the page does."""

import asyncio
from contextlib import AsyncExitStack, closing, suppress
from time import monotonic

import aiohttp

from harness.club import CODE
from harness.patience import patience
from oneonta_tui.frontends.waiting import think_or_sleep
from oneonta_tui.frontends.web.hosting import answer_web
from oneonta_tui.frontends.web.limits import WebLimits
from oneonta_tui.net.host import open_room
from oneonta_tui.net.links.link import Route
from oneonta_tui.net.plans import Hosting
from oneonta_tui.play.tasks import Tasks
from oneonta_tui.registry import MODES
from oneonta_tui.storage.profile import Profile


class WebHost(AsyncExitStack):
    def __init__(self, folder, limits=(), **route):
        super().__init__()
        mode, self._tasks = MODES["euchre"], Tasks()
        route = Route("127.0.0.1", 0, **route)
        wanted = Hosting(mode=mode, rules=mode.rules({}), route=route, code=CODE, name="Ann")
        self.host = open_room(Profile(folder), self._tasks, wanted)
        self.port = self.host.route.port
        self.url = f"http://127.0.0.1:{self.port}/"
        answer_web(self.host, WebLimits(**dict(limits)))

    async def __aenter__(self):
        await self.enter_async_context(asyncio.timeout(patience(20)))
        self.callback(asyncio.create_task(self._serve()).cancel)
        self.client = await self.enter_async_context(aiohttp.ClientSession())
        return self

    async def _serve(self):
        with closing(self.host), suppress(asyncio.CancelledError):
            woken = asyncio.Event()
            while True:
                await think_or_sleep(self._tasks, woken, self.host.service(monotonic()))

    async def get(self, path="", headers=()):
        async with self.client.get(self.url + path, headers=headers) as response:
            response.words = await response.text()
            return response

    async def dial(self, data):
        """A bare connection that has sent these bytes."""
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        self.callback(lambda: writer.transport.abort())  # A writer that is let go hangs up.
        writer.write(data)
        return reader

    async def socket(self, url="", **options):
        link = await self.client.ws_connect(f"{url or self.url}socket", **options)
        self.push_async_callback(link.close)
        return link

    async def knock(self, name="Bob", code=CODE, **options):
        """As a browser that has been here, and so is asked nothing."""
        link = await self.socket(**options)
        await link.send_json({"type": "hello", "code": code, "kept": {"name": name, "code": code}})
        return link

    async def join(self, name="Bob", **options):
        link = await self.knock(name, **options)
        await shown(link, '"token"')
        return link


async def shown(link, words):
    """The first screen that has these words."""
    async for message in link:
        if message.type is aiohttp.WSMsgType.TEXT and words in message.data:
            return message.data
    raise AssertionError(f"The link ended without {words!r}.")


async def all_from(reader):
    """Until the other end hangs up, gently or not."""
    with suppress(ConnectionError):
        return await reader.read()
    return b""
