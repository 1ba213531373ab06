"""Euchre's players under house rules, in points a hand on duplicate deals, with 95% intervals.

One player takes each seat of a deal in turn, among players of another kind. Its lead is what it
scores over one of them in that seat. No level was tuned on this seed. Exits with 1 if a target is
missed. Times are CPU time.
"""

import argparse
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import cycle, pairwise
from random import Random
from statistics import fmean, quantiles
from time import process_time

from msgspec import Struct
from msgspec.structs import replace

from bench.euchre_strength import FAR, report
from bench.intervals import points
from bench.luck import chain, luck_of
from bench.luck_check import Player, check_luck
from oneonta_tui.bots.bot import BEGINNER, EXPERT, INTERMEDIATE, Bot, finish
from oneonta_tui.cards.game import Move
from oneonta_tui.games.euchre.bots import BOTS
from oneonta_tui.games.euchre.bots.expert.any_rules import sampling_expert
from oneonta_tui.games.euchre.presets import PRESETS
from oneonta_tui.games.euchre.rules import moves
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.rules.options import EuchreRules, make_rules
from oneonta_tui.games.euchre.rules.state import EuchreState, start
from oneonta_tui.games.euchre.rules.view import EuchreView
from oneonta_tui.play.dealing import bot_seed, deal

SEED = 20_262
MOST_TIME = 4  # Times the classic expert's, at p95.
_WITHOUT_PARTNERS = 4  # Times as many deals for the lower levels, whose hands are then quick.
_CHOSEN: dict[str, Mapping[str, object]] = {
    **{preset.name.lower(): preset.options for preset in PRESETS},
    "two-players": {"players": 2},
    "no-trump": {"no_trump": "high_low"},
    "going-under": {"going_under": True},
    "partners-best": {"partners_best": True},
}
TABLES = {name: make_rules({**chosen, "target": FAR}) for name, chosen in _CHOSEN.items()}
# For each table that adds a choice: the options as they are to a player who never makes it.
_WITHOUT_CHOICE: dict[str, dict[str, object]] = {
    "canadian": {},
    "british": {},
    "no-trump": {"no_trump": "off"},
    "going-under": {"going_under": False},
    "partners-best": {"partners_best": False},
}


@lru_cache(4096)
def intermediate(view: EuchreView) -> Move:
    return finish(BOTS[INTERMEDIATE](view, 0)).move


def beginner(view: EuchreView) -> Move:
    return finish(BOTS[BEGINNER](view, 0)).move


def abstainer(table: str) -> Player:
    """An intermediate that never makes the table's new choice. It throws a gift away."""

    def player(view: EuchreView) -> Move:
        if view.phase is Phase.DEFEND:
            return moves.DEFEND
        if view.turn.must_go_alone:
            return moves.PASS
        if view.phase is Phase.DISCARD and view.gift:
            return moves.discard(view.gift)
        if view.maker is None:
            view = replace(view, rules=replace(view.rules, **_WITHOUT_CHOICE[table]))
        return intermediate(view)

    return player


def dealt(rules: EuchreRules, number: int) -> EuchreState:
    dealer = number % rules.seats
    return start(rules, dealer, deal(SEED, number, rules, dealer))


def played(
    state: EuchreState, seat: int, ours: Player, others: Player
) -> Iterator[tuple[EuchreState, Move]]:
    """Each move, with the state that it leads to."""
    while state.to_move is not None:
        move, *rest = state.legal_moves()
        if rest:
            move = (ours if state.to_move == seat else others)(state.view(state.to_move))
        yield (state := state.after(move)), move


def lead(rules: EuchreRules, ours: Player, others: Player, number: int) -> float:
    """A seat in which ours would never have differed from the others costs no second playing."""
    opening = dealt(rules, number)
    states = [opening, *(state for state, _ in played(opening, 0, others, others))]
    gains = [0.0] * rules.seats
    waiting = set(range(rules.seats))
    for state in states:
        if (seat := state.to_move) in waiting and seat is not None and len(state.legal_moves()) > 1:
            view = state.view(seat)
            if ours(view) != others(view):
                waiting.remove(seat)
                *_, (end, _) = played(state, seat, ours, others)
                gains[seat] = end.view(seat).margin - states[-1].view(seat).margin
    return fmean(gains)


