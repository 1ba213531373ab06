"""The coach's words: one or two sentences, made only from a reason's facts."""

from collections.abc import Callable, Iterator, Sequence
from unicodedata import east_asian_width

from oneonta_tui.cards.deck import LARGE_JOKER, card_name
from oneonta_tui.coach.advice import LONGEST_REASON
from oneonta_tui.games.euchre.explanations import bids, cards, house
from oneonta_tui.games.euchre.explanations.voice import Voice
from oneonta_tui.games.euchre.reasons.facts import EuchreReason
from oneonta_tui.games.euchre.reasons.rivals import CARD_PHASES
from oneonta_tui.games.euchre.reasons.swaps import put_under
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.rules.view import EuchreView


def sentence(view: EuchreView, reason: EuchreReason, names: Sequence[str]) -> str:
    """The fullest wording that fits."""
    for said in _wordings_for(view, reason)(Voice(view, names), reason):
        said = said.replace(card_name(LARGE_JOKER), "joker")  # Euchre has only the one.
        if len(said) + _wide(said) <= LONGEST_REASON:
            break
    return said


def _wordings_for(
    view: EuchreView, reason: EuchreReason
) -> Callable[[Voice, EuchreReason], Iterator[str]]:
    if view.phase in CARD_PHASES:
        return cards.wordings
    if put_under(reason.move) or put_under(reason.other or reason.move):
        return house.going_under
    return {Phase.NAME: house.naming, Phase.DEFEND: house.defending}.get(view.phase, bids.wordings)


def _wide(text: str) -> int:
    """A name may have characters of two columns."""
    return sum(east_asian_width(char) in "WF" for char in text)
