"""A hand of Euchre, from the deal to the score."""

from collections.abc import Mapping
from typing import Self

from msgspec.structs import replace

from oneonta_tui.cards.deck import SUIT_NAMES, SUITS, Card, Suit
from oneonta_tui.cards.game import Deal, Move, check_deal, check_deal_is_due, check_dealer
from oneonta_tui.cards.trick_state import TrickState
from oneonta_tui.cards.tricks import clockwise, tricks_won, without
from oneonta_tui.games.euchre.rules import moves, scoring
from oneonta_tui.games.euchre.rules.moves import KEEP, ORDER, PASS, THROW_IN
from oneonta_tui.games.euchre.rules.options import SEATS, EuchreRules
from oneonta_tui.games.euchre.rules.view import EuchreView, Phase, Said


class EuchreState(TrickState, frozen=True, kw_only=True):
    rules: EuchreRules
    turned: Card
    phase: Phase = Phase.ORDER
    to_ask: tuple[int, ...] = ()  # Seats that may still throw in, in their order.
    bids: tuple[Said, ...] = ()
    maker: int | None = None
    alone: bool = False
    picked_up: bool = False
    discard: Card | None = None
    thrown_by: int | None = None

    @property
    def sitting_out(self) -> int | None:
        return scoring.partner_of(self.maker) if self.alone and self.maker is not None else None

    @property
    def next_dealer(self) -> int:
        rule = "next_dealer"
        if self.thrown_by is not None:
            rule = self.rules.redeal
        elif self.maker is None:
            rule = self.rules.all_pass
        return self.dealer if rule == "same_dealer" else (self.dealer + 1) % SEATS

    @property
    def window(self) -> Mapping[int, Move] | None:
        if self.phase is Phase.OVER:
            return None
        if self.maker is None:
            is_open = not self.bids and self.rules.throws_in_at("before_bidding")
        else:
            has_gone_on = self.discard or self.trick or self.tricks
            is_open = not has_gone_on and self.rules.throws_in_at("after_trump")
        return dict.fromkeys(self.to_ask, KEEP) if is_open else None

    def legal_moves(self) -> tuple[Move, ...]:
        seat = self.to_move
        if seat is None or self.phase is Phase.PLAY:
            return super().legal_moves()
        if self.phase is Phase.THROW_IN:
            return (KEEP, THROW_IN)
        if self.phase is Phase.DISCARD:
            return tuple(map(moves.discard, self.hands[seat]))
        bids = [] if self._is_stuck else [PASS]
        for suit in self._suits_on_offer(seat):
            bid = ORDER if self.phase is Phase.ORDER else moves.call(suit)
            bids += [bid, moves.alone(bid)] if self.rules.teams else [bid]
        return tuple(bids)

    def _after_legal(self, move: Move, seat: int) -> Self:
        if self.phase is Phase.PLAY:
            return super()._after_legal(move, seat)
        if self.phase is Phase.DISCARD:
            card = move[-2:]
            return replace(self, hands=without(self.hands, seat, card), discard=card)._first_lead()
        if move == KEEP:
            return self._asking(self.to_ask[1:])
        if move == THROW_IN:
            return replace(self, thrown_by=seat, to_ask=())._finished((0,) * SEATS)
        return self._after_bid(move, seat)

    def after_deal(self, deal: Deal) -> "EuchreState":
        check_deal_is_due(self)
        return _dealt(self.rules, self.number + 1, self.next_dealer, self.points, deal)

    def view(self, seat: int) -> EuchreView:
        if self.to_ask and seat != self.to_move:
            # Nobody may learn who is asked: each sees the hand as if the others had kept theirs.
            return self._asking((seat,) if seat in self.to_ask else ()).view(seat)
        return EuchreView(
            **self._known_to(seat),
            turned=self.turned,
            phase=self.phase,
            bids=self.bids,
            maker=self.maker,
            alone=self.alone,
            picked_up=self.picked_up,
            discard=self.discard if seat == self.dealer else None,
            thrown_by=self.thrown_by,
        )

    def seen_as(self, move: Move, seat: int) -> Move | None:
        if move == KEEP:
            return None
        return moves.DISCARD if self.phase is Phase.DISCARD and seat != self.dealer else move

    @property
    def _is_stuck(self) -> bool:
        is_last_word = self.phase is Phase.CALL and self.to_move == self.dealer
        return is_last_word and self.rules.all_pass == "stick"

    def _suits_on_offer(self, seat: int) -> list[Suit]:
        suits = [suit for suit in SUITS if (suit == self.turned[1]) == (self.phase is Phase.ORDER)]
        if not self.rules.need_suit:
            return suits
        held = [suit for suit in suits if any(card[1] == suit for card in self.hands[seat])]
        return held or (suits if self._is_stuck else [])

    def _left_of(self, seat: int) -> int:
        left = (seat + 1) % SEATS
        return (left + 1) % SEATS if left == self.sitting_out else left

    def _offering_throw_ins(self, moment: str) -> Self:
        seats = clockwise(self.dealer + 1, SEATS) if self.rules.throws_in_at(moment) else []
        claims = [seat for seat in seats if self.rules.throw_in_claim(self.hands[seat])]
        return self._asking(tuple(seat for seat in claims if seat != self.sitting_out))

    def _asking(self, seats: tuple[int, ...]) -> Self:
        """Ask the first of these about throwing in; with none left, go on with the hand."""
        if seats:
            return replace(self, to_ask=seats, phase=Phase.THROW_IN, to_move=seats[0])
        done = replace(self, to_ask=())
        if self.maker is None:
            return replace(done, phase=Phase.ORDER, to_move=self._left_of(self.dealer))
        if self.ranking.trump != self.turned[1] or self.dealer == self.sitting_out:
            return done._first_lead()
        hands = tuple(
            (*hand, self.turned) if seat == self.dealer else hand
            for seat, hand in enumerate(self.hands)
        )
        return replace(done, hands=hands, picked_up=True, phase=Phase.DISCARD, to_move=self.dealer)

    def _first_lead(self) -> Self:
        return replace(self, phase=Phase.PLAY, to_move=self._left_of(self.dealer))

    def _after_bid(self, move: Move, seat: int) -> Self:
        said = replace(self, bids=(*self.bids, Said(seat, move)))
        if trump := moves.suit_made(move, self.turned):
            ranking = scoring.ranking_for(trump)
            made = replace(said, ranking=ranking, maker=seat, alone=moves.is_alone(move))
            return made._offering_throw_ins("after_trump")
        if len(said.bids) == 2 * SEATS:
            return said._finished((0,) * SEATS)
        phase = Phase.ORDER if len(said.bids) < SEATS else Phase.CALL
        return replace(said, phase=phase, to_move=self._left_of(seat))

    def _score(self) -> tuple[int, ...]:
        assert self.maker is not None
        made = scoring.makers_tricks(self.rules, self.maker, tricks_won(self.tricks, SEATS))
        return scoring.hand_points(self.rules, self.maker, self.alone, made)

    def _winners_at(self, points: tuple[int, ...]) -> tuple[int, ...]:
        return scoring.winners_at(self.rules, points)

    def _finished(self, scored: tuple[int, ...]) -> Self:
        return replace(super()._finished(scored), phase=Phase.OVER)

    def _why_illegal(self, move: Move, seat: int) -> str:
        if self.phase is Phase.THROW_IN:
            return f"seat {seat} must first choose throw in or keep"
        if self.phase is Phase.DISCARD:
            is_discard = move.startswith(moves.DISCARD)
            return f"seat {seat} {'does not hold it' if is_discard else 'must discard first'}"
        if self.phase is Phase.PLAY:
            return super()._why_illegal(move, seat)
        if move == PASS:
            return "the dealer is stuck and must name trump"
        if not (suit := moves.suit_made(move, self.turned)):
            return f"seat {seat} must bid or pass"
        if move.startswith(ORDER) != (self.phase is Phase.ORDER):
            choices = self.phase.value if self._is_stuck else f"pass or {self.phase.value}"
            return f"in this round seat {seat} may only {choices}"
        if self.phase is Phase.CALL and suit == self.turned[1]:
            return f"{SUIT_NAMES[suit]}s were turned down"
        if suit not in self._suits_on_offer(seat):
            return f"need_suit is on and seat {seat} was dealt no {SUIT_NAMES[suit]}"
        return "nobody may go alone without teams"


def start(rules: EuchreRules, dealer: int, deal: Deal) -> EuchreState:
    check_dealer(rules, dealer)
    return _dealt(rules, 1, dealer, (0,) * SEATS, deal)


def _dealt(
    rules: EuchreRules, number: int, dealer: int, points: tuple[int, ...], deal: Deal
) -> EuchreState:
    check_deal(rules, deal, dealer)
    assert deal.turned
    return EuchreState(
        rules=rules,
        number=number,
        dealer=dealer,
        turned=deal.turned,
        hands=deal.hands,
        points=points,
    )._offering_throw_ins("before_bidding")
