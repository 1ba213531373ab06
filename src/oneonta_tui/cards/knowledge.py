"""What a seat can work out for certain about the cards that it does not see."""

from oneonta_tui.cards.deck import JOKERS, Card, Hand, Suit
from oneonta_tui.cards.game import View
from oneonta_tui.cards.sorting import in_order


def unseen(view: View) -> Hand:
    """Not played, not face up, and not known to be out of play. Some may not have been dealt."""
    seats = range(len(view.hands))
    seen = {card for at in seats for card in (*(view.hands[at] or ()), *view.played_by(at))}
    seen.update(view.buried)
    return tuple(card for card in view.rules.pack if card not in seen)


def voids(view: View, seat: int) -> set[Suit]:
    """The suits that the seat has failed to follow."""
    suit = view.ranking.suit
    return {
        suit(plays[0].card)
        for plays in (*(trick.plays for trick in view.tricks), view.trick)
        for play in plays
        if play.seat == seat and suit(play.card) != suit(plays[0].card)
    }


def may_hold(view: View, seat: int) -> Hand:
    """The seat's hand if it is face up, and otherwise the unseen cards outside its voids."""
    if (hand := view.hands[seat]) is not None:
        return hand
    lacking = voids(view, seat)
    return tuple(card for card in unseen(view) if view.ranking.suit(card) not in lacking)


def unseen_by_suit(view: View) -> dict[Suit, list[Card]]:
    """Trumps first, and each from the top. A suit that is all seen is empty."""
    ranking, cards = view.ranking, unseen(view)
    suits: dict[Suit, list[Card]] = {}
    for card in in_order(view.rules.pack, ranking):
        if card in cards or (card[1] == ranking.suit(card) and card not in JOKERS):
            suits.setdefault(ranking.suit(card), []).extend([card] * (card in cards))
    return suits
