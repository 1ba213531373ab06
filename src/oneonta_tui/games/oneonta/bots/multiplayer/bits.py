"""Cards as bits, and hands as their sums. A higher bit is a higher rank; trumps come last."""

from collections.abc import Iterable

from oneonta_tui.cards.deck import Card
from oneonta_tui.games.oneonta.bots.counting import Count


class Bits:
    """The lists are indexed by a card's `bit_length()`."""

    def __init__(self, count: Count) -> None:
        view, ranking = count.view, count.ranking
        self.cards = count.ordered(card for card in view.rules.pack if card != view.turned)
        self.of = {card: 1 << place for place, card in enumerate(self.cards)}
        self.trumps = self.mask(filter(ranking.is_trump, self.cards))
        suits: dict[str, int] = {}
        for card, bit in self.of.items():
            suits[ranking.suit(card)] = suits.get(ranking.suit(card), 0) | bit
        self.plain_suits = [suit for suit in suits.values() if suit != self.trumps]
        self.suit = [0, *(suits[ranking.suit(card)] for card in self.cards)]
        self.beaters = [(suit | self.trumps) >> n << n for n, suit in enumerate(self.suit)]

    def mask(self, cards: Iterable[Card]) -> int:
        return sum(map(self.of.__getitem__, cards))
