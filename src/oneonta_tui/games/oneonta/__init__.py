"""Oneonta Whist, invented by Richard Hutnik."""

from oneonta_tui.cards.game import Game
from oneonta_tui.cards.mode import Mode, Scoring
from oneonta_tui.games.oneonta.rules.bids import parse_move
from oneonta_tui.games.oneonta.rules.options import (
    OneontaRules,
    fit_rules,
    make_rules,
    proposed_rules,
)
from oneonta_tui.games.oneonta.rules.state import start
from oneonta_tui.games.oneonta.rules.view import OneontaView
from oneonta_tui.text import counted


def _describe(rules: OneontaRules) -> str:
    doubling = "doubling" if rules.doubling else "no doubling"
    dummy = "exposed dummy" if rules.exposed else "hidden dummy"
    return f"{counted(rules.cards, 'card')}, {counted(rules.rounds, 'round')}, {doubling}, {dummy}"


GAME = Game(
    "oneonta",
    "Oneonta",
    OneontaRules,
    OneontaView,
    make_rules,
    fit_rules,
    start,
    parse_move,
    deal_word="round",
    game_word="partie",
    blunder=2.0,
    feats=("made exactly", "nulls made", "doubles made"),
    manual="docs/ONEONTA.DOC",
)
MODES = [
    Mode(
        "solitaire",
        "Solitaire",
        "Bid your tricks, then take exactly that many from the dummy",
        GAME,
        {"players": 1, "open_hands": False, "null_cap": 0},
        scoring=Scoring(("cards", "rounds", "doubling", "exposed"), _describe),
        # Spelled out, so that a new default could never change a day's cards.
        daily={"cards": 9, "rounds": 5, "doubling": True, "exposed": False},
        example="--cards 7 --rounds 1",
    ),
    Mode(
        "versus",
        "Against the computer",
        "Make your own bid, and spoil the computer's",
        GAME,
        {"exposed": False},
        {"players": range(2, 8)},
        peeking=("open_hands",),
        propose=proposed_rules,
        example="--seed 42 --delay 0.5",
    ),
]
