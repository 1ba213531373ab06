"""The facts that can be read off a view."""

from oneonta_tui.cards.deck import Card, Hand
from oneonta_tui.coach.reason import Fact
from oneonta_tui.games.oneonta.bots import aims
from oneonta_tui.games.oneonta.bots.counting import Count, Rival, less
from oneonta_tui.games.oneonta.bots.trick_estimate import chance_in_a_crowd, outlook, sure_tricks
from oneonta_tui.games.oneonta.reasons import facts
from oneonta_tui.games.oneonta.rules.view import OneontaView

LIKELY = 0.6
RUFF = 0.45  # The least chance of a trump, which can always win on a suit that the hand lacks.


class Reading:
    """A method gives None where its fact does not hold, or would name no card."""

    def __init__(self, view: OneontaView) -> None:
        self.view, self.ranking = view, view.ranking
        self.count = Count(view, 0)
        self.hand, self.out = self.count.hand[::-1], self.count.outstanding[::-1]
        self.behind = self.count.rivals[: len(self.count.rivals) - len(view.trick)]

    def over(self, card: Card) -> Hand:
        return tuple(c for c in self.count.in_suit(self.out, card) if self.ranking.beats(c, card))

    def under(self, card: Card) -> Hand:
        return tuple(c for c in self.count.in_suit(self.out, card) if self.ranking.beats(card, c))

    def above(self, card: Card) -> facts.Above | None:
        return facts.Above(cards, card) if (cards := self.over(card)) else None

    def below(self, card: Card) -> facts.Below | None:
        return facts.Below(cards, card) if (cards := self.under(card)) else None

    def threats(self, card: Card) -> facts.Threats | None:
        led, in_suit = self.view.trick[0].card, self.count.in_suit
        playable = {
            threat
            for rival in self.behind
            if in_suit((card,), led) or rival.lacks(len(in_suit(rival.possible, led)))
            for threat in rival.possible
        }
        cards = tuple(threat for threat in self.over(card) if threat in playable)
        return facts.Threats(cards, card) if cards else None

    def top(self, card: Card) -> Fact | None:
        return None if self.over(card) else facts.Top(card)

    def bottom(self, card: Card) -> Fact | None:
        return None if self.under(card) else facts.Bottom(card)

    def between(self, one: Card, other: Card) -> facts.Between | None:
        if self.ranking.suit(one) != self.ranking.suit(other):
            return None
        cards = {*self.over(one)} ^ {*self.over(other)}
        return facts.Between(self.count.ordered(cards)[::-1], (one, other)) if cards else None

    def trumps(self) -> Fact | None:
        cards = tuple(filter(self.ranking.is_trump, self.out))
        return facts.Trumps(cards) if cards else None

    def last(self, card: Card) -> Fact | None:
        """Only a plain suit that can still be led is worth being out of."""
        is_led = self.count.in_suit(self.out, card) and not self.ranking.is_trump(card)
        return facts.Last(card) if is_led and not self.mate(card) else None

    def mate(self, card: Card) -> facts.Mate | None:
        others = self.count.in_suit(less(self.hand, card), card)
        return facts.Mate(card, others[0]) if others else None

    def guard(self, card: Card) -> Fact | None:
        low = self.count.in_suit(self.hand, card)[-1]
        return facts.Guard(card, low) if low != card and self.over(low) else None

    def void(self, rival: Rival, card: Card) -> Fact | None:
        return None if self.count.in_suit(rival.possible, card) else facts.Void(rival.seat, card)

    def ruffer(self, card: Card) -> Fact | None:
        """A rival who cannot follow to this lead, and may hold a trump."""
        armed = (rival for rival in self.behind if any(map(self.ranking.is_trump, rival.possible)))
        return next(filter(None, (self.void(rival, card) for rival in armed)), None)

    def can_be_beaten(self, card: Card) -> bool:
        """In this trick, by a seat that has still to play."""
        led = self.view.trick[0].card if self.view.trick else card
        return any(self.count.can_beat(rival, card, led) > 1e-9 for rival in self.behind)

    def winning(self) -> facts.Winning:
        play = self.ranking.winning(self.view.trick)
        return facts.Winning(play.seat, play.card)

    def needs(self, seat: int) -> facts.Needs:
        return facts.Needs(seat, aims.short_by(self.view, seat), aims.tricks_left(self.view))

    def sure(self, hand: Hand) -> facts.Sure:
        tricks = sure_tricks(self.count, hand[::-1])
        return facts.Sure(tricks, () if any(map(self.over, hand[:tricks])) else hand[:tricks])

    def prospects(self, hand: Hand) -> dict[Card, float]:
        """The cards beyond the sure tricks, each with its chance of a trick, the best first."""
        rest, chances = hand[self.sure(hand).tricks :], dict[Card, float]()
        for card in rest:
            if card not in chances:  # A player counts a suit from its top, whichever card wins.
                suit = self.count.in_suit(rest, card)
                odds = sorted((self._chance(hand, each) for each in suit), reverse=True)
                chances.update(zip(suit, odds, strict=True))
        return dict(sorted(chances.items(), key=lambda each: -each[1]))

    def likely(self, hand: Hand, wanted: int) -> facts.Likely:
        cards = tuple(card for card, odds in self.prospects(hand).items() if odds >= LIKELY)
        return facts.Likely(cards[: max(wanted - self.sure(hand).tricks, 0)])

    def dangers(self) -> facts.Dangers:
        exposure = {}
        for card in self.hand:
            guards = self.count.in_suit(self.hand, card)[::-1].index(card)
            if (unguarded := len(self.under(card)) - guards) > 0:
                exposure[card] = self.ranking.is_trump(card), unguarded
        return facts.Dangers(tuple(sorted(exposure, key=exposure.__getitem__, reverse=True)))

    def _chance(self, hand: Hand, card: Card) -> float:
        if len(self.count.rivals) > 1:
            chance = chance_in_a_crowd(self.count, hand[::-1], card)
        else:  # What it adds to the higher cards of its suit.
            suit = self.count.in_suit(hand, card)[::-1]
            upwards = suit[suit.index(card) :]
            chance = outlook(self.count, upwards).most - outlook(self.count, upwards[1:]).most
        return max(chance, RUFF) if self.ranking.is_trump(card) else chance
