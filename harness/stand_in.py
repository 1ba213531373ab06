"""An expert that answers at once, for the games in which the real one searches.

As a script, this is `oneonta` with that expert and with the luck of ranked and hosted games pinned.
"""

import runpy
import sys
from contextlib import ExitStack, contextmanager, nullcontext
from itertools import count
from unittest.mock import patch

from oneonta_tui.bots.bot import EXPERT, Decision
from oneonta_tui.registry import GAMES, part_of

# A ranked partie cannot be given a seed, so the one that it draws is pinned.
LUCK = 1997
BEST_VALUE, STEP, CHANCE = 1.5, 0.4, 0.62


def estimate(view):
    """The middle legal move is best, and each place further round costs a step."""
    legal, best = view.legal, len(view.legal) // 2
    values = {move: BEST_VALUE - STEP * ((at - best) % len(legal)) for at, move in enumerate(legal)}
    chances, marches = dict.fromkeys(legal, CHANCE), dict.fromkeys(legal, CHANCE / 2)
    return Decision(legal[best], values, chances, marches=marches)


@contextmanager
def quick_experts():
    """Solitaire keeps its solver."""

    def standing_in_for(real):
        def expert(view, seed, **style):
            return (yield from real(view, seed, **style)) if view.is_solitaire else estimate(view)

        return expert

    with ExitStack() as patches:
        for game in GAMES.values():
            bots = part_of(game, "bots").BOTS
            patches.enter_context(patch.dict(bots, {EXPERT: standing_in_for(bots[EXPERT])}))
        yield


def same_luck():
    return patch("oneonta_tui.play.dealing.new_seed", lambda: LUCK)


def same_shared_luck():
    """A shared game's seed is secret, so it cannot be given either."""
    return patch("oneonta_tui.net.room._new_seed", count(LUCK).__next__)


if __name__ == "__main__":
    with quick_experts(), same_luck(), same_shared_luck() if "host" in sys.argv else nullcontext():
        runpy.run_module("oneonta_tui", run_name="__main__")
