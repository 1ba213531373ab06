"""The solitaire solver's speed against a plain expectimax, and the worth of perfect play.

All times are CPU time. Exits with 1 if a target is missed.
"""

import argparse
import gc
import platform
import sys
import tracemalloc
from collections import Counter
from collections.abc import Iterator
from itertools import combinations_with_replacement, pairwise, product
from math import comb, factorial, prod
from statistics import median, quantiles
from time import process_time

from msgspec.structs import replace

from harness.plain_solver import plain_solve
from oneonta_tui.bots.bot import finish
from oneonta_tui.games.oneonta.bots.solitaire import exposed, hidden, solve
from oneonta_tui.games.oneonta.bots.solitaire.position import MINE, THEIRS, Position
from oneonta_tui.games.oneonta.rules.bids import Bid
from oneonta_tui.games.oneonta.rules.options import OneontaRules
from oneonta_tui.games.oneonta.rules.state import OneontaState, start
from oneonta_tui.games.oneonta.rules.view import OneontaView
from oneonta_tui.play.dealing import deal

SEED = 1
LEAST_SPEED_UP = 2000
# Points a round with a hidden dummy and a trump suit, by hand size: plain, and with doubling.
REFERENCE = {7: (2.0153, 2.1720), 8: (2.5643, 2.7038), 9: (3.2613, 3.3881), 10: (4.2023, 4.3402)}
TRUMPS, SIDE_CARDS, SIDE_SUITS = 6, 5, 3
CARDS_IN_PLAY = TRUMPS + SIDE_CARDS * SIDE_SUITS
MOST_KEPT_BYTES = 500_000


def rounds(rules: OneontaRules, count: int) -> Iterator[OneontaState]:
    return (start(rules, 0, deal(SEED, number, rules, 0)) for number in range(1, count + 1))


def forget() -> None:
    for module in (hidden, exposed):
        for each in vars(module).values():
            if hasattr(each, "cache_clear"):
                each.cache_clear()


def cold_slices(view: OneontaView) -> list[float]:
    """The seconds between one solve's yields, starting with empty caches."""
    forget()
    gc.collect()
    marks = [process_time()]
    marks.extend(process_time() for _ in solve(view))
    marks.append(process_time())
    return [later - earlier for earlier, later in pairwise(marks)]


def decisions(state: OneontaState) -> Iterator[OneontaView]:
    """Each choice of a round that is played perfectly."""
    while state.to_move is not None:
        if state.chooser is None:
            state = state.after(state.legal_moves()[0])
        else:
            yield state.view(0)
            state = state.after(finish(solve(state.view(0))).move)


def speed_up(hands: int) -> bool:
    print("A 7-card bid from cold, against the plain expectimax")
    # Other nulls and doubles are multiples of these bids, so the plain solver is spared them.
    distinct = tuple(Bid(amount).move for amount in (-1, *range(1, 8)))
    ratios, agreed = [], True
    for state in rounds(OneontaRules(cards=7), hands):
        view = state.view(0)
        fast = median(sum(cold_slices(view)) for _ in range(5))
        began = process_time()
        expected = plain_solve(replace(view, legal=distinct))
        plain = process_time() - began
        values = finish(solve(view)).values or {}
        agreed &= all(values[move] == points for move, (points, _) in expected.items())
        ratios.append(plain / fast)
        print(f"  {fast * 1e3:5.1f} ms against {plain:5.1f} s: {ratios[-1]:,.0f} times")
    print(f"  the values {'are equal' if agreed else 'DIFFER'}")
    return agreed and min(ratios) >= LEAST_SPEED_UP


