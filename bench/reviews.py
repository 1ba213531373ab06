"""How many reviews a long demo holds, and how long a key waits while they run.

Exits with 1 if a target is missed.
"""

import argparse
import gc
import sys
from collections.abc import Iterator
from statistics import quantiles
from tempfile import TemporaryDirectory
from time import process_time
from unittest.mock import patch

from bench.report import Row, report
from harness.desk import Desk
from oneonta_tui.bots.bot import BEGINNER, bot_for, finish
from oneonta_tui.coach.review import Review
from oneonta_tui.play.tasks import SLICE_SECONDS, Tasks
from oneonta_tui.table.coaching.reviews import MOST_HELD
from oneonta_tui.ui.events import Key

TABLES = {
    "solitaire": ("solitaire", "--cards", 10, "--rounds", 10),
    "Euchre": ("euchre", "--target", 1000, "--level", BEGINNER),
}
MOST_SLOWING = 1.25


def race(desk: Desk, deals: int) -> int:
    """Leaves reviews no time, as a demo at full speed does. Returns the most that are held."""
    table, most = desk.shell.screen.table, 0
    player = bot_for(table.game, BEGINNER)
    while table.view.number <= deals:
        if table.view.legal:
            table.move(finish(player(table.view, 0)).move, by_computer=True)
        elif table.view.scored is not None:
            most = max(most, sum(isinstance(each, Review) for each in gc.get_objects()))
            table.next_deal()
        else:
            desk.app.tasks.run_slice()
        table.updates.clear()
    return most


def key_time(desk: Desk) -> float:
    start = process_time()
    desk.shell.handle(Key("right"))
    desk.shell.draw()
    return 1000 * (process_time() - start)


def p95(samples: list[float]) -> float:
    return quantiles(samples, n=20)[-1]


def measure(name: str, deals: int, keys: int) -> Iterator[Row]:
    quiet, busy = (Desk(*TABLES[name], "--seed", 1, "--delay", 0) for _ in range(2))
    quiet.settle()
    deals = min(deals, getattr(quiet.shell.screen.table.view.rules, "rounds", deals + 1) - 1)
    gc.collect()
    most = race(busy, deals)
    yield Row(
        f"Reviews held in {deals} deals, {name}", str(most), f"<= {MOST_HELD}", most <= MOST_HELD
    )
    # Keys go to the quiet table, while the other's reviews run or do not.
    table = busy.shell.screen.table
    table.coaching.reviews.catch_up(deals, table.view.seat)
    tasks: Tasks = busy.app.tasks
    idle, working, slices = [], [], []
    while len(slices) < keys and tasks.busy:
        start = process_time()
        tasks.run_slice()
        slices.append(1000 * (process_time() - start))
        working.append(key_time(quiet))
        idle.append(key_time(quiet))
    ratio = p95(working) / p95(idle)
    result = f"{ratio:.2f} ({p95(working):.1f} ms over {p95(idle):.1f})"
    yield Row(f"Key p95 after a slice, {name}", result, f"<= {MOST_SLOWING}", ratio <= MOST_SLOWING)
    over = p95(slices) / (1000 * SLICE_SECONDS)
    result = f"{over:.2f} ({p95(slices):.1f} ms, most {max(slices):.1f})"
    yield Row(f"Slice p95 over its share, {name}", result, "<= 1.5", over <= 1.5)
    for desk in (quiet, busy):
        desk.app.quit()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--keys", type=int, default=300)
    options = parser.parse_args()
    with TemporaryDirectory() as home, patch.dict("os.environ", ONEONTA_HOME=home):
        return report(measure(name, options.deals, options.keys) for name in TABLES)


if __name__ == "__main__":
    sys.exit(main())
