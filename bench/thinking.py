"""Keys while an expert thinks, and memory over a long demo, in the real program. Linux only.

Exits with 1 if a target is missed, and with 2 if something could not be measured.
"""

import argparse
import sys
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

from bench import against
from bench.report import Row, report
from bench.responsiveness import LEGEND
from harness.driver import DOWN, ONEONTA, DriverError, Running
from oneonta_tui.play.tasks import SLICE_SECONDS

ESC = "\x1b"
MENU = "Back to the table"
ROUNDS_IN_A_PARTIE = 10
WARM_UP_ROUNDS = 200
MOST_GROWTH = 0.05
LONGEST_PARTIE_SECONDS = 600
PARTIE = ("--rounds", str(ROUNDS_IN_A_PARTIE))
TABLES_OF_EXPERTS = {
    "Oneonta": ("versus", "--players", "7", "--level", "expert", *PARTIE),
    "Euchre": ("euchre", "--level", "expert"),
}


class Demo(Running):
    def __init__(self, words: tuple[str, ...], bytecode: Path, source: Path | None = None) -> None:
        super().__init__(
            [*ONEONTA, *words, "--demo", "--delay", "0", "--no-sound"], bytecode, source
        )

    @property
    def is_busy(self) -> bool:
        """With nothing to think about, the program sleeps until a key comes."""
        return (self._proc / "stat").read_text().rpartition(")")[2].split()[0] != "S"

    @property
    def finished(self) -> int:
        return len([*Path(self._home.name).glob("history/*.json")])

    def run_for(self, seconds: float) -> None:
        end = perf_counter() + seconds
        while (left := end - perf_counter()) > 0:
            self._read(left)
        self._unseen = b""

    def finish_partie(self, number: int) -> None:
        """Returns once the coach has reviewed it too."""
        deadline = perf_counter() + LONGEST_PARTIE_SECONDS
        while (finished := self.finished) < number or self.is_busy:
            if finished < number and not self.is_busy:
                self.send("y")  # Play again?
            self.run_for(0.05)
            if perf_counter() > deadline:
                raise DriverError(f"partie {number} never ended")


def time_keys(
    bytecode: Path, source: Path | None, game: str, keys: int, seed: int
) -> tuple[list[float], list[float]]:
    """Milliseconds to move in the game's menu: with thinking behind it, and with none."""
    busy: list[float] = []
    idle: list[float] = []
    luck = Random(seed)
    with Demo((*TABLES_OF_EXPERTS[game], "--seed", str(seed)), bytecode, source) as program:
        program.wait_for(LEGEND)
        for _ in range(100 + 10 * keys):
            program.send("y")
            program.run_for(luck.uniform(0.1, 0.3))
            program.send(ESC)
            program.wait_for(MENU)
            program.settle()
            while len(idle) < len(busy) or program.is_busy:
                sleep(luck.uniform(0, SLICE_SECONDS))  # Or every key would meet a slice's same end.
                was_busy = program.is_busy
                milliseconds = program.time_key(DOWN).seconds * 1000
                if program.is_busy == was_busy:
                    (busy if was_busy else idle).append(milliseconds)
            if len(busy) >= keys:
                return busy, idle
            program.send(ESC)
            program.run_for(0.2)
    raise DriverError("the experts were seldom caught thinking")


def answering(bytecode: Path, sides: Sequence[Path | None], game: str, keys: int) -> Iterator[Row]:
    busy: dict[Path | None, list[list[float]]] = {side: [] for side in sides}
    idle = []
    for seed, side in against.by_turns(sides):
        thinking, resting = time_keys(bytecode, side, game, keys // against.ROUNDS, seed)
        busy[side].append(thinking)
        if side is None:
            idle += resting
    ours = [*chain(*busy[None])]
    limit = against.p95(idle) + 2 * SLICE_SECONDS * 1000
    yield Row(f"{len(idle)} keys in {game}, idle", against.summary([idle]))
    measure = f"{len(ours)} keys in {game}, thinking"
    yield Row(measure, against.summary([ours]), f"<= {limit:.1f}", against.p95(ours) <= limit)
    yield from against.over_commit(busy)


def growing(bytecode: Path, mode: str, rounds: int) -> Iterator[Row]:
    warm_up = WARM_UP_ROUNDS // ROUNDS_IN_A_PARTIE
    peaks = []
    with Demo((mode, *PARTIE), bytecode) as program:
        program.finish_partie(1)  # Compiling the bytecode would leave a peak that hides growth.
    with Demo((mode, *PARTIE), bytecode) as program:
        program.wait_for(LEGEND)
        for number in range(1, warm_up + rounds // ROUNDS_IN_A_PARTIE + 1):
            program.finish_partie(number)
            peaks.append(program.peak_memory() / 1e6)
    before, after = peaks[warm_up - 1], peaks[-1]
    growth = after / before - 1
    result = f"{before:.1f} to {after:.1f} MB ({growth:+.1%})"
    measure = f"Memory, {rounds:,} rounds of {mode}"
    yield Row(measure, result, f"< {MOST_GROWTH:.0%}", growth < MOST_GROWTH)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m bench.thinking", description=__doc__)
    parser.add_argument("--keys", type=int, default=300, help="keys to time while it thinks (300)")
    parser.add_argument("--rounds", type=int, default=1000, help="rounds after warm-up (1000)")
    parser.add_argument("--only", choices=("keys", "solitaire", "versus"), help="run one part")
    against.add_option(parser)
    options = parser.parse_args()
    if options.keys < 20 or options.rounds < 1 or options.rounds % ROUNDS_IN_A_PARTIE:
        parser.error(f"--keys must be at least 20, and --rounds a multiple of {ROUNDS_IN_A_PARTIE}")
    if sys.platform != "linux":
        parser.error("memory and the program's state are read from /proc, so this needs Linux")
    with TemporaryDirectory(prefix="oneonta-bytecode-") as name:
        bytecode = Path(name)
        sides = against.sources(parser, options.against, bytecode)
        parts = {
            "keys": chain(
                *(answering(bytecode, sides, game, options.keys) for game in TABLES_OF_EXPERTS)
            ),
            "solitaire": growing(bytecode, "solitaire", options.rounds),
            "versus": growing(bytecode, "versus", options.rounds),
        }
        return report([parts[options.only]] if options.only else parts.values())


if __name__ == "__main__":
    sys.exit(main())
