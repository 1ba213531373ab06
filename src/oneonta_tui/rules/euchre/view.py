"""What one seat knows of a hand of Euchre."""

from enum import Enum

from msgspec import Struct

from oneonta_tui.rules.cards import SUITS, Card
from oneonta_tui.rules.euchre.moves import KEEP, ORDER, PASS, THROW_IN, alone, call, discard
from oneonta_tui.rules.euchre.options import SEATS, EuchreRules
from oneonta_tui.rules.euchre.scoring import makers_tricks, partner_of, ranking_for
from oneonta_tui.rules.game import Move, Rules, View
from oneonta_tui.rules.tricks import Ranking


class Phase(Enum):
    THROW_IN = "throw in"
    ORDER = "order"  # The first round of bidding.
    CALL = "call"  # The second.
    DISCARD = "discard"
    PLAY = "play"
    OVER = "over"


class Said(Struct, frozen=True, array_like=True):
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

    def is_possible(self, rules: Rules) -> bool:
        if self.rules != rules or not super().is_possible(rules) or len(self.bids) > 2 * SEATS:
            return False
        calls = [ORDER, *map(call, SUITS)]
        bids = {PASS, *calls, *map(alone, calls)}
        is_bidding = self.phase in (Phase.ORDER, Phase.CALL)
        legal = {
            Phase.PLAY: self.legal == self.ranking.playable(self.hand, self.trick),
            Phase.DISCARD: self.legal == tuple(map(discard, self.hand)),
            Phase.THROW_IN: self.legal == (KEEP, THROW_IN),
            Phase.ORDER: self.legal[:1] == (PASS,) and bids.issuperset(self.legal),
            Phase.CALL: any(move == PASS or move in calls[1:] for move in self.legal)
            and bids.issuperset(self.legal)
            and call(self.turned[1]) not in self.legal,
        }
        rankings = [Ranking()] if self.maker is None else [*map(ranking_for, SUITS)]
        return (
            all(said.seat in range(SEATS) and said.move in bids for said in self.bids)
            and {self.maker, self.thrown_by} <= {None, *range(SEATS)}
            and self.ranking in rankings
            and (self.phase is Phase.OVER) == (self.scored is not None)
            and (self.phase in (Phase.THROW_IN, Phase.OVER) or is_bidding == (self.maker is None))
            and (self.phase in (Phase.PLAY, Phase.OVER) or not (self.trick or self.tricks))
            and (not self.legal or legal.get(self.phase, False))
            and self.discard in (None, *rules.pack)
        )

    def is_ally(self, seat: int) -> bool:
        return self.rules.side(seat) == self.rules.side(self.seat)
