"""What parting with a card does to the hand. Each list of facts starts with the weightiest."""

from collections.abc import Iterator

from oneonta_tui.cards.deck import Card
from oneonta_tui.games.euchre.reasons.facts import EuchreFact, Holding
from oneonta_tui.games.euchre.reasons.outlook import Outlook, outranking


def merits(look: Outlook, card: Card, rival: Card) -> Iterator[EuchreFact]:
    is_side = not look.ranking.is_trump(card)
    # A void is of use only if the suit can be led, and a trump is not the last card.
    could_ruff = look.trumps and look.suit_in(card, look.live) and len(look.hand) > 2
    if is_side and could_ruff and not look.suit_in(card, look.hand):
        yield EuchreFact(Holding.VOIDS, card, look.trumps)
    if (higher := outranking(look.ranking, card, look.hand)) and card not in _guards(look):
        yield EuchreFact(Holding.SPARE, card, higher)
    if is_side and not look.suit_in(card, look.theirs) and look.suit_in(rival, look.theirs):
        yield EuchreFact(Holding.DEAD_SUIT, card)
    if is_side and len(look.over(card)) > len(look.over(rival)):
        yield EuchreFact(Holding.OUTRANKED, card, look.over(card))
    if outranking(look.ranking, card, [rival]):
        yield EuchreFact(Holding.LESSER, card, (rival,))


def faults(look: Outlook, card: Card, rival: Card) -> Iterator[EuchreFact]:
    ranking, over = look.ranking, look.over(card)
    is_trump, is_same_suit = ranking.is_trump(card), bool(look.suit_in(card, [rival]))
    if not over:
        yield EuchreFact(Holding.TOP_TRUMP if is_trump else Holding.WINNER, card)
    if not is_same_suit and (guarded := _guards(look).get(card)):
        yield EuchreFact(Holding.GUARD, card, (guarded, *look.over(guarded)))
    if is_trump:
        yield EuchreFact(Holding.LAST_TRUMP if len(look.trumps) == 1 else Holding.TRUMP, card)
    if is_same_suit:
        if between := tuple(c for c in look.over(rival) if c not in over):
            yield EuchreFact(Holding.STOPPER, card, between)
        return
    if look.maker in look.foes and look.lacks(look.maker, rival):
        makers = look.suit_in(card, look.held_by([look.maker]))
        if under := tuple(c for c in makers if ranking.beats(card, c)):
            yield EuchreFact(Holding.MAKER_MAY_HOLD, card, under, look.maker)
    if 0 < len(over) < min(len(look.over(rival)), 3) and not ranking.is_trump(rival):
        yield EuchreFact(Holding.PROSPECT, card, over)
    left = look.suit_in(card, look.hand)
    if left and not is_trump and any(f.kind is Holding.VOIDS for f in merits(look, rival, card)):
        yield EuchreFact(Holding.NO_VOID, card, left)


def _guards(look: Outlook) -> dict[Card, Card]:
    """The lower card of each doubleton that is headed by the second best, with that card."""
    guards = {}
    for card in look.hand if len(look.hand) > 2 else ():
        rest = look.suit_in(card, look.hand)
        if len(rest) == 1 and len(look.over(rest[0])) == 1 and look.ranking.beats(rest[0], card):
            guards[card] = rest[0]
    return guards
