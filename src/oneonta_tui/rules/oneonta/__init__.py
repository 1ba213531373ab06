"""Oneonta Whist, invented by Richard Hutnik."""

from oneonta_tui.rules.game import Game
from oneonta_tui.rules.oneonta.bids import parse_move
from oneonta_tui.rules.oneonta.options import OneontaRules, fit_rules, make_rules
from oneonta_tui.rules.oneonta.state import start
from oneonta_tui.rules.oneonta.view import OneontaView

ONEONTA = Game(
    "oneonta",
    "Oneonta",
    "round",
    "partie",
    ("made exactly", "nulls made", "doubles made"),
    OneontaRules,
    OneontaView,
    make_rules,
    fit_rules,
    start,
    parse_move,
)
