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
    def bidding(self) -> bool:
        return None in self.bids

    @property
    def contracts(self) -> tuple[Bid | None, ...]:
        """The bids as they will be scored."""
        return self.bids if self.bidding else contracts([bid for bid in self.bids if bid])
