"""Euchre's reasons, with the real expert: whether they are true, and how varied and how full."""

import argparse
import random
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from bench import coach
from bench.reasons import MOST_SHARE, pattern
from bench.report import Row, report
from harness.euchre_facts import untrue
from oneonta_tui.bots.bot import finish
from oneonta_tui.cards.deck import card_in
from oneonta_tui.cards.game import Rules
from oneonta_tui.cards.options import options_of
from oneonta_tui.coach.advice import advise, explain, reason_for
from oneonta_tui.games.euchre import GAME
from oneonta_tui.games.euchre.reasons.facts import Role
from oneonta_tui.games.euchre.rules.options import EuchreRules


def house_rules(seed: int) -> Iterator[Rules]:
    """Every option at random, but with partners more often than not, and a usual length."""
    luck = random.Random(seed)
    while True:
        chosen = {name: luck.choice(each.values) for name, each in options_of(EuchreRules).items()}
        partners = {"players": 4, "teams": True, "loners": True} if luck.random() < 0.6 else {}
        yield GAME.make_rules({**chosen, **partners, "target": 10, "hands": luck.choice((0, 0, 1))})


def rows(options: argparse.Namespace) -> Iterator[Row]:
    """The truth of each legal move's reason; the variety of hints, and of the moves made."""
    patterns: dict[str, Counter[str]] = {"bids": Counter(), "cards": Counter()}
    facts = wrong = losers = bare = 0
    positions = coach.played("Euchre", options.seed)
    if options.house_rules:
        positions = coach.played_under(GAME, house_rules(options.seed), options.seed)
    for game, view, made in islice(positions, options.positions):
        advice = finish(advise(game, view))
        for move in view.legal:
            reason = reason_for(game, view, advice, move)
            facts += len(reason.facts) + len(reason.counts)
            wrong += len(untrue(view, reason))
            if reason.loses and card_in(move):
                losers += 1
                bare += all(fact.role is Role.SETTING for fact in reason.facts)
            if move in (advice.move, made):
                text = explain(game, view, advice, move)
                patterns["cards" if card_in(move) else "bids"][pattern(text)] += 1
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
    parser.add_argument("--house-rules", action="store_true", help="new ones for every deal")
    return report([rows(parser.parse_args())])


if __name__ == "__main__":
    sys.exit(main())
