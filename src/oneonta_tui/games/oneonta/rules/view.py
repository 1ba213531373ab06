"""What one seat knows of a round of Oneonta."""

from oneonta_tui.cards.deck import JOKERS, Card
from oneonta_tui.cards.game import View
from oneonta_tui.cards.plausibility import is_play_possible
from oneonta_tui.cards.tricks import Ranking, clockwise
from oneonta_tui.games.oneonta.rules.bids import Bid, contracts
from oneonta_tui.games.oneonta.rules.options import OneontaRules

DUMMY = 1


def ranking_for(turned: Card) -> Ranking:
    return Ranking(None if turned in JOKERS else turned[1], JOKERS)


class OneontaView(View, frozen=True, kw_only=True):
    turned: Card
    rules: OneontaRules
    first_bidder: int
    bids: tuple[Bid | None, ...]  # As spoken, one for each player; the dummy has none.

    @property
    def is_solitaire(self) -> bool:
        return self.rules.solitaire

    @property
    def feats(self) -> tuple[str, ...]:
        bid, took = self.contracts[self.seat], self.won[self.seat]
        if not bid or not bid.amount:
            return ()
        if not bid.is_made(took):
            return ("bids",)
        made = ["nulls made"] if bid.is_null else ["made exactly"] if took == bid.target else []
        return ("bids", "bids made", *made, *(["doubles made"] if bid.doubled else []))

    @property
    def bidding(self) -> bool:
        return None in self.bids

    @property
    def contracts(self) -> tuple[Bid | None, ...]:
        """The bids as they will be scored."""
        return self.bids if self.bidding else contracts([bid for bid in self.bids if bid])

    @property
    def is_settled(self) -> bool:
        more = range(self.rules.cards - len(self.tricks) + 1)
        return all(
            bid and len({bid.score(self.won[seat] + extra) for extra in more}) == 1
            for seat, bid in enumerate(self.contracts)
        )

    @property
    def fits_its_game(self) -> bool:
        rules, bids = self.rules, self.rules.bids
        legal = tuple(bids) if self.bidding else self.ranking.playable(self.hand, self.trick)
        seats = range(rules.seats)
        if len(self.bids) != rules.players or self.first_bidder not in seats:
            return False
        order = clockwise(self.first_bidder, rules.players)
        waiting = [seat for seat in order if self.bids[seat] is None]
        own = self.own_seat
        shown = [own == seat or (own == 0 and rules.open_hands) for seat in seats]
        return (
            [hand is not None for hand in self.hands] == shown
            and waiting == order[len(order) - len(waiting) :]
            and waiting[:1] in ([], [self.to_move])
            and all(self.hand_sizes[at] + len(self.played_by(at)) == rules.cards for at in seats)
            and all(
                self.turned not in (*(self.hands[at] or ()), *self.played_by(at)) for at in seats
            )
            and is_play_possible(self)
            and {*self.bids} <= {None, *bids.values()}
            and self.ranking == ranking_for(self.turned)
            and self.legal in ((), legal)
            and (self.to_move is None) == (self.scored is not None)
            and not (self.bidding and (self.trick or self.tricks or self.scored))
        )
