"""How often each Euchre level and style makes trump and goes alone, and what that costs it.

Hands are dealt at 0-0, and every interval is 95%. Exits with 1 if the styles are out of order or
a level is not clear of the one below.
"""

import argparse
import sys
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import fmean
from time import process_time

from bench.intervals import percent, points, reach
from oneonta_tui.bots.bot import (
    BEGINNER,
    EXPERT,
    INTERMEDIATE,
    LEVELS,
    Bot,
    Decision,
    Thinking,
    finish,
)
from oneonta_tui.bots.characters import STYLE_NAMES
from oneonta_tui.cards.chance import draw
from oneonta_tui.games.euchre.bots import BOTS
from oneonta_tui.games.euchre.bots.bits import BIT, mask
from oneonta_tui.games.euchre.bots.playout import play_out
from oneonta_tui.games.euchre.bots.view_to_bits import state_of, trump_of
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.rules.options import SEATS, EuchreRules
from oneonta_tui.games.euchre.rules.state import EuchreState, start
from oneonta_tui.games.euchre.rules.view import EuchreView
from oneonta_tui.play.dealing import bot_seed, deal

SEED = 1
TABLES = {
    "24 cards, teams": EuchreRules(),
    "24 cards, no teams": EuchreRules(teams=False),
    "32 cards, teams": EuchreRules(deck=32),
}


def at_random(view: EuchreView, seed: int) -> Thinking[Decision]:
    yield
    return Decision(view.legal[draw(seed, len(view.bids), len(view.hand)) % len(view.legal)])


def bidding_as(level: str, boldness: int = 0) -> Bot:
    """Styles differ only in their bids, so the expert leaves its cards to a quicker level."""

    def bot(view: EuchreView, seed: int) -> Thinking[Decision]:
        is_spared = level == EXPERT and view.maker is not None
        return BOTS[INTERMEDIATE if is_spared else level](view, seed, boldness)

    return bot


def dealt(rules: EuchreRules, deals: int) -> Iterator[tuple[int, EuchreState]]:
    for number in range(deals):
        dealer = number % SEATS
        yield number, start(rules, dealer, deal(SEED, number, rules, dealer))


def played(number: int, state: EuchreState, bots: Sequence[Bot], until: Phase) -> EuchreState:
    while (seat := state.to_move) is not None and state.phase is not until:
        move, *others = state.legal_moves()
        if others:
            move = finish(bots[seat](state.view(seat), bot_seed(SEED, number, seat))).move
        state = state.after(move)
    return state


def duplicate(rules: EuchreRules, ours: Bot, theirs: Bot, deals: int) -> dict[str, list[float]]:
    """For each deal, means over our four seats: we sit North and South, then East and West."""
    results: dict[str, list[float]] = {"makes": [], "alone": [], "margin": []}
    for number, state in dealt(rules, deals):
        ends = [
            played(number, state, [*pair] * 2, Phase.OVER)
            for pair in ((ours, theirs), (theirs, ours))
        ]
        views = [ends[seat % 2].view(seat) for seat in range(SEATS)]
        results["makes"].append(fmean(view.maker == view.seat for view in views))
        results["alone"].append(fmean(view.maker == view.seat and view.alone for view in views))
        results["margin"].append(fmean(view.margin for view in views))
    return results


def styles(levels: Sequence[str], deals: int) -> bool:
    print("A pair of each style against a steady pair of its level, for each seat and hand")
    print(f"  {'level':14}{'style':9}{'makes trump':15}{'goes alone':15}points")
    in_order = True
    for level in levels:
        rates = []
        for boldness, name in STYLE_NAMES.items():
            styled, steady = bidding_as(level, boldness), bidding_as(level)
            makes, alone, margin = duplicate(EuchreRules(), styled, steady, deals).values()
            print(f"  {level:14}{name:9}{percent(makes):15}{percent(alone):15}{points(margin)}")
            rates.append((fmean(makes), fmean(alone)))
        in_order &= all(less[0] < more[0] and less[1] < more[1] for less, more in pairwise(rates))
    return in_order


def margins(deals: int) -> bool:
    print("Points a hand over the level below")
    ladder: dict[str, Bot] = {"random": at_random}
    ladder |= {level: BOTS[level] for level in (BEGINNER, INTERMEDIATE)}
    is_clear = True
    for name, rules in TABLES.items():
        for lower, upper in pairwise(ladder):
            margin = duplicate(rules, ladder[upper], ladder[lower], deals)["margin"]
            print(f"  {name:20}{f'{upper} - {lower}':25}{points(margin)}")
            is_clear &= fmean(margin) > reach(margin)
    return is_clear


def speed(deals: int) -> None:
    bots = [BOTS[INTERMEDIATE]] * SEATS
    bid = [played(number, state, bots, Phase.PLAY) for number, state in dealt(EuchreRules(), deals)]
    states = [state for state in bid if state.phase is Phase.PLAY]
    tables = []
    for state in states:
        view = state.view(state.dealer)
        hands = [mask(hand, trump_of(view)) for hand in state.hands]
        discard = BIT[trump_of(view)][state.discard] if state.discard else 0
        tables.append(state_of(view).with_hands(hands, discard))
    began = process_time()
    for table in tables:
        play_out(table)
    middle = process_time()
    for state in states:
        played(0, state, bots, Phase.OVER)
    core, whole = middle - began, process_time() - middle
    print(
        f"A playout of five tricks takes {1e6 * core / len(states):.0f} µs: "
        f"{whole / core:.0f} times as fast as through views"
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=("styles", "margins", "speed"), help="run one part")
    parser.add_argument("--deals", type=int, default=2000, help="deals for each line")
    parser.add_argument("--levels", nargs="+", choices=LEVELS, default=LEVELS, help="for styles")
    options = parser.parse_args()
    if options.deals < 100:
        parser.error("the intervals need 100 deals or more")
    met = True
    if options.only in (None, "styles"):
        met &= styles(options.levels, options.deals)
    if options.only in (None, "margins"):
        met &= margins(options.deals)
    if options.only in (None, "speed"):
        speed(options.deals)
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
