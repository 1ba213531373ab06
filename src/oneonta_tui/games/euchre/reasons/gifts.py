"""For and against the card passed to a lone partner. Each list starts with the weightiest."""

from collections.abc import Iterator

from oneonta_tui.cards.deck import Card
from oneonta_tui.games.euchre.reasons.facts import EuchreFact, Gift
from oneonta_tui.games.euchre.reasons.outlook import Outlook


def merits(look: Outlook, card: Card, rival: Card) -> Iterator[EuchreFact]:
    over, maker = look.over(card), look.maker
    if look.ranking.is_trump(card):
        if not over:
            yield EuchreFact(Gift.TOP_TRUMP, card, seat=maker)
        if card == look.trumps[0]:
            yield EuchreFact(Gift.BEST_TRUMP, card, seat=maker)
        yield EuchreFact(Gift.TRUMP, card, seat=maker)
    elif not over:
        yield EuchreFact(Gift.WINNER, card, seat=maker)
        out = len(look.suit_in(card, look.live))
        if not look.ranking.is_trump(rival) and out > len(look.suit_in(rival, look.live)):
            yield EuchreFact(Gift.LONGER_SUIT, card, seat=maker, number=out)
    elif len(over) < min(len(look.over(rival)), 3):
        yield EuchreFact(Gift.NEAR_TOP, card, over, maker)


def faults(look: Outlook, card: Card, rival: Card) -> Iterator[EuchreFact]:
    over = look.over(card)
    if len(over) > len(look.over(rival)):
        yield EuchreFact(Gift.OUTRANKED, card, over)
    if not look.ranking.is_trump(card) and look.trumps_in(look.theirs):
        yield EuchreFact(Gift.SIDE_CARD, card)
