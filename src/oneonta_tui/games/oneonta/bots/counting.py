"""What a player who has watched every card knows about the other hands."""

from collections.abc import Iterable
from math import comb

from msgspec import Struct

from oneonta_tui.cards.chance import shuffled
from oneonta_tui.cards.deck import SUITS, Card, Hand, Suit
from oneonta_tui.cards.tricks import OWN_SUIT, clockwise
from oneonta_tui.games.oneonta.rules.view import OneontaView


class Rival(Struct, frozen=True):
    """Another seat, taken to hold any `size` of its `possible` cards with equal chance."""

    seat: int
    possible: Hand
    size: int

    def lacks(self, cards: int) -> float:
        """The chance that it holds none of that many of its possible cards."""
        return self.holds(0, cards)

    def holds(self, held: int, cards: int) -> float:
        """The chance that it holds exactly `held` out of that many of its possible cards."""
        if held > self.size:
            return 0.0
        total = len(self.possible)
        return comb(cards, held) * comb(total - cards, self.size - held) / comb(total, self.size)


class Count:
    def __init__(self, view: OneontaView, seed: int) -> None:
        self.view = view
        self.ranking = view.ranking
        # Between cards that are as good as each other the seed decides, never the hand's order.
        self._suit_order = shuffled(SUITS + OWN_SUIT, "suits", seed)
        self.hand = self.ordered(view.hand)

        seats = len(view.hands)
        seen = {view.turned, *(card for hand in view.hands for card in hand or ())}
        voids: list[set[Suit]] = [set() for _ in range(seats)]
        for plays in (*(trick.plays for trick in view.tricks), view.trick):
            for play in plays:
                seen.add(play.card)
                led = self.ranking.suit(plays[0].card)
                if self.ranking.suit(play.card) != led:
                    voids[play.seat].add(led)
        unseen = [card for card in view.rules.pack if card not in seen]

        self.rivals: list[Rival] = []  # Clockwise from this seat's left.
        for seat in clockwise(view.seat, seats)[1:]:
            possible: Iterable[Card] | None = view.hands[seat]
            if possible is None:
                possible = (card for card in unseen if self.ranking.suit(card) not in voids[seat])
            self.rivals.append(Rival(seat, self.ordered(possible), view.hand_sizes[seat]))
        self.outstanding = self.ordered({card for each in self.rivals for card in each.possible})

    def ordered(self, cards: Iterable[Card]) -> Hand:
        """From the lowest plain card up to the highest trump."""
        ranking = self.ranking
        return tuple(
            sorted(
                cards,
                key=lambda card: (
                    ranking.is_trump(card),
                    ranking.height(card),
                    self._suit_order.index(ranking.suit(card)),
                ),
            )
        )

    def in_suit(self, cards: Hand, like: Card) -> Hand:
        suit = self.ranking.suit(like)
        return tuple(card for card in cards if self.ranking.suit(card) == suit)

    def above(self, card: Card) -> int:
        """How many higher cards of its suit may be in other hands."""
        rivals = self.in_suit(self.outstanding, card)
        return sum(self.ranking.beats(other, card) for other in rivals)

    def can_beat(self, rival: Rival, card: Card, led: Card) -> float:
        """The chance that the rival has a legal card that beats this one."""
        following = self.in_suit(rival.possible, led)
        winners = [other for other in rival.possible if self.ranking.beats(other, card)]
        higher = sum(other in following for other in winners)
        void_with_trump = rival.lacks(len(following)) - rival.lacks(
            len(following) + len(winners) - higher
        )
        return 1 - rival.lacks(higher) + void_with_trump

    def must_beat(self, rival: Rival, card: Card, led: Card) -> float:
        """The chance that every legal card of the rival's beats this one."""
        following = self.in_suit(rival.possible, led)
        losers = [other for other in rival.possible if not self.ranking.beats(other, card)]
        lower = sum(other in following for other in losers)
        only_trumps = rival.lacks(len(following) + len(losers) - lower)
        return rival.lacks(lower) - rival.lacks(len(following)) + only_trumps


def less(hand: Hand, card: Card) -> Hand:
    return tuple(held for held in hand if held != card)
