"""Euchre's reasons, with the real expert: whether they are true, and how varied and how full."""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from bench import coach
from bench.reasons import MOST_SHARE, pattern
from bench.report import Row, report
from harness.euchre_facts import untrue
from oneonta_tui.bots.bot import finish
from oneonta_tui.coach.advice import advise, explain, reason_for
from oneonta_tui.games.euchre.reasons.facts import Role


def rows(options: argparse.Namespace) -> Iterator[Row]:
    """The truth of each legal move's reason; the variety of hints, and of the moves made."""
    patterns: dict[str, Counter[str]] = {"bids": Counter(), "cards": Counter()}
    facts = wrong = losers = bare = 0
    for game, view, made in islice(coach.played("Euchre", options.seed), options.positions):
        advice = finish(advise(game, view))
        for move in view.legal:
            reason = reason_for(game, view, advice, move)
            facts += len(reason.facts) + len(reason.counts)
            wrong += len(untrue(view, reason))
            if reason.loses and not reason.counts:
                losers += 1
                bare += all(fact.role is Role.SETTING for fact in reason.facts)
            if move in (advice.move, made):
                text = explain(game, view, advice, move)
                patterns["bids" if reason.counts else "cards"][pattern(text)] += 1
    yield Row("Untrue facts", f"{wrong} of {facts}", "0", not wrong)
    yield Row("Losing cards told by chances alone", f"{bare} of {losers}")
    for kind, seen in {**patterns, "all": patterns["bids"] + patterns["cards"]}.items():
        share = max(seen.values()) / seen.total()
        result = f"{share:.0%} of {seen.total()}; {len(seen)} patterns"
        yield Row(f"Commonest reason, {kind}", result, f"<= {MOST_SHARE:.0%}", share <= MOST_SHARE)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--positions", type=int, default=1500)
    return report([rows(parser.parse_args())])


if __name__ == "__main__":
    sys.exit(main())
