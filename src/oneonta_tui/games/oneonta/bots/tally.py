"""Adding up how each move turns out over the possible deals, in whole numbers."""

from collections.abc import Iterable, Mapping, Sequence
from math import sqrt
from operator import sub
from statistics import fmean

from msgspec import Struct

from oneonta_tui.bots.bot import Decision
from oneonta_tui.cards.game import Move
from oneonta_tui.games.oneonta.rules.view import OneontaView

WHOLE_WIN = 420  # Any number of tied leaders share it evenly.
WIN_POINTS = 200  # What the partie is worth, in points of the deal that decides it.
RUNS = 30  # The sampled deals are cut into so many, to see how much their means vary.


def is_deciding(view: OneontaView) -> bool:
    """Whether the partie can end with this deal."""
    return view.number >= view.rules.rounds


def margin(scores: Sequence[int], seat: int) -> int:
    """The seat's points minus the mean of the others', times the number of others."""
    return scores[seat] * len(scores) - sum(scores)


def partie_worth(points: Sequence[int], scores: Sequence[int], seat: int) -> int:
    """The seat's share of the win after a deciding deal, and far behind that its margin."""
    totals = [before + score for before, score in zip(points, scores, strict=True)]
    share = WHOLE_WIN // totals.count(totals[seat]) if totals[seat] == max(totals) else 0
    return share * WIN_POINTS * (len(scores) - 1) + WHOLE_WIN * margin(scores, seat)


class _Sums(Struct):
    points: list[int]  # This and the next are by seat.
    made: list[int]
    weight: int = 0
    partie: int = 0
    margins: list[int] = []  # Weighted, in the order of the deals.


class MoveTally:
    def __init__(self, view: OneontaView) -> None:
        self._view = view
        seats = view.rules.players
        self._sums = {move: _Sums([0] * seats, [0] * seats) for move in view.legal}

    def add(
        self,
        move: Move,
        weight: int,
        scores: Sequence[int],
        made: Sequence[bool],
        partie_scores: Sequence[int] | None = None,
    ) -> None:
        """`partie_scores` come about instead, if all play for the partie and not for points."""
        view, sums = self._view, self._sums[move]
        sums.weight += weight
        sums.margins.append(weight * margin(scores, view.seat))
        for seat, score in enumerate(scores):
            sums.points[seat] += weight * score
            sums.made[seat] += weight * made[seat]
        if is_deciding(view):
            sums.partie += weight * partie_worth(view.points, partie_scores or scores, view.seat)

    def share(self, equals: Mapping[Move, Move]) -> None:
        """Give each move the sums of the equal move that was tried in its place."""
        self._sums = {move: self._sums[tried] for move, tried in equals.items()}

    def decision(self, preferred: Iterable[Move], exact: bool) -> Decision:
        """Of equally good moves, the first in `preferred` is made."""
        others = self._view.rules.players - 1
        sums = {move: self._sums[move] for move in self._view.legal}
        values = {move: sum(each.margins) / (each.weight * others) for move, each in sums.items()}
        chances = {move: each.made[self._view.seat] / each.weight for move, each in sums.items()}
        best = max(
            preferred,
            key=lambda move: (sums[move].partie / sums[move].weight, values[move], chances[move]),
        )
        by_seat = {move: _means(each) for move, each in sums.items()}
        errors = None
        if others > 1 and not exact:  # Two-handed, nothing is sampled.
            errors = {move: _error(sums[best], each) / others for move, each in sums.items()}
        return Decision(best, values, chances, exact, errors=errors, by_seat=by_seat)


def _means(sums: _Sums) -> tuple[tuple[float, float], ...]:
    pairs = zip(sums.points, sums.made, strict=True)
    return tuple((points / sums.weight, made / sums.weight) for points, made in pairs)


def _error(one: _Sums, other: _Sums) -> float:
    """Of the mean gap in margin. Each deal is like the one before it, so runs are compared."""
    gaps = list(map(sub, one.margins, other.margins))
    size = max(len(gaps) // RUNS, 1)
    runs = [fmean(gaps[at : at + size]) for at in range(0, len(gaps) - size + 1, size)]
    mean = fmean(runs)
    return sqrt(fmean((run - mean) ** 2 for run in runs) / max(len(runs) - 1, 1))
