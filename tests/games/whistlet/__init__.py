"""Whistlet: three cards each, no trump, no turned card, and a point for every trick.

It shows that a game is one folder. The program knows nothing of it until it is registered.
"""

from functools import partial

from oneonta_tui.cards.game import Game
from oneonta_tui.cards.mode import Mode
from oneonta_tui.cards.options import choose
from tests.games.whistlet.rules import WhistletRules, WhistletView, start

_make_rules = partial(choose, WhistletRules)

GAME = Game("whistlet", "Whistlet", WhistletRules, WhistletView, _make_rules, _make_rules, start)
MODES = [Mode("whistlet", "Whistlet", "Take more of three tricks than your opponent", GAME)]
