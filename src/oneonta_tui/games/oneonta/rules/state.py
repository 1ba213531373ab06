"""A round of Oneonta, from the deal to the score."""

from collections.abc import Sequence
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from oneonta_tui.cards.deck import Card, Hand, find_card
from oneonta_tui.cards.errors import RuleError
from oneonta_tui.cards.game import Deal, Move, check_deal, check_deal_is_due, check_dealer
from oneonta_tui.cards.tricks import (
    Play,
    Ranking,
    Trick,
    clockwise,
    tricks_won,
    why_unplayable,
    without,
)
from oneonta_tui.games.oneonta.rules.bids import Bid, all_bids, contracts
from oneonta_tui.games.oneonta.rules.options import OneontaRules
from oneonta_tui.games.oneonta.rules.view import DUMMY, OneontaView, ranking_for


def first_leader(bids: Sequence[Bid], points: Sequence[int], dealer: int) -> int:
    """Who leads to the first trick, given every player's bid."""
    if len(bids) == 1:
        return DUMMY
    standing = contracts(bids)
    return max(clockwise(dealer, len(bids)), key=lambda seat: (standing[seat].amount, points[seat]))


class OneontaState(Struct, frozen=True, kw_only=True):
    rules: OneontaRules
    number: int
    dealer: int
    first_bidder: int
    turned: Card
    ranking: Ranking
    hands: tuple[Hand, ...]
    bids: tuple[Bid | None, ...]
    to_move: int | None
    points: tuple[int, ...]
    trick: tuple[Play, ...] = ()
    tricks: tuple[Trick, ...] = ()
    scored: tuple[int, ...] | None = None
    winners: tuple[int, ...] = ()

    @property
    def bidding(self) -> bool:
        return None in self.bids

    @property
    def chooser(self) -> int | None:
        if self.rules.solitaire and self.to_move == DUMMY:
            return 0 if self.rules.exposed else None
        return self.to_move

    @property
    def next_dealer(self) -> int:
        return (self.dealer + 1) % self.rules.players

    @property
    def window(self) -> None:
        return None

    def legal_moves(self) -> tuple[Move, ...]:
        if self.to_move is None:
            return ()
        if self.bidding:
            return tuple(all_bids(self.rules.cards, self.rules.doubling))
        hand = self.hands[self.to_move]
        return hand[:1] if self.chooser is None else self.ranking.playable(hand, self.trick)

    def after(self, move: Move) -> Self:
        seat = self.to_move
        if seat is None:
            raise RuleError(f"{move} comes after the end of its deal")
        if move not in self.legal_moves():
            raise RuleError(f"{move} is not legal: {self._why_illegal(move, seat)}")
        return self._after_bid(move, seat) if self.bidding else self._after_card(move, seat)

    def after_deal(self, deal: Deal) -> "OneontaState":
        check_deal_is_due(self)
        scored = self.scored or ()
        dealer = self.next_dealer
        first_bidder = max(clockwise(dealer + 1, self.rules.players), key=scored.__getitem__)
        return _dealt(self.rules, self.number + 1, dealer, first_bidder, self.points, deal)

    def view(self, seat: int) -> OneontaView:
        return OneontaView(
            seat=seat,
            rules=self.rules,
            number=self.number,
            dealer=self.dealer,
            first_bidder=self.first_bidder,
            turned=self.turned,
            ranking=self.ranking,
            hands=tuple(
                hand if self._sees(seat, holder) else None for holder, hand in enumerate(self.hands)
            ),
            hand_sizes=tuple(map(len, self.hands)),
            bids=self.bids,
            to_move=self.to_move,
            legal=self.legal_moves() if seat == self.chooser else (),
            trick=self.trick,
            tricks=self.tricks,
            scored=self.scored,
            points=self.points,
            winners=self.winners,
        )

    def seen_as(self, move: Move, seat: int) -> Move:
        return move

    def _sees(self, seat: int, holder: int) -> bool:
        if seat == holder:
            return True
        return seat == 0 and (self.rules.open_hands or (self.rules.exposed and not self.bidding))

    def _after_bid(self, move: Move, seat: int) -> Self:
        bid = all_bids(self.rules.cards, self.rules.doubling)[move]
        bids = (*self.bids[:seat], bid, *self.bids[seat + 1 :])
        if None in bids:
            return replace(self, bids=bids, to_move=(seat + 1) % self.rules.players)
        leader = first_leader([bid for bid in bids if bid], self.points, self.dealer)
        return replace(self, bids=bids, to_move=leader)

    def _after_card(self, card: Card, seat: int) -> Self:
        hands = without(self.hands, seat, card)
        plays = (*self.trick, Play(seat, card))
        if len(plays) < len(hands):
            return replace(self, hands=hands, trick=plays, to_move=(seat + 1) % len(hands))
        winner = self.ranking.winning(plays).seat
        taken = replace(
            self,
            hands=hands,
            trick=(),
            tricks=(*self.tricks, Trick(plays, winner)),
            to_move=DUMMY if self.rules.solitaire else winner,
        )
        return taken if hands[seat] else taken._finished()

    def _finished(self) -> Self:
        won = tricks_won(self.tricks, self.rules.seats)
        standing = contracts([bid for bid in self.bids if bid])
        scored = [bid.score(won[seat]) for seat, bid in enumerate(standing)]
        scored += [0] * (self.rules.seats - len(scored))
        points = tuple(total + gain for total, gain in zip(self.points, scored, strict=True))
        top = max(points[: self.rules.players])
        leaders = tuple(seat for seat in range(self.rules.players) if points[seat] == top)
        over = self.number >= self.rules.rounds and len(leaders) == 1
        return replace(
            self, to_move=None, scored=tuple(scored), points=points, winners=leaders if over else ()
        )

    def _why_illegal(self, move: Move, seat: int) -> str:
        is_card = find_card(move) is not None
        most = self.rules.cards
        if not self.bidding:
            if not is_card:
                return f"the bidding is over and seat {seat} must play a card"
            if self.chooser is None:
                return f"the hidden dummy leads its next card, {self.hands[seat][0]}"
            return why_unplayable(move, seat, self.hands[seat], self.trick, self.ranking)
        if is_card:
            return f"seat {seat} must bid first"
        if not move.endswith("x2"):
            return f"bids run from +1 to +{most} and from -1 to -{most}"
        if self.rules.doubling:
            return f"only +{most} and -{most} may be doubled"
        return "doubling is off"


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
