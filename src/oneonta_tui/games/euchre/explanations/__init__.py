"""The coach's words: one or two sentences, made only from a reason's facts."""

from collections.abc import Sequence
from unicodedata import east_asian_width

from oneonta_tui.coach.advice import LONGEST_REASON
from oneonta_tui.games.euchre.explanations import bids, cards
from oneonta_tui.games.euchre.explanations.voice import Voice
from oneonta_tui.games.euchre.reasons.facts import EuchreReason
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.rules.view import EuchreView


def sentence(view: EuchreView, reason: EuchreReason, names: Sequence[str]) -> str:
    """The fullest wording that fits."""
    is_card = view.phase in (Phase.PLAY, Phase.DISCARD)
    for said in (cards.wordings if is_card else bids.wordings)(Voice(view, names), reason):
        if len(said) + _wide(said) <= LONGEST_REASON:
            break
    return said


def _wide(text: str) -> int:
    """A name may have characters of two columns."""
    return sum(east_asian_width(char) in "WF" for char in text)
