"""Fills a real server with visitors, and then kills one during play. Linux only.

Exits with 1 if a target is missed, and with 2 if something could not be measured.
"""

import argparse
import asyncio
import gc
import os
import re
import resource
import sys
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import suppress
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

from bench.crowd import (
    GLANCE,
    MENU,
    PAGE_GAMES,
    TABLE,
    Crowd,
    Kind,
    browser,
    deaf,
    onlooker,
    player,
    start_game,
    until_still,
)
from bench.report import Row, report
from harness.driver import DOWN, DriverError
from harness.server_kills import kill_server_repeatedly
from harness.serving import Served

# Of every 30 visitors. A new way in joins the test by taking a share here.
MIX: dict[Kind, int] = {player: 7, browser: 3, deaf: 1, onlooker: 19}
FULL = 300  # The crowd that the targets are for.
MOST_MB, MOST_SLOWER, MOST_GROWTH = 1.0, 5.0, 0.05
LEAST_PACE = 0.8  # Of the smallest crowd's moves a minute. Below it, the bots are too late.
KEYS, EXPERTS = "Keys stop coping", "The experts fall behind"
AT_ONCE = 15  # Visitors who log in together.
LONE_KEYS = 100
SETTLING_SECONDS = 5


def megabytes(pids: list[int]) -> float:
    """Resident memory."""
    pages = sum(int(Path(f"/proc/{pid}/statm").read_text().split()[1]) for pid in pids)
    return pages * resource.getpagesize() / 1e6


def cpu_seconds(pids: list[int]) -> float:
    stats = (Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split() for pid in pids)
    return sum(int(each[11]) + int(each[12]) for each in stats) / os.sysconf("SC_CLK_TCK")


def moves_kept(server: Served) -> Counter[Path]:
    """In each unfinished game against experts."""
    moves: Counter[Path] = Counter()
    for path in server.folder.glob("profiles/*/games/*.journal"):
        with suppress(FileNotFoundError):
            if '"demo"' not in (text := path.read_text()):
                moves[path] = text.count('\n"')
    return moves


def p95(seconds: list[float]) -> float:
    if len(seconds) < 2:
        raise DriverError("too few keys were timed: give it more --seconds")
    return quantiles(seconds, n=20, method="inclusive")[-1]


def spread(seconds: list[float]) -> str:
    return f"{median(seconds) * 1000:.1f}, {p95(seconds) * 1000:.1f} ms ({len(seconds)} keys)"


