"""The kinds of visitor in the server's load test. Each stays until it is cancelled."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import cycle
from random import Random
from secrets import token_hex
from time import perf_counter
from typing import TypeAlias

from harness.driver import DOWN, RIGHT, DriverError
from harness.serving import Served, SshClient, give_profile, new_key
from harness.socket_page import SocketPage
from oneonta_tui.bots.bot import EXPERT
from oneonta_tui.bots.characters import at_level
from oneonta_tui.server.browser_visit import browser_key
from oneonta_tui.server.reception import profile_name
from oneonta_tui.storage.profile import Profile
from oneonta_tui.table.seating import seat_key

MENU, TABLE, PAGE = "menu", "table", "page"
LONGEST_WAIT = 5.0  # A key that gets no redraw counts as this slow.
# Longer than the pause between moves, so a screen that is this still is asking something.
STILL_SECONDS = 1.3
GLANCE = "tt"  # To the tricks so far, and back.
EXPERTS = {seat_key(seat): each.name for seat, each in enumerate(at_level(EXPERT), 1)}
SETUPS = {"euchre": EXPERTS, "versus": {"players": 4, **EXPERTS}}
PAGE_GAMES = "Euchre", "Against the computer"

Kind: TypeAlias = Callable[["Crowd", int], Awaitable[None]]


class Crowd:
    def __init__(self, server: Served, size: tuple[int, int]) -> None:
        self.server, self.size = server, size
        self.redraws: dict[str, list[float]] = defaultdict(list)  # Seconds, by where the key was.
        self.sent_away = 0
        self.tasks: list[asyncio.Task[None]] = []
        self._arrived = asyncio.Semaphore(0)

    async def add(self, kind: Kind) -> None:
        """Returns when the visitor has called `arrive`."""
        self.tasks.append(asyncio.ensure_future(kind(self, len(self.tasks))))
        self.tasks[-1].add_done_callback(lambda _: self._arrived.release())
        await self._arrived.acquire()
        self.check()

    def arrive(self) -> None:
        self._arrived.release()

    def check(self) -> None:
        for task in self.tasks:
            if task.done():
                raise DriverError(f"a visitor failed: {task.exception()!r}")

    async def at_title(self, **channel: int) -> SshClient:
        key = new_key()
        home = give_profile(self.server.folder, key, name="Ann", welcomed=True, setups=SETUPS)
        client = await SshClient.call(self.server.port, key, size=self.size, **channel)
        client.known_as = home.name
        await client.sees("Options")
        return client

    def new_page(self) -> SocketPage:
        page = SocketPage(self.server.port, secret=token_hex(16), pace="Steady")
        home = self.server.folder / "profiles" / profile_name(browser_key(page.kept["secret"]))
        Profile(home).change_settings(name="Ann", setups=SETUPS)
        return page

    async def time_glance(self, page: SocketPage, pause: float) -> None:
        """To the score sheet and back. Each tap is timed to the screen that answers it."""
        for label in ("Score", "Close"):
            was_open, began = "sheet" in page.screen, perf_counter()
            await page.tap(label)
            await page.sees(lambda was_open=was_open: ("sheet" in page.screen) != was_open)
            self.redraws[PAGE].append(page.heard_at - began)
            await asyncio.sleep(pause)

    async def time(self, client: SshClient, key: str, where: str) -> None:
        began = perf_counter()
        client.send(key)
        is_answered = await client.more(LONGEST_WAIT)
        if client.is_over:
            raise DriverError("the server ended a visit")
        self.redraws[where].append(client.heard_at - began if is_answered else LONGEST_WAIT)
        client.output.clear()


async def until_still(client: SshClient) -> None:
    while await client.more(STILL_SECONDS):
        client.output.clear()


async def onlooker(crowd: Crowd, number: int) -> None:
    """Moves through the title menu now and then."""
    client, luck = await crowd.at_title(), Random(number)
    crowd.arrive()
    while True:
        await asyncio.sleep(luck.uniform(1, 15))
        await crowd.time(client, DOWN, MENU)


async def player(crowd: Crowd, number: int) -> None:
    """Plays Euchre or Oneonta with three experts, and takes two to four seconds over a move."""
    client, luck = await crowd.at_title(), Random(number)
    client.send(f"{luck.choice('23')}\r")
    crowd.arrive()
    while True:
        await until_still(client)
        await asyncio.sleep(luck.uniform(0, 0.6))
        # These keys are timed, since they draw something even if the experts are late.
        for key in GLANCE if luck.random() < 0.5 else ():
            await crowd.time(client, key, TABLE)
            await asyncio.sleep(luck.uniform(0.4, 0.8))
        client.send(RIGHT)
        await asyncio.sleep(luck.uniform(0.3, 0.6))
        client.send("\r")


async def start_game(page: SocketPage, label: str) -> None:
    await page.tap(label)
    await page.tap("Start")
    await page.sees(lambda: page.felt)


async def browser(crowd: Crowd, number: int) -> None:
    """A player again, over the page's WebSocket."""
    luck = Random(number)
    async with crowd.new_page() as page:
        await start_game(page, luck.choice(PAGE_GAMES))
        crowd.arrive()
        while True:
            while not (page.moves or page.is_game_over or page.is_over):
                await page.more()
            await asyncio.sleep(STILL_SECONDS + luck.uniform(0.3, 1.2))
            if luck.random() < 0.5:
                await crowd.time_glance(page, luck.uniform(0.4, 0.8))
            if page.is_game_over:
                await page.tap("Back to the menu")
                await start_game(page, luck.choice(PAGE_GAMES))
            else:
                await page.move(luck.choice)


async def deaf(crowd: Crowd, number: int) -> None:
    """Starts a demo, asks for whole frames and reads none. It comes back when it is sent away."""
    for visit in range(10**9):
        client = await crowd.at_title(window=16_384 if number % 2 else 2**30)
        client.send("3\rd")
        # One sort leaves the channel unread, and the other the socket itself.
        (client.channel if number % 2 else client.connection._transport).pause_reading()
        if not visit:
            crowd.arrive()
        known_as = f"left as {client.known_as}"
        for rows in cycle((crowd.size[1] + 1, crowd.size[1])):
            await asyncio.sleep(1)
            if known_as in crowd.server.log:
                break
            with suppress(OSError):
                client.channel.change_terminal_size(crowd.size[0], rows)
        client.hang_up()
        crowd.sent_away += 1
