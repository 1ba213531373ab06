"""How varied the coach's reasons are: the share of the commonest sentence pattern at each table."""

import argparse
import re
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from bench import coach
from bench.report import Row, report
from oneonta_tui.bots.bot import finish
from oneonta_tui.coach.advice import advise, explain

MOST_SHARE = 0.25
_MASKS = [
    (r"(10|[2-9AKQJ])[♠♥♦♣]|(large|small) joker|(left|right) bower", "C"),
    (r"\b(spade|heart|diamond|club|trump)s?\b|[♠♥♦♣]", "S"),
    (r"[Ss]eat \d", "P"),
    (r"(about )?[+-]?\d+(\.\d+)?(x2|%)?|\b(one|two|three|four|five)\b", "N"),
    (r"\b(trick|point|card)s\b", r"\1"),
    (r"\b([CP])((,| and| or) (the )?([CP]|N more|N others))+\b", r"\1"),
]


def pattern(reason: str) -> str:
    """The first sentence, with its cards, suits, names and numbers masked, and lists as one."""
    masked = re.split(r"(?<=\.) ", reason)[0]
    for found, mask in _MASKS:
        masked = re.sub(found, mask, masked)
    return masked


def reasons(table: str, options: argparse.Namespace) -> Iterator[str]:
    """Each position's hint, and the review of the move that was made there if it was another."""
    for game, view, move in islice(coach.played(table, options.seed), options.positions):
        advice = finish(advise(game, view))
        yield explain(game, view, advice)
        if move != advice.move:
            yield explain(game, view, advice, move)


def shares(options: argparse.Namespace) -> Iterator[Row]:
    for table in [options.only] if options.only else coach.TABLES:
        patterns = Counter(map(pattern, reasons(table, options)))
        share = max(patterns.values()) / patterns.total()
        result = f"{share:.0%} of {patterns.total()}; {len(patterns)} patterns"
        yield Row(f"Commonest reason, {table}", result, f"<= {MOST_SHARE:.0%}", share <= MOST_SHARE)
        for commonest, times in patterns.most_common(options.show):
            print(f"{times:6}  {commonest}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=coach.TABLES)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--positions", type=int, default=200, help="at each table")
    parser.add_argument("--show", type=int, default=0, help="print so many of the patterns")
    return report([shares(parser.parse_args())])


if __name__ == "__main__":
    sys.exit(main())
