from functools import partial

from oneonta_tui.bots.bot import EXPERT, LEVELS, Decision
from oneonta_tui.bots.dealing_unseen import any_deals
from oneonta_tui.bots.general_expert import Effort, general_expert
from tests.games.whistlet import GAME


def greedy(view, seed):
    """It looks no further than this trick, and leads aces."""
    yield
    led = view.trick[0].card if view.trick else None
    values = {c: float(view.ranking.beats(c, led) if led else c[0] == "A") for c in view.legal}
    return Decision(max(values, key=values.get))


BOTS = dict.fromkeys(LEVELS, greedy)
BOTS[EXPERT] = general_expert(partial(any_deals, GAME), greedy, Effort(12, 24, 48))
