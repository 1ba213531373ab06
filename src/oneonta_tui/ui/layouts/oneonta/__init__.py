"""Oneonta's table: your hand at the top, the other under it. This package is a `Layout`."""

from oneonta_tui.ui.layouts.oneonta.advice import explain, move_label, move_words
from oneonta_tui.ui.layouts.oneonta.board import draw
from oneonta_tui.ui.layouts.oneonta.places import note_area, result_area
from oneonta_tui.ui.layouts.oneonta.questions import question
from oneonta_tui.ui.layouts.oneonta.teaching import lesson
from oneonta_tui.ui.layouts.oneonta.words import (
    bids_of,
    deal_result,
    deal_sound,
    deal_summary,
    heading,
    role,
    standing,
    status,
    verdict,
)

__all__ = [
    "bids_of",
    "deal_result",
    "deal_sound",
    "deal_summary",
    "draw",
    "explain",
    "heading",
    "lesson",
    "move_label",
    "move_words",
    "note_area",
    "question",
    "result_area",
    "role",
    "standing",
    "status",
    "verdict",
]
