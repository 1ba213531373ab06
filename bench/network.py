"""Play with friends: cut links, the time that a move takes to arrive, and its bytes.

Exits with 1 if a target is missed, and with 2 if something could not be measured.
"""

import argparse
import re
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import count
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

from bench.report import Row, report
from bench.responsiveness import LEGEND
from harness.cuts import play_with_cuts
from harness.driver import ONEONTA, PATIENCE_SECONDS, DriverError, Running, _plain
from harness.stand_in import quick_experts
from harness.traffic import TABLES, bytes_per_move

MOST_BYTES = 120
MOST_OVER_LOCAL = 2
GAMES = 20
# Past the time in which the program takes a second press for a bounce.
BREATH_SECONDS = 0.3
DUEL = ("--cards", "10", "--rounds", "10", "--delay", "0", "--no-sound")


def cutting(wanted: int) -> Iterator[Row]:
    cuts = agreed = 0
    with quick_experts():
        for games in count(1):
            with TemporaryDirectory(prefix="oneonta-bench-") as folder:
                made, (first, *others) = play_with_cuts(Path(folder), games)
            cuts += made
            agreed += bool(first[1]) and all(other == first for other in others)
            if cuts >= wanted:
                break
    result = f"{agreed} of {games}, after {cuts} cuts"
    yield Row("Games with one score on all screens", result, "all", agreed == games)


def counting() -> Iterator[Row]:
    for name, game, guests, rules in TABLES:
        for link in ("TCP", "cable"):
            mean = bytes_per_move(game, guests, rules, GAMES, link == "cable")
            yield Row(f"Bytes, {name}, {link}", f"{mean:.1f}", f"< {MOST_BYTES}", mean < MOST_BYTES)


class Window(Running):
    def screen(self) -> str:
        return _plain(self.repaint().output)

    def next_key(self) -> tuple[str, bool]:
        """What goes on with the game, and whether it is a card to time: any but a round's last."""
        screen = self.screen()
        if card := re.search(r"\[(\d)\]", screen):
            return card[1], "Trick 10 of" not in screen
        return "3" if "Your bid?" in screen else "y" if "Y   N" in screen else "", False

    def milliseconds_to_show(self, mover: "Window", key: str) -> float:
        """From a key at `mover` to the next frame here, which is written in one piece."""
        began = perf_counter()
        mover.send(key)
        if not self._read(PATIENCE_SECONDS):
            raise DriverError("a move never showed")
        return 1000 * (perf_counter() - began)


def timing(bytecode: Path, moves: int) -> Iterator[Row]:
    def start(*words: str) -> Window:
        window = windows.enter_context(Window([*ONEONTA, *words], bytecode))
        window.wait_for(LEGEND)
        return window

    with ExitStack() as windows:
        host = start("host", "versus", "--bind", "127.0.0.1", "--port", "0", "--start-at=2", *DUEL)
        invitation = re.search(r"join (\S+) --code (\w{5})", host.screen())
        if not invitation:
            raise DriverError("the host showed no invitation")
        guest = start("join", invitation[1], "--code", invitation[2], "--name=Bob", *DUEL[4:])
        alone = start("versus", "--level", "beginner", *DUEL)
        ways = {"local": (alone, alone), "host to guest": (host, guest)}
        ways["guest to host"] = (guest, host)
        times: dict[str, list[float]] = {way: [] for way in ways}
        deadline = perf_counter() + 10 * moves
        while min(map(len, times.values())) < moves:
            if perf_counter() > deadline:
                raise DriverError("the games stuck")
            for way, (mover, watcher) in ways.items():
                key, is_timed = mover.next_key()
                if mover is not alone and key.isdigit():
                    key += "\r"  # In company a bare digit waits, in case it begins a sentence.
                # The coach reviews each round as it ends, and no move should be timed beside it.
                while any([each.wake_ups(0.03) > 1 for each in (host, guest, alone)]):  # noqa: C419
                    pass
                watcher.settle(BREATH_SECONDS / 3)
                if is_timed:
                    times[way].append(watcher.milliseconds_to_show(mover, key))
                else:
                    mover.send(key)
    for way, each in times.items():
        low, middle, high = quantiles(each, n=4)
        yield Row(f"Card to screen, {way}", f"{middle:.1f} ms (quartiles {low:.1f}-{high:.1f})")
        if way != "local":
            ratio = middle / median(times["local"])
            yield Row(
                "  over local", f"{ratio:.2f}", f"<= {MOST_OVER_LOCAL}", ratio <= MOST_OVER_LOCAL
            )


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m bench.network", description=__doc__)
    parser.add_argument("--cuts", type=int, default=100, help="the fewest cuts to make (100)")
    parser.add_argument("--moves", type=int, default=40, help="cards to time each way (40)")
    options = parser.parse_args()
    if options.moves < 4:
        parser.error("--moves must be at least 4")
    with TemporaryDirectory(prefix="oneonta-bytecode-") as folder:
        return report([timing(Path(folder), options.moves), counting(), cutting(options.cuts)])


if __name__ == "__main__":
    sys.exit(main())
