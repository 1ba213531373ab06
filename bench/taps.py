"""From a tap in a browser to the other screens, beside a terminal's own key to redraw.

Exits with 1 if a target is missed, and with 2 if something could not be measured.
"""

import argparse
import asyncio
import re
import sys
from collections.abc import Iterator
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

from bench.network import BREATH_SECONDS, DUEL, Window
from bench.report import Row, report
from bench.responsiveness import LEGEND
from harness.driver import ONEONTA, DriverError
from harness.socket_page import SocketPage, parts_of

MOST_OVER_LOCAL = 3
LOCAL, TERMINAL, BROWSER = "Key to redraw", "Tap to the host's terminal", "Tap to another browser"


def come_to_rest(*windows: Window) -> None:
    """The coach reviews each round as it ends, and no move should be timed beside it."""
    while any([each.wake_ups(0.03) > 1 for each in windows]):  # noqa: C419
        pass
    for each in windows:
        each.settle(BREATH_SECONDS / 6)


def card_to_time(page: SocketPage) -> dict[str, str] | None:
    """Any but a round's last."""
    hand = [card for hand in page.felt.get("hands", ())[-1:] for card in hand["cards"]]
    return next((card for card in hand if "id" in card and len(hand) > 1), None)


async def time_tap(
    mover: SocketPage, card: dict[str, str], host: Window, other: SocketPage
) -> tuple[float, float]:
    """Milliseconds to the host's next frame, and to the other's first screen that names it."""
    loop = asyncio.get_running_loop()
    drawn, shown = loop.create_future(), loop.create_future()

    def note_frame() -> None:
        drawn.set_result(perf_counter())
        loop.remove_reader(host._terminal)

    def note_screen(screen: dict[str, object]) -> None:
        is_laid = any(each.get("name") == card["name"] for each in parts_of(screen))
        if not shown.done() and (is_laid or card["name"] in str(screen.get("spoken"))):
            shown.set_result(other.heard_at)

    loop.add_reader(host._terminal, note_frame)
    other.on_screen, began = note_screen, perf_counter()
    await mover.send(card["id"])
    if (await asyncio.wait([drawn, shown], timeout=10))[1]:
        raise DriverError("a move never showed")
    await mover.sees(lambda: card["id"] not in mover.moves)
    return 1000 * (drawn.result() - began), 1000 * (shown.result() - began)


def time_key(alone: Window, host: Window) -> float:
    while True:
        key, is_timed = alone.next_key()
        come_to_rest(host, alone)
        if is_timed:
            return alone.milliseconds_to_show(alone, key)
        alone.send(key)


def move_at(host: Window) -> None:
    key, _ = host.next_key()
    host.settle(BREATH_SECONDS)
    host.send(key + "\r" * key.isdigit())
    host.settle()


async def measure(bytecode: Path, moves: int) -> dict[str, list[float]]:
    """The waits are in a thread, so that the browsers go on reading."""
    times: dict[str, list[float]] = {LOCAL: [], TERMINAL: [], BROWSER: []}
    async with AsyncExitStack() as stack:

        def start(*words: str) -> Window:
            window = stack.enter_context(Window([*ONEONTA, *words, *DUEL], bytecode))
            window.wait_for(LEGEND)
            return window

        table = "versus", "--players", "3"
        host = start("host", *table, "--bind", "127.0.0.1", "--port", "0", "--start-at=3")
        alone = start(*table, "--level", "beginner")
        if not (found := re.search(r"join \S+:(\d+) --code (\w{5})", host.screen())):
            raise DriverError("the host showed no invitation")
        pages = [SocketPage(int(found[1]), found[2], name=n, code=found[2]) for n in ("Bob", "Cat")]
        for page in pages:
            await stack.enter_async_context(page)
        deadline = perf_counter() + 10 * moves
        while len(times[LOCAL]) < moves:
            if perf_counter() > deadline:
                raise DriverError("the game stuck")
            mover, other = sorted(pages, key=lambda page: not page.moves)
            if not mover.moves:
                await asyncio.to_thread(move_at, host)
            elif card := card_to_time(mover):
                times[LOCAL].append(await asyncio.to_thread(time_key, alone, host))
                await asyncio.to_thread(come_to_rest, host, alone)
                to_terminal, to_browser = await time_tap(mover, card, host, other)
                times[TERMINAL].append(to_terminal)
                times[BROWSER].append(to_browser)
            else:
                await mover.move()
    return times


def timing(bytecode: Path, moves: int) -> Iterator[Row]:
    times = asyncio.run(measure(bytecode, moves))
    for way, each in times.items():
        low, middle, high = quantiles(each, n=4)
        yield Row(way, f"{middle:.1f} ms (quartiles {low:.1f}-{high:.1f})")
        if way != LOCAL:
            ratio = middle / median(times[LOCAL])
            target = f"<= {MOST_OVER_LOCAL}"
            yield Row("  over the key", f"{ratio:.2f}", target, ratio <= MOST_OVER_LOCAL)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m bench.taps", description=__doc__)
    parser.add_argument("--moves", type=int, default=30, help="cards to time each way (30)")
    options = parser.parse_args()
    if not 4 <= options.moves <= 80:
        parser.error("--moves must be from 4 to 80")
    with TemporaryDirectory(prefix="oneonta-bytecode-") as folder:
        return report([timing(Path(folder), options.moves)])


if __name__ == "__main__":
    sys.exit(main())
