"""Defending alone: what it would pay, and what it asks of the hand."""

from collections.abc import Iterator

from oneonta_tui.cards.game import Move
from oneonta_tui.games.euchre.reasons import scores
from oneonta_tui.games.euchre.reasons.facts import Count, Defence, EuchreFact
from oneonta_tui.games.euchre.rules import moves
from oneonta_tui.games.euchre.rules.scoring import tricks_needed
from oneonta_tui.games.euchre.rules.view import EuchreView


def merit(view: EuchreView, move: Move, count: Count) -> EuchreFact | None:
    return next(filter(None, _merits(view, move, count)), None)


def _merits(view: EuchreView, move: Move, count: Count) -> Iterator[EuchreFact | None]:
    made = tricks_needed(view.rules, view.alone)
    usual, needed = view.points_if(made - 1)[view.seat], view.rules.cards - made + 1
    if usual == scores.MOST_POINTS:
        yield None if moves.is_alone(move) else EuchreFact(Defence.NO_GAIN, view.turned)
    elif moves.is_alone(move):
        yield scores.too_few_points(view, usual)
        yield EuchreFact(Defence.PAYS, view.turned, number=needed)
    else:
        yield scores.enough_points(view, usual)
        kind = Defence.SHORT if count.sure + count.likely < needed else Defence.SAFER
        yield EuchreFact(kind, view.turned, number=needed)
