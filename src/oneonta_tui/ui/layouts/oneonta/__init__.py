"""Oneonta's table: your hand at the top, the other under it. This package is a `Layout`."""

from oneonta_tui.ui.layouts.oneonta.board import RESULT_AREA, draw
from oneonta_tui.ui.layouts.oneonta.questions import question
from oneonta_tui.ui.layouts.oneonta.words import (
    deal_result,
    deal_sound,
    heading,
    players,
    standing,
    status,
    verdict,
)

__all__ = [
    "DEAL_WORD",
    "GAME_WORD",
    "RESULT_AREA",
    "deal_result",
    "deal_sound",
    "draw",
    "heading",
    "players",
    "question",
    "standing",
    "status",
    "verdict",
]

DEAL_WORD = "round"
GAME_WORD = "partie"