async def alone(crowd: Crowd) -> dict[str, list[float]]:
    """One visitor presses the crowd's keys. It also loads both games, which is a fixed cost."""
    for game in "23":
        client = await crowd.at_title()
        for _ in range(LONE_KEYS // 2):
            await asyncio.sleep(0.04)
            await crowd.time(client, DOWN, MENU)
        client.send(f"{game}\r")
        await until_still(client)
        for key in GLANCE * (LONE_KEYS // 4):
            await asyncio.sleep(0.04)
            await crowd.time(client, key, TABLE)
        client.hang_up()
    for label in PAGE_GAMES:
        async with crowd.new_page() as page:
            await start_game(page, label)
            await page.sees(lambda page=page: page.moves)
            for _ in range(LONE_KEYS // 4):
                await crowd.time_glance(page, 0.04)
    return {**crowd.redraws}


class Trial:
    def __init__(self, crowd: Crowd, lone: dict[str, list[float]]) -> None:
        self.failed_at: dict[str, int] = {}  # The first crowd at which each was too slow.
        self._crowd, self._lone, self._server = crowd, lone, crowd.server
        self._loop = [crowd.server.process.pid]
        self._empty = megabytes(self._loop)
        self._kinds: Counter[Kind] = Counter()
        self._first_pace = 0.0

    async def with_visitors(self, count: int, seconds: float) -> AsyncIterator[Row]:
        crowd, server = self._crowd, self._server
        coming = []
        for _ in range(count - len(crowd.tasks)):
            coming.append(min(MIX, key=lambda kind: (self._kinds[kind] + 1) / MIX[kind]))
            self._kinds[coming[-1]] += 1
        for at in range(0, len(coming), AT_ONCE):
            await asyncio.gather(*map(crowd.add, coming[at : at + AT_ONCE]))
        gc.freeze()  # Our own pauses would be taken for the server's.
        await asyncio.sleep(SETTLING_SECONDS)
        crowd.redraws.clear()
        moves, began = moves_kept(server), perf_counter()
        used = cpu_seconds(self._loop), cpu_seconds(server.children())
        memory = []
        for _ in range(12):
            await asyncio.sleep(seconds / 12)
            memory.append((megabytes(self._loop), megabytes(server.children())))
        crowd.check()
        seconds = perf_counter() - began
        redraws = {where: [*each] for where, each in crowd.redraws.items()}
        loop = (cpu_seconds(self._loop) - used[0]) / seconds
        workers = (cpu_seconds(server.children()) - used[1]) / seconds
        pace = (
            (moves_kept(server) - moves).total()
            / (self._kinds[player] + self._kinds[browser])
            / seconds
            * 60
        )
        self._first_pace = self._first_pace or pace
        is_judged = count <= FULL

        def judged(measure: str, result: str, target: str, met: bool) -> Row:
            return Row(measure, result, target, met) if is_judged else Row(measure, result)

        kinds = ", ".join(f"{number} {kind.__name__}" for kind, number in self._kinds.items())
        yield Row(f"{count} visitors, for {seconds:.0f} s", kinds)
        if pace < LEAST_PACE * self._first_pace:
            self.failed_at.setdefault(EXPERTS, count)
        for where, lone in self._lone.items():
            ratio = p95(redraws.get(where, [])) / p95(lone)
            if ratio > MOST_SLOWER:
                self.failed_at.setdefault(KEYS, count)
            yield Row(f"  key at the {where}: median, p95", spread(redraws[where]))
            target = f"<= {MOST_SLOWER:g}"
            yield judged(
                "    p95 over a lone visitor's", f"{ratio:.1f}", target, ratio <= MOST_SLOWER
            )
        yield Row("  moves a minute at each table", f"{pace:.0f}")
        yield Row("  cores: the loop, the workers", f"{loop:.2f}, {workers:.2f}")
        most, most_in_workers = map(max, zip(*memory, strict=True))
        each = (most - self._empty) / count
        yield judged(
            "  memory for each visitor", f"{each:.2f} MB", f"<= {MOST_MB:g}", each <= MOST_MB
        )
        yield Row("  memory: the server, the workers", f"{most:.0f}, {most_in_workers:.0f} MB")
        growth = sum(memory[-1]) / sum(memory[5]) - 1
        target = f"<= {MOST_GROWTH:.0%}"
        yield judged(
            "    growth in the second half", f"{growth:.1%}", target, growth <= MOST_GROWTH
        )


async def filling(server: Served, options: argparse.Namespace) -> AsyncIterator[Row]:
    crowd = Crowd(server, options.window)
    trial = Trial(crowd, lone := await alone(crowd))
    for where, seconds in lone.items():
        yield Row(f"Alone, key at the {where}: median, p95", spread(seconds))
    shares = {options.visitors[0]: 0.5, FULL: 1.0}
    for count in options.visitors:
        async for row in trial.with_visitors(count, options.seconds * shares.get(count, 0.25)):
            yield row
        if KEYS in trial.failed_at and count >= FULL:
            break
    yield Row("Sent away for not reading", str(crowd.sent_away))
    for what in (KEYS, EXPERTS):
        at = trial.failed_at.get(what)
        yield Row(what, f"at {at} visitors" if at else f"not by {len(crowd.tasks)} visitors")
    faults = len(re.findall(r" at \w+\.py:\d+|worker (died|failed)", server.log))
    yield Row("Faults in its log", str(faults), "0", not faults)


def load(folder: Path, options: argparse.Namespace) -> Iterator[Row]:
    room = options.visitors[-1] + 10
    flags = "--visitors", room, "--per-address", room, "--profiles", 10**6
    with Served(folder, *flags) as server, asyncio.Runner() as runner:
        rows = filling(server, options)

        async def next_row() -> Row | None:
            return await anext(rows, None)

        while row := runner.run(next_row()):
            yield row


def killing(folder: Path, kills: int) -> Iterator[Row]:
    outcome = kill_server_repeatedly(folder, kills)
    for fault in outcome.faults[:5]:
        print(fault, file=sys.stderr)
    yield Row("Kills", str(outcome.kills))
    yield Row("  visitors who landed in their game", str(outcome.continued))
    yield Row("  shown positions looked for", str(outcome.positions))
    yield Row("  lost, or not continued", str(len(outcome.faults)), "0", not outcome.faults)


def main() -> int:
    def numbers(text: str) -> list[int]:
        return [int(each) for each in re.split("[,x]", text)]

    parser = argparse.ArgumentParser(prog="python -m bench.server", description=__doc__)
    add = parser.add_argument
    add("--only", choices=("load", "kills"), help="run one of the two parts")
    add("--visitors", type=numbers, default="30,120,300,600,900", help="the crowds (%(default)s)")
    add("--seconds", type=float, default=60, help="at 300; half at first, else a quarter (60)")
    add("--window", type=numbers, default="80x25", help="each visitor's (80x25)")
    add("--kills", type=int, default=50, help="how often to kill it (50)")
    options = parser.parse_args()
    if options.visitors != sorted(options.visitors) or options.visitors[0] < 30:
        parser.error("--visitors must rise, from at least 30")
    if options.kills < 1 or options.seconds <= 0 or len(options.window) != 2:
        parser.error("--kills and --seconds must be above 0, and --window like 80x25")
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])  # The crowd shares the two cores.
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with TemporaryDirectory(prefix="oneonta-server-", ignore_cleanup_errors=True) as name:
        parts = {
            "load": load(Path(name, "load"), options),
            "kills": killing(Path(name, "kills"), options.kills),
        }
        return report([parts[options.only]] if options.only else parts.values())


if __name__ == "__main__":
    sys.exit(main())
