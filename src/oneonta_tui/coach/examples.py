"""Show me: one likely deal, played to its end after the best move and after another."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from oneonta_tui.bots.bot import INTERMEDIATE, Thinking, bot_for
from oneonta_tui.bots.imagined import Imagined, played_out
from oneonta_tui.cards.game import Game, Move, View
from oneonta_tui.registry import has_part, part_of

_ENOUGH = 5  # Deals on which the best move does better, of which the most usual is shown.
_PATIENCE = 24  # After so many deals, one is enough.
_MOST_DEALS = 400


class Example(Struct, frozen=True):
    """Both lines have the same cards, and the same moves before the one in question."""

    best: Imagined
    other: Imagined
    fork: int  # The index of that move.


class Examples:
    """For one decision. They depend on its view and the seed alone, never on the real cards."""

    def __init__(self, game: Game, view: View, best: Move, seed: int) -> None:
        imagining: Any = part_of(game, "imagining") if has_part(game, "imagining") else None
        self._drawn: Iterator[Imagined | None] = (
            imagining.imagine(view, seed) if imagining else iter(())
        )
        self._player = getattr(imagining, "play_on", None) or bot_for(game, INTERMEDIATE)
        self._seat, self._best, self._seed = view.seat, best, seed
        self._deals: list[Imagined] = []
        self._ends: dict[tuple[int, Move], Imagined] = {}

    def against(self, other: Move) -> Thinking[Example | None]:
        """None if the best move does better on none of the deals that are tried."""
        found: list[tuple[tuple[float, float], Example]] = []
        for at in range(_MOST_DEALS):
            if len(found) >= (_ENOUGH if at < _PATIENCE else 1) or not (yield from self._has(at)):
                break
            good, bad = (yield from self._end(at, self._best)), (yield from self._end(at, other))
            margins = self._margin(good), self._margin(bad)
            if margins[0] > margins[1]:
                found.append((margins, Example(good, bad, len(self._deals[at].moves))))
        usual = Counter(margins for margins, _ in found)
        return max(found, key=lambda each: usual[each[0]])[1] if found else None

    def _has(self, at: int) -> Thinking[bool]:
        if at == len(self._deals):
            for line in self._drawn:
                if line:
                    self._deals.append(line)
                    break
                yield
        yield
        return at < len(self._deals)

    def _end(self, at: int, move: Move) -> Thinking[Imagined]:
        if (at, move) not in self._ends:
            line = self._deals[at].after(move)
            self._ends[at, move] = yield from played_out(line, self._player, self._seed)
        return self._ends[at, move]

    def _margin(self, line: Imagined) -> float:
        return line.state.view(self._seat).margin
