"""Every card tried on the same layouts: by club players, and with exact play."""

from collections import Counter
from collections.abc import Iterable
from math import fsum

from oneonta_tui.bots.bot import Thinking
from oneonta_tui.games.euchre.bots.bits import BIT
from oneonta_tui.games.euchre.bots.card_play import CardPlay
from oneonta_tui.games.euchre.bots.expert.sampling import Layout
from oneonta_tui.games.euchre.bots.expert.solver import Solver
from oneonta_tui.games.euchre.bots.playout import choose_card
from oneonta_tui.games.euchre.bots.view_to_bits import trump_of
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.rules.options import SEATS
from oneonta_tui.games.euchre.rules.view import EuchreView

_PLAYOUTS_PER_PAUSE = 16
_NODES_PER_PAUSE = 200

# By the makers' tricks and the defenders': the result once nothing can change it, else None.
# A result is 0 for under three tricks, 1 for three or four, and 2 for all five.
SETTLED = [
    [0 if lost > 2 else 2 if made == 5 else 1 if lost and made > 2 else None for lost in range(6)]
    for made in range(6)
]


class TrialResults(Counter[tuple[int, ...]]):
    """How many shares gave each row of results, which has one result for each card."""

    def reaching(self, result: int, card: int) -> float:
        return sum(shares for row, shares in self.items() if row[card] >= result) / self.total()

    def doubt(self, first: int, second: int, utilities: list[float]) -> float:
        """The square of the standard error in the difference between two cards."""
        gaps = [(utilities[row[first]] - utilities[row[second]], n) for row, n in self.items()]
        mean = fsum(gap * n for gap, n in gaps) / self.total()
        return fsum((gap - mean) * (gap - mean) * n for gap, n in gaps) / self.total() ** 2


class Trials:
    def __init__(self, view: EuchreView, state: CardPlay, cards: list[int]) -> None:
        self.played, self.solved = TrialResults(), TrialResults()
        self._view, self._state, self._cards = view, state, cards
        self._is_discard = view.phase is Phase.DISCARD
        self._played_rows: dict[Layout, tuple[int, ...]] = {}
        self._solved_rows: dict[Layout, tuple[int, ...]] = {}
        self._pause_at = 0
        trick = {play.seat: BIT[trump_of(view)][play.card] for play in view.trick}
        self._solver = Solver(state, tuple(trick.get(seat, 0) for seat in range(SEATS)))

    def play_out(self, layouts: Iterable[tuple[Layout, int]]) -> Thinking[None]:
        playouts = 0
        for layout, shares in layouts:
            if layout not in self._played_rows:
                self._played_rows[layout] = tuple(self._play(layout, card) for card in self._cards)
                playouts += len(self._cards)
            self.played[self._played_rows[layout]] += shares
            if playouts >= _PLAYOUTS_PER_PAUSE:
                playouts = 0
                yield

    def solve(self, layouts: Iterable[tuple[Layout, int]]) -> Thinking[None]:
        for layout, shares in layouts:
            if layout not in self._solved_rows:
                row = []
                for card in self._cards:
                    row.append((yield from self._solve(layout, card)))
                self._solved_rows[layout] = tuple(row)
            self.solved[self._solved_rows[layout]] += shares

    def _solve(self, layout: Layout, card: int) -> Thinking[int]:
        hands = list(layout[:SEATS])
        for seat in self._view.seats_out:
            hands[seat] = 0
        if self._is_discard:
            hands[self._view.seat] ^= card
            card = 0
        for result, tricks in enumerate((3, 5)):
            if self._solver.nodes >= self._pause_at:
                self._pause_at = self._solver.nodes + _NODES_PER_PAUSE
                yield
            if not self._solver.reaches(hands, card, tricks):
                return result
        return 2

    def _play(self, layout: Layout, card: int) -> int:
        *hands, discard = layout
        state = self._state.with_hands(hands, card if self._is_discard else discard)
        if self._is_discard:
            hands[self._view.seat] ^= card
        else:
            state.play(card)
        while (result := SETTLED[state.made][state.lost]) is None:
            state.play(choose_card(state))
        return result
