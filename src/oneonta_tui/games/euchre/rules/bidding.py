"""What a seat may say before the first lead. It depends on nothing that the seat cannot see."""

from enum import Enum
from itertools import combinations

from msgspec import Struct

from oneonta_tui.cards.deck import LARGE_JOKER, SUITS, Card, Hand, Suit
from oneonta_tui.cards.game import Move
from oneonta_tui.games.euchre.rules import moves
from oneonta_tui.games.euchre.rules.options import KITTY_SIZE, EuchreRules
from oneonta_tui.games.euchre.rules.scoring import partner_of


class Phase(Enum):
    NAME = "name"  # The joker is turned, and the dealer names trump unseen.
    THROW_IN = "throw in"
    ORDER = "order"  # The first round of bidding.
    CALL = "call"  # The second.
    DISCARD = "discard"  # After taking the turned card, or a partner's best.
    GIVE = "give"
    DEFEND = "defend"
    PLAY = "play"
    OVER = "over"


class Turn(Struct, frozen=True):
    """One seat's turn to speak."""

    rules: EuchreRules
    phase: Phase
    seat: int
    dealer: int
    hand: Hand
    turned: Card
    has_kitty_gone: bool

    @property
    def choices(self) -> tuple[Move, ...]:
        if self.phase in (Phase.ORDER, Phase.CALL):
            return (*self._bids, *self._swaps)
        return {
            Phase.NAME: tuple(map(moves.name, SUITS)),
            Phase.THROW_IN: (moves.KEEP, moves.THROW_IN),
            Phase.DISCARD: tuple(map(moves.discard, self.hand)),
            Phase.GIVE: tuple(map(moves.give, self.hand)),
            Phase.DEFEND: (moves.DEFEND, moves.alone(moves.DEFEND)),
        }.get(self.phase, ())

    @property
    def is_stuck(self) -> bool:
        is_last_word = self.phase is Phase.CALL and self.seat == self.dealer
        return is_last_word and self.rules.all_pass == "stick"

    @property
    def must_go_alone(self) -> bool:
        is_assisting = self.phase is Phase.ORDER and self.seat == partner_of(self.dealer)
        return is_assisting and self.rules.partner_alone and self.rules.has_loners

    @property
    def suits(self) -> list[Suit]:
        """Those that the seat may make trump."""
        suits = [suit for suit in SUITS if (suit == self.turned[1]) == (self.phase is Phase.ORDER)]
        if not self.rules.need_suit:
            return suits
        held = [suit for suit in suits if any(card[1] == suit for card in self.hand)]
        return held or (suits if self.is_stuck else [])

    @property
    def _bids(self) -> list[Move]:
        if self.turned == LARGE_JOKER:
            bids, calls = [], [moves.ORDER]
        elif self.phase is Phase.ORDER:
            bids, calls = [moves.PASS], [moves.ORDER for _ in self.suits]
        else:
            bids = [] if self.is_stuck else [moves.PASS]
            calls = [*map(moves.call, (*self.suits, *self.rules.calls_without_trump))]
        for call in calls:
            bids += [] if self.must_go_alone else [call]
            bids += [moves.alone(call)] if self.rules.has_loners else []
        return bids

    @property
    def _swaps(self) -> list[Move]:
        if not self.rules.going_under or self.phase is not Phase.ORDER:
            return []
        if self.has_kitty_gone or self.turned == LARGE_JOKER:
            return []
        low = [card for card in self.hand if card[0] in self.rules.low_ranks]
        return sorted(map(moves.under, combinations(low, KITTY_SIZE)))