class ExpertRun(Struct):
    leads: list[float] = []  # By deal, with the luck taken out.
    raw_leads: list[float] = []
    seconds: list[float] = []  # By decision.
    pauses: list[float] = []

    def play(self, rules: EuchreRules, bot: Bot, number: int) -> None:
        opening, luck = dealt(rules, number), Random(number)
        *_, (usual_end, _) = played(opening, 0, intermediate, intermediate)
        gains, lucks = [], 0.0
        for seat in range(rules.seats):
            seed, before, made = bot_seed(SEED, number, seat), opening, list[Move]()
            for state, move in played(opening, seat, self._timed(bot, seed), intermediate):
                if before.to_move == seat and move != (usual := intermediate(before.view(seat))):
                    lucks += luck_of(chain(opening, made, luck), move, usual)
                before, made = state, [*made, move]
            gains.append(before.view(seat).margin - usual_end.view(seat).margin)
        self.raw_leads.append(fmean(gains))
        self.leads.append(fmean(gains) - lucks / rules.seats)

    def _timed(self, bot: Bot, seed: int) -> Player:
        def player(view: EuchreView) -> Move:
            thinking, marks = bot(view, seed), [process_time()]
            try:
                while True:
                    next(thinking)
                    marks.append(process_time())
            except StopIteration as done:
                self.seconds.append(process_time() - marks[0])
                self.pauses += (later - mark for mark, later in pairwise(marks))
                return str(done.value.move)

        return player


@cache
def expert_run(table: str, deals: int, bot: Bot = BOTS[EXPERT]) -> ExpertRun:
    run = ExpertRun()
    for number in range(deals):
        run.play(TABLES[table], bot, number)
    return run


def p95(seconds: Sequence[float]) -> float:
    return quantiles(seconds, n=20)[-1]


def describe(name: str, run: ExpertRun, classic: ExpertRun) -> bool:
    is_met = report(name, run.leads)
    ratio = p95(run.seconds) / p95(classic.seconds)
    print(
        f"  with the luck left in {points(run.raw_leads)}; p95 {1000 * p95(run.seconds):.0f} ms, "
        f"{ratio:.2f} of the classic expert's: {'met' if ratio <= MOST_TIME else 'MISSED'}; "
        f"between yields, p95 {1000 * p95(run.pauses):.1f} ms",
        flush=True,
    )
    return is_met and ratio <= MOST_TIME


def experts(tables: Sequence[str], deals: int) -> Iterator[bool]:
    classic = expert_run("classic", deals)
    for table in tables:
        yield describe(f"expert over intermediate, {table}", expert_run(table, deals), classic)


def general(tables: Sequence[str], deals: int) -> Iterator[bool]:
    tuned, run = expert_run("classic", deals), expert_run("classic", deals, sampling_expert)
    yield describe("general expert over intermediate, classic", run, tuned)
    gaps = [ours - theirs for ours, theirs in zip(run.leads, tuned.leads, strict=True)]
    print(f"  less the tuned expert's lead on the same deals: {points(gaps)}", flush=True)


def ismcts(tables: Sequence[str], deals: int) -> Iterator[bool]:
    from harness.openspiel import Ismcts, duplicates

    results = duplicates(sampling_expert, Ismcts(1000), deals, SEED)
    yield report("two general experts over ISMCTS at 1,000", [each.margin for each in results])


def intermediates(tables: Sequence[str], deals: int) -> Iterator[bool]:
    for table in tables:
        rules = TABLES[table]
        numbers = range(deals if rules.has_partners else _WITHOUT_PARTNERS * deals)
        leads = [lead(rules, intermediate, beginner, number) for number in numbers]
        yield report(f"intermediate over beginner, {table}", leads)


def choices(tables: Sequence[str], deals: int) -> Iterator[bool]:
    for table in filter(_WITHOUT_CHOICE.__contains__, tables):
        leads = [lead(TABLES[table], intermediate, abstainer(table), n) for n in range(deals)]
        yield report(f"using the new choice over never, {table}", leads, 0.0)


def lucks(tables: Sequence[str], deals: int) -> Iterator[bool]:
    rules = cycle(TABLES[table] for table in tables)
    return check_luck([dealt(next(rules), number) for number in range(deals)], intermediate)


# Each with its number of deals.
PARTS: dict[str, tuple[Callable[[Sequence[str], int], Iterator[bool]], int]] = {
    "experts": (experts, 100),
    "general": (general, 100),
    "ismcts": (ismcts, 120),
    "intermediates": (intermediates, 400),
    "choices": (choices, 1000),
    "luck": (lucks, 5000),
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, help="the parts to run")
    parser.add_argument("--tables", nargs="+", choices=TABLES, default=[*TABLES])
    parser.add_argument("--deals", type=int, help="instead of each part's own number")
    options = parser.parse_args()
    if options.deals is not None and options.deals < 10:
        parser.error("the intervals need 10 deals or more")
    parts = map(PARTS.__getitem__, options.only)
    met = [each for run, deals in parts for each in run(options.tables, options.deals or deals)]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
