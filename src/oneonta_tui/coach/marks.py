"""How much a move gives away, when the coach is sure of it, and what such a move is called."""

from enum import Enum
from math import exp

from oneonta_tui.bots.bot import Decision
from oneonta_tui.cards.game import Game, Move

# An estimate cannot tell moves apart that are closer than this, or than so many standard errors.
_ESTIMATE_NOISE = 0.1
_SURE = 3.0


class Mark(Enum):
    """By the least that it gives away, as a share of the game's `blunder`."""

    BLUNDER = 1.0
    MISTAKE = 0.25
    INACCURACY = 0.05

    @property
    def word(self) -> str:
        return self.name.lower()


def loses(advice: Decision, move: Move) -> float:
    """0 if the move is as good as the advised one, or too close to call."""
    if not advice.values:
        return 0.0
    gap = advice.values[advice.move] - advice.values[move]
    error = advice.errors[move] if advice.errors else 0.0
    return gap if gap > (1e-9 if advice.exact else max(_ESTIMATE_NOISE, _SURE * error)) else 0.0


def seems_to_lose(game: Game, advice: Decision, move: Move) -> bool:
    """The coach is not sure, but the estimates lie too far apart to call the moves alike."""
    values = advice.values or {}
    gap = values.get(advice.move, 0.0) - values.get(move, 0.0)
    return gap >= Mark.MISTAKE.value * game.blunder and not loses(advice, move)


def worse_moves(game: Game, advice: Decision) -> set[Move]:
    """Those that lose, or seem to. Only the rest may be called as good as the best."""
    moves = advice.values or ()
    return {move for move in moves if loses(advice, move) or seems_to_lose(game, advice, move)}


def mark_for(game: Game, loss: float) -> Mark | None:
    return next((mark for mark in Mark if loss >= mark.value * game.blunder), None)


def merit(game: Game, loss: float) -> float:
    """1 for a best move, 0.61 for the least mistake and 0.14 for the least blunder."""
    return exp(-2 * loss / game.blunder)
