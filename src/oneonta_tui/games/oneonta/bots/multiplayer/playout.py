"""Playing a deal out fast, by rules of thumb. Each seat looks only at its own hand."""

from collections.abc import Sequence
from functools import cache

from oneonta_tui.cards.tricks import clockwise
from oneonta_tui.games.oneonta.bots.aims import is_worth_a_risk
from oneonta_tui.games.oneonta.bots.multiplayer.bits import Bits
from oneonta_tui.games.oneonta.bots.strength import TRICK, Strength
from oneonta_tui.games.oneonta.rules.bids import Bid

PLENTY = 90  # Strength beyond the tricks still wanted, at which a hand starts to duck.
NULL_RISK = 70  # It stays low before a null even with this much too little.


class Playout:
    def __init__(self, bits: Bits, strength: Strength) -> None:
        self._bits = bits
        self._suits = (*bits.plain_suits, bits.trumps)
        self._worth = [0, *(strength.worth[card] for card in bits.cards)]

    def strengths(self, hands: Sequence[int]) -> list[int]:
        totals = []
        for hand in hands:
            total = 0
            while hand:
                top = hand.bit_length()
                total += self._worth[top]
                hand ^= 1 << top - 1
            totals.append(total)
        return totals

    def run(
        self,
        hands: list[int],
        strengths: list[int],
        bids: Sequence[Bid],
        won: list[int],
        live: int,
        leader: int,
        begun: Sequence[int],
    ) -> list[int]:
        """The tricks that each seat ends with. The three lists are used up.

        The first trick starts with the cards in `begun`. They are still in their hands, and in
        `live`, which holds every card that has not been seen to go.
        """
        # One long loop on purpose: a call for each card would double the time.
        suits, beaters, worth = self._bits.suit, self._bits.beaters, self._worth
        trumps, plain_suits = self._bits.trumps, self._bits.plain_suits
        seats = len(hands)
        needs = [bid.target - tricks for bid, tricks in zip(bids, won, strict=True)]
        nulls = [bid.amount < 0 for bid in bids]
        unbroken = sum(1 << seat for seat in range(seats) if nulls[seat] and not won[seat])
        prizes = sum(1 << at for at in range(seats) if nulls[at] and _is_prize(bids[at], seats))
        rounds = _ROUNDS[seats]
        last_turn, fixed = seats - 1, len(begun)
        led = beating = 0

        for left in range(hands[leader].bit_count(), 0, -1):
            winner = leader
            for turn, seat, behind in rounds[leader]:
                hand = hands[seat]
                legal = (hand & led or hand) if turn else hand
                if turn < fixed:
                    card = begun[turn]
                elif not legal & legal - 1:
                    card = legal
                else:
                    need = needs[seat]
                    is_lost = need < 0 if nulls[seat] else need > left
                    if is_lost or nulls[seat]:
                        # With nothing to lose, it takes tricks unless that covers a null.
                        wants = is_lost and not behind & unbroken
                    else:
                        wants = (
                            need > 0
                            and strengths[seat] < need * TRICK + PLENTY
                            and ((hand & trumps) >> (live ^ hand).bit_length()).bit_count() < need
                        )
                        if wants and behind & unbroken & prizes and need < left:
                            # A high card would give cover to a null that has still to play.
                            wants = strengths[seat] < need * TRICK - NULL_RISK
                    if not turn:
                        card = 0
                        if wants:
                            for suit in plain_suits:
                                top = 1 << (live & suit).bit_length() >> 1
                                if top & hand and top > card:
                                    card = top
                            if not card and hand >> live.bit_length() - 1:
                                card = 1 << hand.bit_length() - 1
                        if not card:
                            is_exit = unbroken and not wants
                            card = self._hardest_to_duck(hand, live) if is_exit else hand & -hand
                    else:
                        winners = legal & beating
                        losers = legal ^ winners
                        if not wants or (
                            unbroken >> winner & 1
                            and (is_lost or (prizes >> winner & 1 and need < left))
                        ):
                            if losers:
                                card = 1 << losers.bit_length() - 1
                            elif turn == last_turn:
                                card = 1 << legal.bit_length() - 1
                            else:
                                card = legal & -legal
                        elif not winners:
                            card = legal & -legal
                        elif turn == last_turn or not winners & led:
                            card = winners & -winners
                        elif winners >> (live & led).bit_length() - 1:
                            card = 1 << winners.bit_length() - 1
                        else:
                            card = winners & -winners
                place = card.bit_length()
                hands[seat] = hand ^ card
                live ^= card
                strengths[seat] -= worth[place]
                if not turn:
                    led, beating = suits[place], beaters[place]
                elif card & beating:
                    winner, beating = seat, beaters[place]
            leader, fixed = winner, 0
            won[winner] += 1
            needs[winner] -= 1
            unbroken &= ~(1 << winner)
        return won

    def _hardest_to_duck(self, hand: int, live: int) -> int:
        """The card with the least share of its suit below it. Trumps count too."""
        best, least = 0, 2.0
        for suit in self._suits:
            if held := hand & suit:
                lowest, out = held & -held, live & suit ^ held
                share = ((out & lowest - 1).bit_count() + 1) / (out.bit_count() + 1)
                if share < least:
                    best, least = lowest, share
        return best


def _round(leader: int, seats: int) -> list[tuple[int, int, int]]:
    """Each turn of a trick, its seat, and a bit for each seat that plays after it."""
    order = clockwise(leader, seats)
    return [
        (turn, seat, sum(1 << at for at in order[turn + 1 :])) for turn, seat in enumerate(order)
    ]


_is_prize = cache(is_worth_a_risk)
_ROUNDS = [[_round(leader, seats) for leader in range(seats)] for seats in range(8)]
