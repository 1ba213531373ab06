"""The order in which a hand is shown or told."""

from collections.abc import Sequence

from oneonta_tui.cards.deck import JOKERS, Card
from oneonta_tui.cards.tricks import Ranking

# Red and black take turns, whichever suit is trump and goes first.
_SUIT_ORDER = {None: "SHCD", "S": "SHCD", "H": "HSDC", "D": "DSHC", "C": "CHSD"}


def in_order(cards: Sequence[Card], ranking: Ranking) -> list[Card]:
    """Trumps first, and each suit from the top down."""
    suits = _SUIT_ORDER[ranking.trump]

    def place(card: Card) -> tuple[int, int]:
        if card in JOKERS and card not in ranking.promoted:  # Trump is still to be made.
            return -1, JOKERS.index(card)
        return (0 if card in ranking.promoted else 1 + suits.index(card[1]), -ranking.height(card))

    return sorted(cards, key=place)
