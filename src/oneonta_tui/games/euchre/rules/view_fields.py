"""The fields of a view, apart from it so that it can call their checks without a circle."""

from msgspec import Struct

from oneonta_tui.cards.deck import LARGE_JOKER, Card, Hand
from oneonta_tui.cards.game import Move, View
from oneonta_tui.games.euchre.rules import moves, scoring
from oneonta_tui.games.euchre.rules.bidding import Phase, Turn
from oneonta_tui.games.euchre.rules.options import EuchreRules


class Said(Struct, frozen=True, array_like=True):
    seat: int
    move: Move


class EuchreFields(View, frozen=True, kw_only=True):
    turned: Card
    rules: EuchreRules
    phase: Phase
    bids: tuple[Said, ...]
    maker: int | None
    alone: bool
    picked_up: bool  # Whether the dealer took the turned card. It may have been discarded since.
    discard: Card | None  # Only in the dealer's own view.
    thrown_by: int | None
    # The rest are for house rules. A host that has none leaves them out.
    hands_played: int = 0  # Before this one, in a game of a fixed number.
    went_under: int | None = None
    put_under: Hand = ()  # Only in that seat's view, as is the kitty that it took.
    kitty: Hand = ()
    has_given: bool = False  # Whether a lone maker's partner has passed a card.
    gift: Card | None = None  # Only in the views of those two.
    gift_discard: Card | None = None  # Only in the maker's.
    defences: tuple[Said, ...] = ()
    lone_defender: int | None = None

    @property
    def seats_out(self) -> tuple[int, ...]:
        return scoring.seats_out(self.maker, self.alone, self.lone_defender)

    @property
    def is_blind(self) -> bool:
        return self.phase is Phase.NAME and self.own_seat == self.dealer

    @property
    def turn(self) -> Turn:
        """As it is, or would be, for this seat."""
        is_gone = self.went_under is not None
        return Turn(self.rules, self.phase, self.seat, self.dealer, self.hand, self.turned, is_gone)

    def made_by(self, move: Move) -> str | None:
        """What a bid makes trump: a suit, `NO_TRUMP` or `LOW`."""
        made = moves.suit_made(move, self.turned)
        return self.ranking.trump if made and self.turned == LARGE_JOKER else made
