"""What a reason may state. A card is *out* if another hand may hold it. Lists run from the top."""

from enum import Enum

from oneonta_tui.cards.deck import Card, Hand
from oneonta_tui.cards.game import Move
from oneonta_tui.coach.reason import Fact

# For the mover: make a bid, keep a null, avoid overtricks. Against a rival: the opposite of each.
Aim = Enum("Aim", "MAKE NULL EXACT SET BREAK LOAD")


class Gain(Fact, frozen=True):
    """The largest part of the gap in value: a seat's chance, or its overtricks, after each move."""

    aim: Aim
    seat: int
    best: float
    other: float
    exact: bool


class Chances(Fact, frozen=True):
    """Of the mover's own bid, after each move."""

    best: float
    other: float
    exact: bool


class Level(Fact, frozen=True):
    """Neither move gives anything away."""

    is_tie: bool  # Or else too close to call.
    is_every_move: bool


class Standing(Fact, frozen=True):
    lead: int  # Over the best of the others, before this round.


class Needs(Fact, frozen=True):
    seat: int
    tricks: int
    left: int


class Winning(Fact, frozen=True):
    """The card that holds the trick so far."""

    seat: int
    card: Card


class Void(Fact, frozen=True):
    """The seat cannot follow to this card."""

    seat: int
    card: Card


class Last(Fact, frozen=True):
    """The only card of its suit in the hand."""

    card: Card


class Mate(Fact, frozen=True):
    """`high` is the best of the hand's other cards in the suit of `card`."""

    card: Card
    high: Card


class Guard(Fact, frozen=True):
    """`low` is the hand's lowest card in the suit of `card`, and can duck a card that is out."""

    card: Card
    low: Card


class Cards(Fact, frozen=True):
    cards: Hand


class Above(Cards, frozen=True):
    """All that are out in its suit and beat the card."""

    card: Card


class Below(Cards, frozen=True):
    """All that are out in its suit and lose to the card."""

    card: Card


class Threats(Cards, frozen=True):
    """Those above the card that a seat still to play may put on this trick."""

    card: Card


class Between(Cards, frozen=True):
    """All that are out, and beat one of two cards of a suit but not the other."""

    pair: tuple[Card, Card]


class Top(Fact, frozen=True):
    """No higher card of its suit is out."""

    card: Card


class Bottom(Fact, frozen=True):
    """No lower card of its suit is out."""

    card: Card


class Trumps(Cards, frozen=True):
    """All the trumps that are out."""


class Sure(Fact, frozen=True):
    """Tricks that the hand's trumps take however the cards lie and are played."""

    tricks: int
    cards: Hand  # Named only if nothing that is out can beat them.


class Likely(Cards, frozen=True):
    """Further cards that the bid counts on, and that should win if they are played to."""


class Hopes(Cards, frozen=True):
    """The next best cards, as many as the bid still needs."""


class Dangers(Cards, frozen=True):
    """Cards with more lower ones of their suit out than in the hand, the worst first."""


class Nulls(Fact, frozen=True):
    """The rivals who have bid a null."""

    seats: tuple[int, ...]


class Leads(Fact, frozen=True):
    """Of the two bids, only this one takes the first lead."""

    bid: Move


class Answers(Cards, frozen=True):
    """The cards with which the mover may, or should, answer a lead of the exposed dummy."""

    lead: Card
