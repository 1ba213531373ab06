"""What one seat knows of a hand of Euchre."""

from enum import Enum

from msgspec import Struct

from oneonta_tui.rules.cards import Card
from oneonta_tui.rules.euchre.options import EuchreRules
from oneonta_tui.rules.euchre.scoring import partner_of
from oneonta_tui.rules.game import Move, View


class Phase(Enum):
    THROW_IN = "throw in"
    ORDER = "order"  # The first round of bidding.
    CALL = "call"  # The second.
    DISCARD = "discard"
    PLAY = "play"
    OVER = "over"


class Said(Struct, frozen=True):
    seat: int
    move: Move


class EuchreView(View, frozen=True, kw_only=True):
    rules: EuchreRules
    phase: Phase
    bids: tuple[Said, ...]
    maker: int | None
    alone: bool
    picked_up: bool  # Whether the dealer took the turned card. It may have been discarded since.
    discard: Card | None  # Only in the dealer's own view.
    thrown_by: int | None

    @property
    def sitting_out(self) -> int | None:
        return partner_of(self.maker) if self.alone and self.maker is not None else None

    def is_ally(self, seat: int) -> bool:
        return self.rules.side(seat) == self.rules.side(self.seat)
