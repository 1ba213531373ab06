"""Euchre, for four."""

from oneonta_tui.rules.euchre.moves import parse_move
from oneonta_tui.rules.euchre.options import EuchreRules, make_rules
from oneonta_tui.rules.euchre.state import start
from oneonta_tui.rules.euchre.view import EuchreView
from oneonta_tui.rules.game import Game

EUCHRE = Game(
    "euchre",
    "Euchre",
    "hand",
    "game",
    ("marches", "lone marches", "euchres", "times euchred"),
    EuchreRules,
    EuchreView,
    make_rules,
    make_rules,
    start,
    parse_move,
)