def timings(hands: int) -> None:
    print(f"Milliseconds from cold, over {hands} rounds each")
    print("  dummy   cards  bid median  worst  card median  worst  slice p99  longest")
    for is_exposed, cards in product((False, True), REFERENCE):
        bids, plays, slices = [], [], []
        for state in rounds(OneontaRules(cards=cards, exposed=is_exposed), hands):
            for view in decisions(state):
                times = [seconds * 1e3 for seconds in cold_slices(view)]
                (bids if view.bidding else plays).append(sum(times))
                slices += times
        print(
            f"  {'exposed' if is_exposed else 'hidden':8}{cards:5}{median(bids):12.1f}"
            f"{max(bids):7.1f}{median(plays):13.1f}{max(plays):7.1f}"
            f"{quantiles(slices, n=100)[-1]:11.1f}{max(slices):9.1f}"
        )


def every_hand(cards: int) -> Iterator[tuple[Position, int]]:
    """Each position with a trump suit, and how many hands share it."""
    trumps, sides = (map("".join, product(MINE + THEIRS, repeat=n)) for n in (TRUMPS, SIDE_CARDS))
    for trump, others in product(trumps, combinations_with_replacement(sides, SIDE_SUITS)):
        if "".join((trump, *others)).count(MINE) == cards:
            repeats = prod(map(factorial, Counter(others).values()))
            yield (trump, *others), factorial(SIDE_SUITS) // repeats


def averages() -> bool:
    print("Points a round over every hand: hidden dummy, a trump suit (reference in brackets)")
    agreed = True
    for cards, reference in REFERENCE.items():
        bids = [Bid(amount) for amount in (-cards, *range(1, cards + 1))]
        search = hidden.HiddenSearch(bids, cards, CARDS_IN_PLAY - cards)
        plain = doubling = 0
        for position, hands in every_hand(cards):
            prospects = finish(search.prospects(position))
            points = [prospect.points for prospect in prospects]
            best = max(*points, points[0] // cards)  # A null that loses is best at a stake of 1.
            plain += hands * best
            doubling += hands * max(best, 2 * points[0], 2 * points[-1])
        cases = prospects[0].cases * comb(CARDS_IN_PLAY, cards)
        found = (round(plain / cases, 4), round(doubling / cases, 4))
        agreed &= found == reference
        print(
            f"  {cards:2} cards: {found[0]:.4f} ({reference[0]:.4f}), "
            f"with doubling {found[1]:.4f} ({reference[1]:.4f})"
        )
    return agreed


def memory(count: int) -> bool:
    """Only the tables of suit patterns outlive a solve, and the bids are what fills them."""
    forget()
    gc.collect()
    tracemalloc.start()
    kept = []
    games = [rounds(OneontaRules(exposed=is_exposed), count) for is_exposed in (False, True)]
    for number in range(1, count + 1):
        finish(solve(next(games[number % 2]).view(0)))
        if number in (count // 5, count):
            gc.collect()
            kept.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    early, late = (f"{size / 1e3:.0f} kB" for size in kept)
    print(f"Memory kept: {early} after {count // 5} bids, {late} after {count}")
    return kept[-1] <= MOST_KEPT_BYTES


def main() -> int:
    parts = ("speed-up", "timings", "averages", "memory")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts, help="run one part")
    parser.add_argument("--hands", type=int, default=200, help="rounds timed for each setting")
    parser.add_argument("--plain-hands", type=int, default=2, help="hands for the plain solver")
    options = parser.parse_args()
    if min(options.hands, options.plain_hands) < 1:
        parser.error("the numbers of hands must be 1 or more")
    chosen = (options.only,) if options.only else parts
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
    gc.freeze()  # Collecting before each solve then costs next to nothing.
    met = {}
    if "speed-up" in chosen:
        met["speed-up"] = speed_up(options.plain_hands)
    if "timings" in chosen:
        timings(options.hands)
    if "averages" in chosen:
        met["averages"] = averages()
    if "memory" in chosen:
        met["memory"] = memory(1000)
    for part, passed in met.items():
        print(f"{part}: {'met' if passed else 'MISSED'}")
    return 0 if all(met.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
