"""Oneonta's table: your hand at the top, the other under it. This package is a `Layout`."""

from oneonta_tui.ui.layouts.oneonta.advice import explain, move_label, move_words
from oneonta_tui.ui.layouts.oneonta.board import RESULT_AREA, draw, note_area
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
    "RESULT_AREA",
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
    "role",
    "standing",
    "status",
    "verdict",
]
