"""Why a move is best, as data. A game's `reasons` work it out, and its `explanations` word it."""

from enum import Enum, auto

from msgspec import Struct

from oneonta_tui.cards.game import Move


class Usual(Enum):
    """The grounds that every game has."""

    ONLY_MOVE = auto()
    ALL_THE_SAME = auto()
    MOST_POINTS = auto()
    FOR_THE_GAME = auto()  # Fewer points in this deal, but likelier to win in the end.


class Odds(Struct, frozen=True):
    aim: Enum  # One of the game's own.
    chance: float
    exact: bool


class Reason(Struct, frozen=True):
    move: Move
    why: Enum  # A `Usual`, or one of the game's own.
    odds: Odds | None = None  # Of what is still at stake after the move.
