"""How strong the Euchre players are, in points a hand on duplicate deals, with 95% intervals.

No level was tuned or trained on this seed. Exits with 1 if a target is missed. Deals are shared out
among the cores, and times are CPU time.
"""

import argparse
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from statistics import fmean, quantiles
from time import process_time
from typing import TypeVar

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
from oneonta_tui.cards.chance import draw
from oneonta_tui.games.euchre.bots import BOTS
from oneonta_tui.games.euchre.bots.expert.blunder_filter import decent_moves
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.rules.options import SEATS, EuchreRules
from oneonta_tui.games.euchre.rules.state import EuchreState, start
from oneonta_tui.games.euchre.rules.view import EuchreView
from oneonta_tui.play.dealing import bot_seed, deal

T = TypeVar("T")

SEED = 20_261
FAR = 10_000  # A target out of reach, so that everyone plays for the points of the hand.
_MOST_HANDS = 100  # Keeps the deals of different games apart.
STANDARD = EuchreRules(target=FAR)
TABLES = {
    "standard": STANDARD,
    "no teams": EuchreRules(target=FAR, teams=False),
    "32 cards": EuchreRules(target=FAR, deck=32),
}


def erratic(view: EuchreView, seed: int) -> Thinking[Decision]:
    """Bids as a beginner of any style, and plays any legal card half of the time."""
    luck = draw("erratic", seed, len(view.hand))
    if view.phase is Phase.PLAY and luck % 2:
        return Decision(sorted(view.legal)[luck // 2 % len(view.legal)])
    return (yield from BOTS[BEGINNER](view, seed, seed % 3 - 1))


def dealt(rules: EuchreRules, number: int) -> EuchreState:
    return start(rules, number % SEATS, deal(SEED, number, rules, number % SEATS))


def for_each_deal(measure: Callable[[int], T], deals: int) -> list[T]:
    with ProcessPoolExecutor() as pool:
        return list(pool.map(measure, range(deals), chunksize=5))


def steps(state: EuchreState, bots: Sequence[Bot], number: int) -> Iterator[EuchreState]:
    yield state
    while (seat := state.to_move) is not None:
        move, *others = state.legal_moves()
        if others:
            move = finish(bots[seat](state.view(seat), bot_seed(SEED, number, seat))).move
        yield (state := state.after(move))


def margin(rules: EuchreRules, ours: Bot, others: Bot, paired: bool, number: int) -> float:
    """Our mean on one deal from every place: as a pair, or in one seat among three."""
    places = 2 if paired else SEATS
    scores = []
    for place in range(places):
        bots = [ours if seat % places == place else others for seat in range(SEATS)]
        *_, end = steps(dealt(rules, number), bots, number)
        scores.append(end.view(place).margin)
    return fmean(scores)


def margins(rules: EuchreRules, ours: Bot, others: Bot, deals: int, paired: bool) -> list[float]:
    return for_each_deal(partial(margin, rules, ours, others, paired), deals)


def report(name: str, results: Sequence[float], target: float | None = None) -> bool:
    """With no target for the mean, the whole interval must be above zero."""
    is_met = fmean(results) > reach(results) if target is None else fmean(results) >= target
    aim = "clear of zero" if target is None else f"{target:+.2f}"
    verdict = f"{aim}: {'met' if is_met else 'MISSED'}"
    print(f"{name:52}{len(results):6,} deals  {points(results)}  {verdict}", flush=True)
    return is_met


def spread(seconds: Sequence[float]) -> str:
    cuts = quantiles(seconds, n=100)
    figures = {"mean": fmean(seconds), "p95": cuts[94], "p99": cuts[98], "most": max(seconds)}
    return ", ".join(f"{name} {1000 * figure:.1f}" for name, figure in figures.items()) + " ms"


def against_ismcts(level: str, simulations: int, target: float | None, deals: int) -> bool:
    from harness.openspiel import Ismcts, numbered_duplicate

    results = for_each_deal(
        partial(numbered_duplicate, BOTS[level], Ismcts(simulations), SEED), deals
    )
    name = f"{level} over ISMCTS at {simulations:,}"
    is_met = report(name, [result.margin for result in results], target)
    times = [[each for result in results for each in result.seconds[side]] for side in (0, 1)]
    print(f"  a decision: ours {spread(times[0])}; its {spread(times[1])}", flush=True)
    if simulations < 10_000:
        return is_met
    share = sum(times[0]) / sum(times[1])
    print(f"  our time is {share:.2f} of its; at most 1: {'met' if share <= 1 else 'MISSED'}")
    return is_met and share <= 1


def share_of_games_won(number: int) -> float:
    """The same run of deals from both sides, to the usual target, so that the score matters."""
    rules, won = EuchreRules(), 0
    for side in (0, 1):
        bots = [BOTS[EXPERT if seat % 2 == side else INTERMEDIATE] for seat in range(SEATS)]
        hand = number * _MOST_HANDS
        *_, state = steps(dealt(rules, hand + number % SEATS), bots, hand)
        while not state.winners:
            hand += 1
            cards = deal(SEED + 1, hand, rules, state.next_dealer)
            *_, state = steps(state.after_deal(cards), bots, hand)
        won += side in state.winners
    return won / 2


def whole_games(pairs: int) -> bool:
    shares = for_each_deal(share_of_games_won, pairs)
    print(
        f"expert over intermediate, {2 * pairs:,} games to 10: wins {percent(shares)}", flush=True
    )
    return fmean(shares) - reach(shares) > 0.5


def among_strangers(deals: int) -> bool:
    """One seat changes hands, so these are about half of what a pair would gain."""
    is_met = True
    for name, others in {"beginners": BOTS[BEGINNER], "erratic players": erratic}.items():
        upper, lower = (
            margins(STANDARD, BOTS[level], others, deals, paired=False)
            for level in (EXPERT, INTERMEDIATE)
        )
        gains = [ours - theirs for ours, theirs in zip(upper, lower, strict=True)]
        is_met &= report(f"one expert for one intermediate, among {name}", gains)
    return is_met


def over_level_below(level: str, tables: Iterable[str], deals: int) -> bool:
    lower, is_met = LEVELS[LEVELS.index(level) - 1], True
    for name in tables:
        results = margins(TABLES[name], BOTS[level], BOTS[lower], deals, TABLES[name].teams)
        is_met &= report(f"{level} over {lower}, {name}", results)
    return is_met


def gains_of_breaches(number: int) -> list[float]:
    """Where an expert would make what looks like a blunder: its gain on the true deal."""
    gains, bots = [], [BOTS[INTERMEDIATE]] * SEATS
    for state in steps(dealt(STANDARD, number), bots, number):
        if (seat := state.to_move) is None:
            break
        view = state.view(seat)
        if len(decent := decent_moves(view)) == len(view.legal):
            continue
        advice = finish(BOTS[EXPERT](view, bot_seed(SEED, number, seat)))
        if advice.move not in decent and (values := advice.values):
            breach, sound = (
                [*steps(state.after(move), bots, number)][-1].view(seat).margin
                for move in (advice.move, max(decent, key=values.__getitem__))
            )
            gains.append(breach - sound)
    return gains


def breaches(deals: int) -> bool:
    by_deal = for_each_deal(gains_of_breaches, deals)
    gains = [gain for each in by_deal for gain in each]
    print(f"an expert would break a rule of thumb {len(gains)} times in {SEATS * deals:,} hands")
    return len(gains) < 2 or report("  each of which gains", [fmean(g) for g in by_deal if g])


def thinking(deals: int) -> bool:
    """How long the expert thinks, and runs between yields; how far a seed moves its values."""
    pauses, shifts = [], []
    times: dict[str, list[float]] = {name: [] for name in TABLES}
    for number, name in product(range(deals), TABLES):
        for state in steps(dealt(TABLES[name], number), [BOTS[INTERMEDIATE]] * SEATS, number):
            if state.to_move is None or len(state.legal_moves()) < 2:
                continue
            view = state.view(state.to_move)
            first = began = process_time()
            for _ in BOTS[EXPERT](view, 0):
                pauses.append(process_time() - began)
                began = process_time()
            times[name].append(process_time() - first)
            if name == "standard" and view.phase in (Phase.PLAY, Phase.DISCARD):
                one, two = (finish(BOTS[EXPERT](view, seed)) for seed in (1, 2))
                assert one.values and two.values
                shifts += [
                    abs(one.values[one.move] - one.values[m] - two.values[one.move] + two.values[m])
                    for m in view.legal
                    if m != one.move
                ]
    for name, seconds in times.items():
        print(f"a decision, {name}: {spread(seconds)}")
    print(f"between yields: {spread(pauses)}")
    print(
        f"another seed moves a card's cost by {fmean(shifts):.3f} points "
        f"(p95 {quantiles(shifts, n=20)[-1]:.3f})"
    )
    return True


# Each with its number of deals.
PARTS: dict[str, tuple[Callable[[int], bool], int]] = {
    "intermediate": (partial(over_level_below, EXPERT, ["standard"]), 10_000),
    "ismcts": (partial(against_ismcts, EXPERT, 1000, 0.30), 2000),
    "no-teams": (partial(over_level_below, EXPERT, ["no teams"]), 1500),
    "32-cards": (partial(over_level_below, EXPERT, ["32 cards"]), 500),
    "strangers": (among_strangers, 1000),
    "ismcts-10000": (partial(against_ismcts, EXPERT, 10_000, None), 120),
    "games": (whole_games, 150),
    "breaches": (breaches, 1500),
    "thinking": (thinking, 40),
    "intermediate-ismcts": (partial(against_ismcts, INTERMEDIATE, 1000, 0.0), 1250),
    "intermediate-beginner": (partial(over_level_below, INTERMEDIATE, TABLES), 4000),
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, help="the parts to run")
    parser.add_argument("--deals", type=int, help="instead of each part's own number")
    options = parser.parse_args()
    if options.deals is not None and options.deals < 10:
        parser.error("the intervals need 10 deals or more")
    met = [run(options.deals or deals) for run, deals in map(PARTS.__getitem__, options.only)]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
