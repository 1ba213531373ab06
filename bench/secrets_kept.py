"""All that watchers and ssh guests receive, held against what they may know.

Exits with 1 if a card came early.
"""

import argparse
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.report import Row, report
from harness.eavesdrop import overhear
from oneonta_tui.frontends.waiting import run_loop


def measure(games: int) -> list[Row]:
    tally: Counter[tuple[str, bool]] = Counter()
    for seed in range(games):
        with TemporaryDirectory(prefix="oneonta-bench-") as folder:
            log, taps = run_loop(overhear(Path(folder), seed))
        for who, tap in zip(("Player", "Latecomer"), taps, strict=True):
            tally.update((f"{who}, messages", early) for _, early in tap.told_cards(log))
            tally.update((f"{who}, screen", early) for _, early in tap.shown_cards(log))
    rows = []
    for what in sorted({what for what, _ in tally}):
        early, result = tally[what, True], tally[what, True] + tally[what, False]
        rows.append(Row(f"{what}: early cards", f"{early} of {result:,}", "0", not early))
    return rows


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    return report([measure(parser.parse_args().games)])


if __name__ == "__main__":
    sys.exit(main())
