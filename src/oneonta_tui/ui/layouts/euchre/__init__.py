"""Euchre's table: you are South. This package is a `Layout`."""

from oneonta_tui.ui.layouts.euchre.advice import explain, move_label, move_words
from oneonta_tui.ui.layouts.euchre.board import NOTE_AREA, RESULT_AREA, draw
from oneonta_tui.ui.layouts.euchre.questions import question
from oneonta_tui.ui.layouts.euchre.teaching import lesson
from oneonta_tui.ui.layouts.euchre.words import (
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
    "NOTE_AREA",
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
    "question",
    "role",
    "standing",
    "status",
    "verdict",
]
