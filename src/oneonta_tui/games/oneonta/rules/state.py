"""A round of Oneonta, from the deal to the score."""

from collections.abc import Sequence
from typing import Self

from msgspec.structs import replace

from oneonta_tui.cards.deal_checks import check_deal, check_deal_is_due, check_dealer
from oneonta_tui.cards.deck import Card, find_card
from oneonta_tui.cards.game import Deal, Move
from oneonta_tui.cards.trick_state import TrickState
from oneonta_tui.cards.tricks import clockwise, tricks_won
from oneonta_tui.games.oneonta.rules.bids import Bid, contracts
from oneonta_tui.games.oneonta.rules.options import OneontaRules
from oneonta_tui.games.oneonta.rules.view import DUMMY, OneontaView, ranking_for


def first_leader(bids: Sequence[Bid], points: Sequence[int], dealer: int) -> int:
    """Who leads to the first trick, given every player's bid."""
    if len(bids) == 1:
        return DUMMY
    standing = contracts(bids)
    return max(clockwise(dealer, len(bids)), key=lambda seat: (standing[seat].amount, points[seat]))


class OneontaState(TrickState, frozen=True, kw_only=True):
    rules: OneontaRules
    first_bidder: int
    turned: Card
    bids: tuple[Bid | None, ...]

    @property
    def bidding(self) -> bool:
        return None in self.bids

    @property
    def chooser(self) -> int | None:
        if self.rules.solitaire and self.to_move == DUMMY:
            return 0 if self.rules.exposed else None
        return self.to_move

    def legal_moves(self) -> tuple[Move, ...]:
        if self.to_move is None:
            return ()
        if self.bidding:
            return tuple(self.rules.bids)
        hand = self.hands[self.to_move]
        return hand[:1] if self.chooser is None else self.ranking.playable(hand, self.trick)

    def after_deal(self, deal: Deal) -> "OneontaState":
        check_deal_is_due(self)
        scored = self.scored or ()
        dealer = self.next_dealer
        first_bidder = max(clockwise(dealer + 1, self.rules.players), key=scored.__getitem__)
        return _dealt(self.rules, self.number + 1, dealer, first_bidder, self.points, deal)

    def view(self, seat: int) -> OneontaView:
        return OneontaView(
            **self._known_to(seat),
            first_bidder=self.first_bidder,
            turned=self.turned,
            bids=self.bids,
        )

    def _sees(self, seat: int, holder: int) -> bool:
        if seat == holder:
            return True
        return seat == 0 and (self.rules.open_hands or (self.rules.exposed and not self.bidding))

    def _after_legal(self, move: Move, seat: int) -> Self:
        if not self.bidding:
            return super()._after_legal(move, seat)
        bid = self.rules.bids[move]
        bids = (*self.bids[:seat], bid, *self.bids[seat + 1 :])
        if None in bids:
            return replace(self, bids=bids, to_move=(seat + 1) % self.rules.players)
        leader = first_leader([bid for bid in bids if bid], self.points, self.dealer)
        return replace(self, bids=bids, to_move=leader)

    def _leader_after(self, winner: int) -> int:
        return DUMMY if self.rules.solitaire else winner

    def _score(self) -> tuple[int, ...]:
        won = tricks_won(self.tricks, self.rules.seats)
        standing = contracts([bid for bid in self.bids if bid])
        scored = [bid.score(won[seat]) for seat, bid in enumerate(standing)]
        return (*scored, *[0] * (self.rules.seats - len(scored)))

    def _winners_at(self, points: tuple[int, ...]) -> tuple[int, ...]:
        top = max(points[: self.rules.players])
        leaders = tuple(seat for seat in range(self.rules.players) if points[seat] == top)
        return leaders if self.number >= self.rules.rounds and len(leaders) == 1 else ()

    def _why_illegal(self, move: Move, seat: int) -> str:
        is_card = find_card(move) is not None
        if not self.bidding:
            if not is_card:
                return f"the bidding is over and seat {seat} must play a card"
            if self.chooser is None:
                return f"the hidden dummy leads its next card, {self.hands[seat][0]}"
            return super()._why_illegal(move, seat)
        if is_card:
            return f"seat {seat} must bid first"
        return self.rules.why_not_bid(move)


def start(rules: OneontaRules, dealer: int, deal: Deal) -> OneontaState:
    check_dealer(rules, dealer)
    return _dealt(rules, 1, dealer, (dealer + 1) % rules.players, (0,) * rules.seats, deal)


def _dealt(
    rules: OneontaRules,
    number: int,
    dealer: int,
    first_bidder: int,
    points: tuple[int, ...],
    deal: Deal,
) -> OneontaState:
    check_deal(rules, deal, dealer)
    assert deal.turned
    return OneontaState(
        rules=rules,
        number=number,
        dealer=dealer,
        first_bidder=first_bidder,
        turned=deal.turned,
        ranking=ranking_for(deal.turned),
        hands=deal.hands,
        bids=(None,) * rules.players,
        to_move=first_bidder,
        points=points,
    )
