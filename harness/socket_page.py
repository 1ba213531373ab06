"""What the page's script does, with no browser: it says hello, keeps what it is sent, and taps."""

import asyncio
import json
from time import perf_counter

import aiohttp

from harness.driver import DriverError
from harness.patience import patience

PATIENCE = patience(30)


def parts_of(value):
    """Every object in a screen, the outer ones first."""
    if isinstance(value, dict):
        yield value
        value = [*value.values()]
    for each in value if isinstance(value, list) else ():
        yield from parts_of(each)


class SocketPage:
    def __init__(self, port, code="", /, **kept):
        self.port, self.code, self.kept = port, code, {"pace": "No pauses", **kept}
        self.screen, self.heard_at, self.is_over = {}, 0.0, True
        self.on_screen = lambda screen: None
        self._heard = asyncio.Event()
        self._session = self._link = self._reading = None

    async def load(self):
        """Or reload."""
        await self.close()
        origin = f"http://127.0.0.1:{self.port}"
        self._session = aiohttp.ClientSession()
        self._link = await self._session.ws_connect(f"{origin}/socket", origin=origin)
        self.screen, self.is_over = {}, False
        await self._link.send_json({"type": "hello", "code": self.code, "kept": self.kept})
        self._reading = asyncio.create_task(self._read())
        return self

    async def close(self):
        if session := self._session:
            self._session = None
            await session.close()
            if self._reading:
                self._reading.cancel()
                await asyncio.wait([self._reading])

    __aenter__ = load

    async def __aexit__(self, *_exception):
        await self.close()

    @property
    def text(self):
        return json.dumps(self.screen, ensure_ascii=False)

    @property
    def felt(self):
        return next((b for b in self.screen.get("blocks", ()) if b["type"] == "felt"), {})

    def offers(self, start=""):
        """The ids that begin so. A sheet covers the rest."""
        parts = parts_of(self.screen.get("sheet", self.screen))
        return [each["id"] for each in parts if each.get("id") and each["id"].startswith(start)]

    @property
    def moves(self):
        onward = [each for each in self.offers("move") if not each.endswith("back")]
        return onward or self.offers("Next")

    @property
    def is_game_over(self):
        return any(each.endswith("?") for each in self.offers())

    async def more(self, seconds=PATIENCE):
        """Whether something came within the time."""
        self._heard.clear()
        try:
            async with asyncio.timeout(seconds):
                await self._heard.wait()
        except TimeoutError:
            return False
        return True

    async def sees(self, wanted):
        """Text, or a condition, whose value is returned."""
        deadline = perf_counter() + PATIENCE
        while not (found := wanted() if callable(wanted) else wanted in self.text):
            if self.is_over or not await self.more(deadline - perf_counter()):
                raise DriverError(f"{wanted!r} never came, only {self.text[:1500]}")
        return found

    async def send(self, chosen, **values):
        await self._link.send_json({"type": "tap", "id": chosen, "values": values})

    async def tap(self, start, /, **values):
        await self.send((await self.sees(lambda: self.offers(start)))[0], **values)

    async def move(self, choose=min):
        """Waits for its turn, and then for the choice to be gone."""
        await self.sees(lambda: self.moves or self.is_game_over)
        if self.moves:
            await self.send(chosen := choose(self.moves))
            await self.sees(lambda: chosen not in self.moves)

    async def play_out(self, choose=min):
        while not self.is_game_over:
            await self.move(choose)

    async def _read(self):
        try:
            async for message in self._link:
                self.heard_at = perf_counter()
                if message.type is aiohttp.WSMsgType.TEXT and (screen := message.json()):
                    self.screen, self.kept = screen, screen.get("keep", {})
                    self.code = screen.get("code", self.code)
                    self.on_screen(screen)
                    self._heard.set()
        finally:
            self.is_over = True
            self._heard.set()
