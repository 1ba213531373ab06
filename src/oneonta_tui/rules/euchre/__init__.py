"""Euchre, for four."""

from oneonta_tui.rules.euchre.moves import parse_move
from oneonta_tui.rules.euchre.options import EuchreRules, make_rules
from oneonta_tui.rules.euchre.state import start
from oneonta_tui.rules.game import Game

EUCHRE = Game(
    "euchre", "Euchre", "hand", "game", EuchreRules, make_rules, make_rules, start, parse_move
)
