"""All that watchers, ssh guests and browsers receive, held against what they may know.

Exits with 1 if a card came early.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.report import Row, report
from harness.eavesdrop import overhear
from harness.page_capture import capture
from oneonta_tui.frontends.waiting import run_loop


def over_ssh(games: int) -> Iterator[Row]:
    tally: Counter[tuple[str, bool]] = Counter()
    for seed in range(games):
        with TemporaryDirectory(prefix="oneonta-bench-") as folder:
            log, taps = run_loop(overhear(Path(folder), seed))
        for who, tap in zip(("Player", "Latecomer"), taps, strict=True):
            tally.update((f"{who}, messages", early) for _, early in tap.told_cards(log))
            tally.update((f"{who}, screen", early) for _, early in tap.shown_cards(log))
    yield from rows_of(tally)


def in_browsers(games: int) -> Iterator[Row]:
    tally: Counter[tuple[str, bool]] = Counter()
    screens = 0
    for seed in range(games):
        with TemporaryDirectory(prefix="oneonta-bench-") as folder:
            log, captures = run_loop(capture(Path(folder), seed))
        for who, each in zip(("Player", "Latecomer"), captures, strict=True):
            tally.update((f"{who}, browser", early) for _, early in each.shown_cards(log))
            screens += len(each.screens)
    yield Row("Screens sent to browsers", f"{screens:,}")
    yield from rows_of(tally)


def rows_of(tally: Counter[tuple[str, bool]]) -> Iterator[Row]:
    for what in sorted({what for what, _ in tally}):
        early, result = tally[what, True], tally[what, True] + tally[what, False]
        yield Row(f"{what}: early cards", f"{early} of {result:,}", "0", not early)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--only", choices=("ssh", "browsers"), help="run one of the two parts")
    options = parser.parse_args()
    parts = {"ssh": over_ssh(options.games), "browsers": in_browsers(options.games)}
    return report([parts[options.only]] if options.only else parts.values())


if __name__ == "__main__":
    sys.exit(main())
