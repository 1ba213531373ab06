"""What one seat knows of a round of Oneonta."""

from oneonta_tui.rules.game import View
from oneonta_tui.rules.oneonta.bids import Bid, contracts
from oneonta_tui.rules.oneonta.options import OneontaRules

DUMMY = 1


class OneontaView(View, frozen=True, kw_only=True):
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
