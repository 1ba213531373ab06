"""Going under: whether to, and with which three cards."""

from collections.abc import Iterator

from oneonta_tui.cards.deck import RANKS, Card, Hand
from oneonta_tui.cards.game import Move
from oneonta_tui.cards.knowledge import unseen
from oneonta_tui.games.euchre.reasons.facts import EuchreFact, Under
from oneonta_tui.games.euchre.rules import moves
from oneonta_tui.games.euchre.rules.view import EuchreView


def put_under(move: Move) -> Hand:
    """Nothing for any other move."""
    verb, *cards = move.split()
    return tuple(cards) if verb == moves.UNDER else ()


def merit(view: EuchreView, move: Move, other: Move) -> EuchreFact | None:
    gone, rivals = put_under(move), put_under(other)
    if gone and rivals:
        kept = tuple(card for card in rivals if card not in gone)
        facts = _for_keeping(view, kept, tuple(card for card in gone if card not in rivals))
    else:
        facts = _for_going(view, gone) if gone else _for_staying(view, rivals)
    return next(facts, None)


def _of_turned_suit(view: EuchreView, cards: Hand) -> Hand:
    return tuple(card for card in cards if card[1] == view.turned[1])


def _for_going(view: EuchreView, gone: Hand) -> Iterator[EuchreFact]:
    better = sum(card[0] not in view.rules.low_ranks for card in unseen(view))
    kind = Under.BETTER_CARDS if _of_turned_suit(view, gone) else Under.NO_TRUMP_LOST
    yield EuchreFact(kind, view.turned, number=better)


def _for_staying(view: EuchreView, cards: Hand) -> Iterator[EuchreFact]:
    if trumps := _of_turned_suit(view, cards):
        yield EuchreFact(Under.LOSES_TRUMPS, view.turned, trumps)
    for suit in dict.fromkeys(card[1] for card in cards):
        held = [card for card in view.hand if card[1] == suit]
        if len(held) >= 3:
            yield EuchreFact(Under.BREAKS_SUIT, view.turned, number=len(held), suit=suit)
    if moves.LOW in view.rules.calls_without_trump:
        yield EuchreFact(Under.GOOD_AT_LOW, view.turned, cards)
    yield EuchreFact(Under.BLIND, view.turned)


def _for_keeping(view: EuchreView, kept: Hand, instead: Hand) -> Iterator[EuchreFact]:
    """`kept` stay in hand by the advised move, and `instead` by the other."""
    trumps = _of_turned_suit(view, kept)
    if len(trumps) > len(_of_turned_suit(view, instead)):
        yield EuchreFact(Under.KEEPS_TRUMPS, view.turned, trumps)
    high = [card for card in view.hand if card[0] not in view.rules.low_ranks]

    def beside(card: Card) -> list[Card]:
        # A jack's suit depends on the trump.
        return [each for each in high if each[1] == card[1] and each[0] != "J"]

    for card in kept if not any(map(beside, instead)) else ():
        if mates := beside(card):
            yield EuchreFact(Under.KEEPS_SUIT, view.turned, (mates[0], card))
    if min(RANKS.index(card[0]) for card in instead) > max(RANKS.index(card[0]) for card in kept):
        yield EuchreFact(Under.KEEPS_HIGHER, view.turned, kept)
