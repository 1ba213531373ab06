"""Adding up how each move turns out over the possible deals, in whole numbers."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct

from oneonta_tui.bots.bot import Decision
from oneonta_tui.cards.game import Move
from oneonta_tui.games.oneonta.rules.view import OneontaView

WHOLE_WIN = 420  # Any number of tied leaders share it evenly.
WIN_POINTS = 200  # What the partie is worth, in points of the deal that decides it.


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
    weight: int = 0
    margin: int = 0
    made: int = 0
    partie: int = 0


class Tally:
    def __init__(self, view: OneontaView) -> None:
        self._view = view
        self._sums = {move: _Sums() for move in view.legal}

    def add(
        self,
        move: Move,
        weight: int,
        scores: Sequence[int],
        is_made: bool,
        partie_scores: Sequence[int] | None = None,
    ) -> None:
        """`partie_scores` come about instead, if all play for the partie and not for points."""
        view, sums = self._view, self._sums[move]
        sums.weight += weight
        sums.margin += weight * margin(scores, view.seat)
        sums.made += weight * is_made
        if is_deciding(view):
            sums.partie += weight * partie_worth(view.points, partie_scores or scores, view.seat)

    def share(self, equals: Mapping[Move, Move]) -> None:
        """Give each move the sums of the equal move that was tried in its place."""
        self._sums = {move: self._sums[tried] for move, tried in equals.items()}

    def decision(self, preferred: Iterable[Move], exact: bool) -> Decision:
        """Of equally good moves, the first in `preferred` is made."""
        others = self._view.rules.players - 1
        sums = {move: self._sums[move] for move in self._view.legal}
        values = {move: each.margin / (each.weight * others) for move, each in sums.items()}
        chances = {move: each.made / each.weight for move, each in sums.items()}
        best = max(
            preferred,
            key=lambda move: (sums[move].partie / sums[move].weight, values[move], chances[move]),
        )
        return Decision(best, values, chances, exact)
