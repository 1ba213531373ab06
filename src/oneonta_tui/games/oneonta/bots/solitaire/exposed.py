"""An exposed dummy: which trick counts can be reached, worked out suit by suit.

You choose both cards of every trick, so any line of play can be reordered to put first all the
tricks in which you follow suit. In the remaining ones, just your trumps win. A *plan* says how
many tricks are followed in each suit, and within a plan the suits are independent.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations, product
from math import prod
from operator import getitem
from typing import TypeAlias

from oneonta_tui.bots.bot import Thinking
from oneonta_tui.games.oneonta.bots.solitaire.position import (
    MINE,
    THEIRS,
    Pattern,
    Position,
    Prospect,
    dropped,
    follows,
    places,
)
from oneonta_tui.games.oneonta.rules.bids import Bid

# A set of trick counts is a polynomial in 2**_WIDTH, with a term for each count. Adding two
# joins them, and multiplying gives all their sums. No coefficient can pass 2,160.
_WIDTH = 12
_Counts: TypeAlias = int
# What one suit can win, by the number of tricks followed in it.
_Yield: TypeAlias = tuple[_Counts, ...]
_Plan: TypeAlias = tuple[int, ...]

_PLANS_PER_SLICE = 1500


def reachable(position: Position) -> tuple[int, ...]:
    """Every number of tricks that some line of play takes, with both hands known."""
    plans = _plans(_lengths(position, MINE), _lengths(position, THEIRS))
    return _reach([_yield(pattern, suit == 0) for suit, pattern in enumerate(position)], plans)


def best_of(bid: Bid, totals: Iterable[int]) -> Prospect:
    return Prospect(*max((bid.score(total), int(bid.is_made(total))) for total in totals))


def before_exposure(position: Position, bids: Sequence[Bid], won: int) -> Thinking[list[Prospect]]:
    """Each bid's prospect over all the hands that the dummy may turn out to have."""
    mine = _lengths(position, MINE)
    holdings = [_holdings(pattern, suit == 0) for suit, pattern in enumerate(position)]
    dummies: Counter[tuple[int, ...]] = Counter()
    work = 0
    for theirs in _splits(sum(mine), _lengths(position, THEIRS)):
        yield
        plans = _plans(mine, theirs)
        for dummy in product(*map(getitem, holdings, theirs)):
            yields, counts = zip(*dummy, strict=True)
            dummies[_reach(yields, plans)] += prod(counts)
            work += len(plans) + sum(mine)
            if work > _PLANS_PER_SLICE:
                work = 0
                yield
    prospects = []
    for bid in bids:
        yield
        points = made = 0
        for totals, count in dummies.items():
            best = best_of(bid, (won + total for total in totals))
            points += count * best.points
            made += count * best.made
        prospects.append(Prospect(points, made, dummies.total()))
    return prospects


def _lengths(position: Position, owner: str) -> list[int]:
    return [pattern.count(owner) for pattern in position]


def _splits(cards: int, limits: Sequence[int]) -> Iterator[tuple[int, ...]]:
    """Every way to spread `cards` over the suits."""
    return (split for split in product(*(range(n + 1) for n in limits)) if sum(split) == cards)


def _reach(yields: Sequence[_Yield], plans: Iterable[_Plan]) -> tuple[int, ...]:
    counts = sum([prod(map(getitem, yields, plan)) for plan in plans])
    terms = range(counts.bit_length() // _WIDTH + 1)
    return tuple([term for term in terms if (counts >> term * _WIDTH) % (1 << _WIDTH)])


def _plans(mine: Sequence[int], theirs: Sequence[int]) -> list[_Plan]:
    """The plans that can be played with these suit lengths.

    Once the followed tricks are gone, a suit can be led only after my last card in it has been
    thrown on other leads. If any order of the suits allows that, this one does: first those that
    give more leads than they use up, by my fewest cards, and then the rest, by their most leads.
    """
    steps = []
    for held, leads in zip(mine, theirs, strict=True):
        ways = []
        for followed in range(min(held, leads) + 1):
            turn = (0, held - followed) if leads > held else (1, followed - leads)
            ways.append((turn, held - followed, leads - followed))
        steps.append(ways)
    plans = []
    for plan in product(*(range(len(ways)) for ways in steps)):
        spare_leads = 0
        for _, held, leads in sorted(map(getitem, steps, plan)):
            if held > spare_leads:
                break
            spare_leads += leads - held
        else:
            plans.append(plan)
    return plans


@cache  # Like the two below, it is bounded by the fewer than 200 patterns.
def _wins(pattern: Pattern, followed: int) -> frozenset[int]:
    """How many of `followed` tricks within one suit can be mine."""
    if not followed:
        return frozenset({0})
    return frozenset(
        won + later
        for lead in places(pattern, THEIRS)
        for left, won in follows(pattern, lead)
        for later in _wins(left, followed - 1)
    )


@cache
def _yield(pattern: Pattern, trump: bool) -> _Yield:
    held = pattern.count(MINE)
    by_followed = []
    for followed in range(min(held, len(pattern) - held) + 1):
        ruffs = held - followed if trump else 0
        by_followed.append(sum(1 << (wins + ruffs) * _WIDTH for wins in _wins(pattern, followed)))
    return tuple(by_followed)


@cache
def _holdings(pattern: Pattern, trump: bool) -> list[list[tuple[_Yield, int]]]:
    """By the dummy's length in a suit: what the suit may yield, and for how many holdings."""
    unseen = places(pattern, THEIRS)
    by_length = []
    for length in range(len(unseen) + 1):
        undealt = combinations(unseen, len(unseen) - length)
        yields = Counter(_yield(dropped(pattern, *out), trump) for out in undealt)
        by_length.append(list(yields.items()))
    return by_length
