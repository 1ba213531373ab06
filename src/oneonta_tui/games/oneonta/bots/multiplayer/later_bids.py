"""What the seats that have yet to bid will say, given their hands."""

from oneonta_tui.games.oneonta.bots.multiplayer.bits import Bits
from oneonta_tui.games.oneonta.bots.null_chance import chance_from, suit_hazard, suits_a_null
from oneonta_tui.games.oneonta.bots.strength import Strength
from oneonta_tui.games.oneonta.rules.bids import Bid
from oneonta_tui.games.oneonta.rules.options import OneontaRules


class LaterBids:
    def __init__(self, rules: OneontaRules, bits: Bits, strength: Strength) -> None:
        self._rules, self._bits, self._strength = rules, bits, strength
        self._hazards = {0: 0.0}  # By the cards held in one suit.

    def of(self, hand: int, worth: int) -> Bid:
        suits = (self._bits.trumps, *self._bits.plain_suits)
        hazards = [self._hazard(hand & suit, suit) for suit in suits]
        if suits_a_null(chance_from(hazards, self._rules), self._rules):
            return self._rules.top_null
        return self._strength.likely_bid(worth)

    def _hazard(self, held: int, suit: int) -> float:
        if held not in self._hazards:
            out = suit ^ held
            cards = (1 << place for place in range(held.bit_length()) if held >> place & 1)
            below = tuple((out & card - 1).bit_count() for card in cards)
            is_trump, rivals = suit == self._bits.trumps, self._rules.players - 1
            self._hazards[held] = suit_hazard(below, out.bit_count(), is_trump, rivals)
        return self._hazards[held]
