"""Why a move is best, as data. A game's `reasons` work it out, and its `explanations` word it."""

from enum import Enum

from msgspec import Struct

from oneonta_tui.bots.bot import Decision
from oneonta_tui.cards.game import Move, View

# The grounds that every game has. FOR_THE_GAME: fewer points now, but likelier to win in the end.
Usual = Enum("Usual", "ONLY_MOVE FOR_THE_GAME ALL_THE_SAME MOST_POINTS")


class Odds(Struct, frozen=True):
    aim: Enum  # One of the game's own.
    chance: float
    exact: bool


class Fact(Struct, frozen=True):
    """Something true of a position. A game has a subclass for each kind that it can state."""


class Reason(Struct, frozen=True):
    move: Move
    why: Enum  # A `Usual`, or one of the game's own.
    odds: Odds | None = None  # Of what is still at stake after the move.
    other: Move | None = None  # The move that it is set beside.
    loses: float = 0.0  # What that one gives away; 0 if it is as good or too close to call.
    facts: tuple[Fact, ...] = ()  # What tells the two moves apart.


def usual_why(view: View, advice: Decision) -> Usual:
    values = advice.values or {}
    if len(view.legal) == 1:
        return Usual.ONLY_MOVE
    if values and values[advice.move] < max(values.values()):
        return Usual.FOR_THE_GAME
    return Usual.ALL_THE_SAME if len({*values.values()}) == 1 else Usual.MOST_POINTS
