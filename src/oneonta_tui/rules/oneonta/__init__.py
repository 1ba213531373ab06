"""Oneonta Whist, invented by Richard Hutnik."""

from oneonta_tui.rules.game import Game
from oneonta_tui.rules.oneonta.bids import parse_move
from oneonta_tui.rules.oneonta.options import OneontaRules, fit_rules, make_rules
from oneonta_tui.rules.oneonta.state import start

ONEONTA = Game(
    "oneonta", "Oneonta", "round", "partie", OneontaRules, make_rules, fit_rules, start, parse_move
)
