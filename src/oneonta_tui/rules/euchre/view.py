"""What one seat knows of a hand of Euchre."""

from enum import Enum

from msgspec import Struct

from oneonta_tui.rules.cards import Card
from oneonta_tui.rules.euchre.options import EuchreRules
from oneonta_tui.rules.euchre.scoring import makers_tricks, partner_of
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

    @property
    def feats(self) -> tuple[str, ...]:
        if self.maker is None or not self.scored or not self.tricks:
            return ()
        has_scored = self.scored[self.seat] > 0
        if not self.is_ally(self.maker):
            return ("euchres",) if has_scored else ()
        feats = (
            ["bids", "bids made" if has_scored else "times euchred"]
            if self.maker == self.seat
            else []
        )
        if makers_tricks(self.rules, self.maker, self.won) == self.rules.cards:
            feats.append("lone marches" if self.alone else "marches")
        return tuple(feats)

    def is_ally(self, seat: int) -> bool:
        return self.rules.side(seat) == self.rules.side(self.seat)
