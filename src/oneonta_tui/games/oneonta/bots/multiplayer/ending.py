"""Searching the last tricks with all hands known, as each seat does what is best for itself."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from oneonta_tui.games.oneonta.bots.multiplayer.bits import Bits

Tricks: TypeAlias = tuple[int, ...]  # Taken by each seat.


class Ending:
    """A seat's worth of each result comes from `worths`. Ties go to the lowest card."""

    def __init__(self, bits: Bits, worths: Callable[[Tricks], Sequence[int]]) -> None:
        self._bits = bits
        self._worths = worths
        self.nodes = 0

    def search(
        self, hands: Sequence[int], won: Tricks, leader: int, begun: Sequence[int]
    ) -> Tricks:
        """The first trick starts with the cards in `begun`, which are still in their hands."""
        return self._best(list(hands), won, leader, begun, 0, 0, 0, leader)

    def _best(
        self,
        hands: list[int],
        won: Tricks,
        seat: int,
        begun: Sequence[int],
        turn: int,
        led: int,
        beating: int,
        winner: int,
    ) -> Tricks:
        self.nodes += 1
        seats = len(hands)
        if turn == seats:
            won = (*won[:winner], won[winner] + 1, *won[winner + 1 :])
            hand = hands[winner]
            if not hand & hand - 1:
                return self._last_trick(hands, won, winner) if hand else won
            seat, begun, turn, led = winner, (), 0, 0
        hand = hands[seat]
        legal = begun[turn] if turn < len(begun) else hand & led or hand
        best: Tricks = ()
        while legal:
            card = legal & -legal
            legal ^= card
            place = card.bit_length()
            hands[seat] = hand ^ card
            wins = not turn or card & beating
            end = self._best(
                hands,
                won,
                (seat + 1) % seats,
                begun,
                turn + 1,
                led or self._bits.suit[place],
                self._bits.beaters[place] if wins else beating,
                seat if wins else winner,
            )
            if not best or (end != best and self._worths(end)[seat] > self._worths(best)[seat]):
                best = end
        hands[seat] = hand
        return best

    def _last_trick(self, hands: list[int], won: Tricks, winner: int) -> Tricks:
        self.nodes += 1
        beaters = self._bits.beaters
        beating = beaters[hands[winner].bit_length()]
        for seat, card in enumerate(hands):
            if card & beating:
                winner, beating = seat, beaters[card.bit_length()]
        return (*won[:winner], won[winner] + 1, *won[winner + 1 :])
