"""Euchre, for two to four."""

from oneonta_tui.cards.game import Game
from oneonta_tui.cards.mode import Mode
from oneonta_tui.games.euchre.presets import PAGES, PRESETS
from oneonta_tui.games.euchre.rules.moves import parse_move
from oneonta_tui.games.euchre.rules.options import EuchreRules, make_rules
from oneonta_tui.games.euchre.rules.state import start
from oneonta_tui.games.euchre.rules.view import EuchreView

GAME = Game(
    "euchre",
    "Euchre",
    EuchreRules,
    EuchreView,
    make_rules,
    make_rules,
    start,
    parse_move,
    feats=("marches", "lone marches", "euchres", "times euchred"),
    manual="docs/EUCHRE.DOC",
    sounds=tuple(
        f"assets/sounds/{feat}_{side}.wav"
        for feat in ("march", "lone_march", "euchre")
        for side in ("ours", "theirs")
    ),
)
MODES = [
    Mode(
        "euchre",
        "Euchre",
        "Name trump and take three tricks, with a partner",
        GAME,
        # No hand is passed out and none is added, so the same dealers deal everyone the same eight.
        daily={"deck": 24, "all_pass": "stick", "hands": 8, "tie": "last_hand"},
        daily_cast=("Otis", "Vera", "Mabel"),
        presets=PRESETS,
        pages=PAGES,
        example="--house british",
    )
]
