"""What one seat knows of a hand of Euchre."""

from collections.abc import Sequence
from enum import Enum

from msgspec import Struct

from oneonta_tui.cards.deck import SUITS, Card, Hand
from oneonta_tui.cards.game import Move, Rules, View
from oneonta_tui.cards.tricks import Ranking, clockwise
from oneonta_tui.games.euchre.rules.moves import (
    KEEP,
    ORDER,
    PASS,
    THROW_IN,
    alone,
    call,
    discard,
    is_alone,
    suit_made,
)
from oneonta_tui.games.euchre.rules.options import SEATS, EuchreRules
from oneonta_tui.games.euchre.rules.scoring import (
    hand_points,
    makers_tricks,
    partner_of,
    ranking_for,
)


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
    turned: Card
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
        if not super().is_possible(rules) or len(self.bids) > 2 * SEATS:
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
        return (
            all(said.move in bids for said in self.bids)
            and self.thrown_by in (None, *range(SEATS))
            and (self.thrown_by is None or self.phase is Phase.OVER)
            and self._is_bidding_possible()
            and self._are_hands_possible()
            and (self.phase is Phase.OVER) == (self.scored is not None)
            and (self.phase in (Phase.THROW_IN, Phase.OVER) or is_bidding == (self.maker is None))
            and (self.phase in (Phase.PLAY, Phase.OVER) or not (self.trick or self.tricks))
            and (not self.legal or legal.get(self.phase, False))
            and self.discard in (None, *rules.pack)
        )

    def _is_bidding_possible(self) -> bool:
        order = clockwise(self.dealer + 1, SEATS) * 2
        count, last = len(self.bids), self.bids[-1].move if self.bids else PASS
        if [said.seat for said in self.bids] != order[:count]:
            return False
        if any(said.move != PASS for said in self.bids[:-1]):
            return False
        if trump := suit_made(last, self.turned):
            made = (ranking_for(trump), order[count - 1], is_alone(last))
            return (
                (self.ranking, self.maker, self.alone) == made
                and (count <= SEATS) == (trump == self.turned[1])
                and (self.rules.teams or not self.alone)
            )
        is_due = count < len(order) and self.to_move in (None, order[count])
        phase = Phase.ORDER if count < SEATS else Phase.CALL
        return (self.ranking, self.maker, self.alone) == (Ranking(), None, False) and (
            self.phase is Phase.OVER
            or (self.phase is Phase.THROW_IN and not count)
            or (self.phase is phase and is_due)
        )

    def _are_hands_possible(self) -> bool:
        dealer, is_discarding = self.dealer, self.phase is Phase.DISCARD
        takes_it = self.ranking.trump == self.turned[1] and dealer != self.sitting_out
        is_past_throw_ins = self.phase is not Phase.THROW_IN and self.thrown_by is None
        has_discarded = self.picked_up and not is_discarding
        held = [(*(self.hands[seat] or ()), *self.played_by(seat)) for seat in range(SEATS)]
        return (
            self.picked_up == (takes_it and is_past_throw_ins)
            and (not is_discarding or (self.picked_up and self.to_move in (None, dealer)))
            and (self.discard is not None) == (has_discarded and self.seat == dealer)
            and not any(self.discard in cards for cards in held)
            and all(
                (self.hands[seat] is None) == (seat != self.seat)
                and self.hand_sizes[seat] + len(self.played_by(seat))
                == self.rules.cards + (is_discarding and seat == dealer)
                and (self.turned not in held[seat] or (self.picked_up and seat == dealer))
                for seat in range(SEATS)
            )
            and (self.phase is not Phase.PLAY or self._is_play_possible(self.rules))
        )

    @property
    def buried(self) -> Hand:
        is_out_of_reach = not self.picked_up or self.seat == self.dealer
        return (self.turned, self.discard or self.turned) if is_out_of_reach else ()

    @property
    def is_settled(self) -> bool:
        if self.maker is None:
            return False
        made = makers_tricks(self.rules, self.maker, self.won)
        endings = range(made, made + self.rules.cards - len(self.tricks) + 1)
        return len({hand_points(self.rules, self.maker, self.alone, end) for end in endings}) == 1

    @property
    def wants_every_trick(self) -> bool:
        return True

    @property
    def is_trump_settled(self) -> bool:
        return self.maker is not None

    def bidding_notes(self, names: Sequence[str]) -> list[tuple[str, str]]:
        notes = []
        if self.bids:
            said = ", ".join(bid.move for bid in self.bids)
            notes.append(("Bidding", f"{said} (from {names[self.bids[0].seat]})"))
        if self.maker is not None:
            partner = names[partner_of(self.maker)]
            company = f"with {partner}" if self.rules.teams else "against the other three"
            company = f"alone ({partner} sits out)" if self.alone else company
            notes.append(("Maker", f"{names[self.maker]}, {company}"))
        if self.thrown_by is not None:
            notes.append(("Thrown in", f"by {names[self.thrown_by]}"))
        return notes

    def is_ally(self, seat: int) -> bool:
        return self.rules.side(seat) == self.rules.side(self.seat)
