"""Trick-taking, as every game here shares it."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from oneonta_tui.cards.deck import JOKERS, RANKS, SUIT_NAMES, Card, Hand, Suit

# The suit of promoted cards when there is no trump suit for them to join.
OWN_SUIT = "*"


class Play(Struct, frozen=True, array_like=True):
    seat: int
    card: Card


class Trick(Struct, frozen=True, array_like=True):
    plays: tuple[Play, ...]
    winner: int


class Ranking(Struct, frozen=True):
    """Which card beats which in one deal."""

    trump: Suit | None = None
    promoted: Hand = ()  # Above the ace of trumps, highest first: the jokers or the bowers.
    low: bool = False  # The lowest card of a suit wins.

    def suit(self, card: Card) -> Suit:
        """The suit that the card follows and calls for."""
        return (self.trump or OWN_SUIT) if card in self.promoted else card[1]

    def is_trump(self, card: Card) -> bool:
        return card in self.promoted or card[1] == self.trump

    def height(self, card: Card) -> int:
        """Orders the cards of one suit: the greater wins."""
        if card in self.promoted:
            return len(RANKS) + len(self.promoted) - self.promoted.index(card)
        return RANKS.index(card[0]) + 1 if self.low else len(RANKS) - RANKS.index(card[0])

    def beats(self, card: Card, best: Card) -> bool:
        """Whether `card` takes a trick that `best` is winning."""
        if self.suit(card) == self.suit(best):
            return self.height(card) > self.height(best)
        return self.is_trump(card)

    def winning(self, plays: Sequence[Play]) -> Play:
        best = plays[0]
        for play in plays[1:]:
            if self.beats(play.card, best.card):
                best = play
        return best

    def playable(self, hand: Hand, trick: Sequence[Play]) -> Hand:
        if not trick:
            return hand
        led = self.suit(trick[0].card)
        return tuple(card for card in hand if self.suit(card) == led) or hand

    def suit_name(self, card: Card) -> str:
        """`heart`, or `trump` for any trump."""
        return "trump" if self.is_trump(card) or card in JOKERS else SUIT_NAMES[card[1]]


def tricks_won(tricks: Iterable[Trick], seats: int) -> tuple[int, ...]:
    winners = [trick.winner for trick in tricks]
    return tuple(winners.count(seat) for seat in range(seats))


def clockwise(first: int, seats: int) -> list[int]:
    return [(first + step) % seats for step in range(seats)]


def without(hands: tuple[Hand, ...], seat: int, card: Card) -> tuple[Hand, ...]:
    """The hands after `seat` has parted with `card`."""
    rest = tuple(held for held in hands[seat] if held != card)
    return (*hands[:seat], rest, *hands[seat + 1 :])
