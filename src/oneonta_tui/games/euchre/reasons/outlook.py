"""What the mover can tell about the other hands, in the terms that reasons use."""

from collections.abc import Iterable
from itertools import combinations

from oneonta_tui.cards.deck import LARGE_JOKER, Card, Hand
from oneonta_tui.cards.knowledge import may_hold, unseen
from oneonta_tui.cards.tricks import Play, Ranking, clockwise
from oneonta_tui.games.euchre.reasons.facts import EuchreFact, Touch
from oneonta_tui.games.euchre.rules.view import EuchreView


def high_to_low(ranking: Ranking, cards: Iterable[Card]) -> Hand:
    return tuple(
        sorted(cards, key=lambda card: (not ranking.is_trump(card), -ranking.height(card)))
    )


def outranking(ranking: Ranking, card: Card, cards: Iterable[Card]) -> Hand:
    """Those of its own suit that beat it."""
    suit = ranking.suit(card)
    return tuple(c for c in cards if ranking.suit(c) == suit and ranking.beats(c, card))


def was_forced(view: EuchreView) -> bool:
    """A dealer who is stuck, or who turns the joker, shows no strength by making trump."""
    is_stuck = view.rules.all_pass == "stick" and len(view.bids) == 2 * view.rules.seats
    return is_stuck or view.turned == LARGE_JOKER


class Outlook:
    """Once trump is made. Without partnerships, the defenders count as partners."""

    def __init__(self, view: EuchreView) -> None:
        assert view.maker is not None
        self.view, self.ranking, self.maker = view, view.ranking, view.maker
        self.is_making = view.is_ally(view.maker)
        self.hand = high_to_low(view.ranking, view.hand)
        self.trumps = self.trumps_in(self.hand)
        side = view.rules.side
        others = [
            at for at in clockwise(view.seat, len(view.hands))[1:] if at not in view.seats_out
        ]
        self.partners = [at for at in others if (side(at) == side(view.maker)) == self.is_making]
        self.foes = [at for at in others if at not in self.partners]
        self.to_come = others[: len(others) - len(view.trick)]
        # Only the dealer can have the turned card.
        self.holds = {
            at: {card for card in may_hold(view, at) if card != view.turned or at == view.dealer}
            for at in others
        }
        # Seats with only just enough cards to choose from have them all.
        for group in (g for size in range(1, len(others)) for g in combinations(others, size)):
            cards = set[Card]().union(*(self.holds[at] for at in group))
            if len(cards) == sum(view.hand_sizes[at] for at in group):
                for other in {*others} - {*group}:
                    self.holds[other] -= cards
        self._unseen = high_to_low(view.ranking, unseen(view))
        self.theirs = self.held_by(self.foes)
        self.live = self.held_by(others)

    def held_by(self, seats: Iterable[int]) -> Hand:
        """What any of them may hold."""
        possible = set[Card]().union(*(self.holds[seat] for seat in seats))
        return tuple(card for card in self._unseen if card in possible)

    def trumps_in(self, cards: Iterable[Card]) -> Hand:
        return tuple(filter(self.ranking.is_trump, cards))

    def suit_in(self, card: Card, cards: Iterable[Card]) -> Hand:
        """The others of this card's suit."""
        suit = self.ranking.suit(card)
        return tuple(c for c in cards if c != card and self.ranking.suit(c) == suit)

    def over(self, card: Card) -> Hand:
        """The higher cards of its suit that a foe may hold."""
        return outranking(self.ranking, card, self.theirs)

    def lacks(self, seat: int, card: Card) -> bool:
        return not self.suit_in(card, self.holds[seat])

    def ruffer(self, seats: Iterable[int], card: Card) -> int | None:
        """The first who has none of this card's suit, and may have a trump."""
        able = (at for at in seats if self.lacks(at, card) and self.trumps_in(self.holds[at]))
        return next(able, None)

    def winner_after(self, card: Card) -> Play:
        return self.ranking.winning((*self.view.trick, Play(self.view.seat, card)))

    def threats(self, card: Card) -> Hand:
        """What a foe still to play might take the trick with, once this card is on it."""
        top = self.winner_after(card).card
        behind = self.held_by(seat for seat in self.to_come if seat in self.foes)
        return tuple(threat for threat in behind if self.ranking.beats(threat, top))

    def touch(self, card: Card, other: Card) -> EuchreFact | None:
        """Why the two cards do the same in every trick, if they do."""
        if not self.suit_in(card, [other]):
            return None
        ranking, view = self.ranking, self.view
        high, low = high_to_low(ranking, (card, other))
        above = high_to_low(ranking, outranking(ranking, low, view.rules.pack))
        between = above[above.index(high) + 1 :]
        on_top = [ranking.winning(view.trick).card] if view.trick else []
        if {*between} & {*self.live, *on_top}:
            return None
        if gone := tuple(each for each in between if each not in self.hand):
            return EuchreFact(Touch.GONE, card, gone)
        return EuchreFact(Touch.HELD if between else Touch.NEIGHBOURS, card, between)
