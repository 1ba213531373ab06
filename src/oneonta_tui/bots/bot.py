"""What a computer player is, and how to find one."""

from collections.abc import Callable, Generator, Mapping
from importlib import import_module
from typing import Any, TypeAlias, TypeVar

from msgspec import Struct

from oneonta_tui.rules.game import Game, Move

T = TypeVar("T")

# Work that yields every millisecond or so, lets keys through, and can be dropped half-way.
Thinking: TypeAlias = Generator[None, None, T]


class Decision(Struct, frozen=True):
    move: Move


# From the view of the seat that chooses, and a seed that is never the deal's.
Bot: TypeAlias = Callable[[Any, int], Thinking[Decision]]

DEFAULT_LEVEL = "intermediate"


def bot_for(game: Game, level: str) -> Bot:
    bots: Mapping[str, Bot] = import_module(f"oneonta_tui.bots.{game.name}").BOTS
    return bots[level]


def finish(thinking: Thinking[T]) -> T:
    """Think to the end without a pause."""
    while True:
        try:
            next(thinking)
        except StopIteration as done:
            result: T = done.value
            return result
