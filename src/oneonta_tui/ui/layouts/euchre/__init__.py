"""Euchre's table: you are South. This package is a `Layout`."""

from oneonta_tui.ui.layouts.euchre.advice import explain, move_label, move_words
from oneonta_tui.ui.layouts.euchre.board import draw
from oneonta_tui.ui.layouts.euchre.places import note_area, result_area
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
