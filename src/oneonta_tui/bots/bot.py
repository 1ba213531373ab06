"""What a computer player is, and how to find one."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeAlias, TypeVar

from msgspec import Struct

from oneonta_tui.bots.errands import STEP, anywhere
from oneonta_tui.bots.errands import Thinking as Thinking
from oneonta_tui.cards.game import Game, Move
from oneonta_tui.registry import part_of

T = TypeVar("T")


class Decision(Struct, frozen=True):
    move: Move
    # An expert also gives, for every legal move, the deal's expected score with best play after
    # it, and the chance that the mover's bid is then made (or that the makers make theirs).
    values: Mapping[Move, float] | None = None
    chances: Mapping[Move, float] | None = None
    exact: bool = False
    marches: Mapping[Move, float] | None = None  # The makers' chance of every trick.
    # If values are sampled: the standard error of each one's gap to that of `move`.
    errors: Mapping[Move, float] | None = None
    # Where every seat has its own bid: each one's expected points, and its chance of making it.
    by_seat: Mapping[Move, tuple[tuple[float, float], ...]] | None = None


# From the view of the seat that chooses, and a seed that is never the deal's.
Bot: TypeAlias = Callable[[Any, int], Thinking[Decision]]

LEVELS = BEGINNER, INTERMEDIATE, EXPERT = ("beginner", "intermediate", "expert")
DEFAULT_LEVEL = INTERMEDIATE


def bot_for(game: Game, level: str, boldness: int = 0) -> Bot:
    return partial(anywhere, _decide, game, level, boldness)


def _decide(game: Game, level: str, boldness: int, view: Any, seed: int) -> Thinking[Decision]:
    bot: Callable[..., Thinking[Decision]] = part_of(game, "bots").BOTS[level]
    return bot(view, seed, boldness=boldness) if has_styles(game) else bot(view, seed)


def has_styles(game: Game) -> bool:
    """Whether the game's bots take a `boldness`."""
    return getattr(part_of(game, "bots"), "HAS_STYLES", False)


def finish(thinking: Thinking[T]) -> T:
    """Think to the end without a pause."""
    outer = STEP.set(None)  # Nothing could come back from a pool meanwhile.
    try:
        while True:
            next(thinking)
    except StopIteration as done:
        result: T = done.value
        return result
    finally:
        STEP.reset(outer)
