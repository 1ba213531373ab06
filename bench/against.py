"""Times keys in this code and in an earlier commit by turns, so that both meet the same noise."""

import subprocess
from argparse import ArgumentParser
from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from random import Random
from shutil import unpack_archive
from statistics import median, quantiles

from bench.report import Row

MOST_OVER_COMMIT = 1.2
ROUNDS = 10


def add_option(parser: ArgumentParser) -> None:
    parser.add_argument("--against", metavar="COMMIT", help="time keys in this commit too")


def sources(parser: ArgumentParser, commit: str | None, folder: Path) -> list[Path | None]:
    """None for the installed code, and then the commit's, which is unpacked in the folder."""
    if commit is None:
        return [None]
    archive = folder / "commit.tar"
    command = ["git", "archive", f"--output={archive}", "--end-of-options", commit]
    if subprocess.run(command, cwd=Path(__file__).parents[1], check=False).returncode:
        parser.error(f"git cannot check out {commit}")
    unpack_archive(archive, folder / "commit")
    source = folder / "commit" / "src"
    if not (source / "oneonta_tui").is_dir():  # The installed code would be timed twice.
        parser.error(f"{commit} does not hold the game")
    return [None, source]


def by_turns(sides: Sequence[Path | None]) -> Iterator[tuple[int, Path | None]]:
    """Each round's number with each side. They take turns to go first."""
    for number in range(ROUNDS):
        for side in reversed(sides) if number % 2 else sides:
            yield number, side


def p95(times: Sequence[float]) -> float:
    return quantiles(times, n=20)[-1]


def summary(rounds: Sequence[Sequence[float]]) -> str:
    times = [*chain(*rounds)]
    return f"p95 {p95(times):.1f} ms, median {median(times):.1f}"


def over_commit(rounds: dict[Path | None, list[list[float]]]) -> Iterator[Row]:
    """Nothing, unless a commit was timed too."""
    ours, *others = rounds.values()
    for theirs in others:
        yield Row("  in the commit", summary(theirs))
        for name, measure in (("median", median), ("p95", p95)):
            ratio, text = ratio_of(measure, ours, theirs)
            target = f"<= {MOST_OVER_COMMIT}"
            yield Row(f"  {name} over the commit's", text, target, ratio <= MOST_OVER_COMMIT)


def ratio_of(
    measure: Callable[[list[float]], float],
    ours: Sequence[Sequence[float]],
    theirs: Sequence[Sequence[float]],
) -> tuple[float, str]:
    """The ratio, and its text with a 95% interval from resampling whole rounds."""

    def among(picks: Sequence[int]) -> float:
        above, below = ([value for at in picks for value in side[at]] for side in (ours, theirs))
        return measure(above) / measure(below)

    rounds, chance = range(len(ours)), Random(0)
    ratios = [among(chance.choices(rounds, k=len(rounds))) for _ in range(2000)]
    low, *_, high = quantiles(ratios, n=40)
    return among(rounds), f"{among(rounds):.2f} (95%: {low:.2f}-{high:.2f})"
