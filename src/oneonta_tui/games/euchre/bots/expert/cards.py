"""What each card is worth, to play or to discard: a blend of playouts, exact play and instinct."""

from collections.abc import Collection
from math import fsum, sqrt
from pathlib import Path

from msgspec import Struct, json

from oneonta_tui.bots.bot import Thinking
from oneonta_tui.cards.game import Move
from oneonta_tui.games.euchre.bots.bits import BIT, SUIT_OF, bits_of, highest, mask
from oneonta_tui.games.euchre.bots.expert.card_network import instinct
from oneonta_tui.games.euchre.bots.expert.outcomes import (
    CLEARLY_BETTER,
    NEARLY_EQUAL,
    RESULTS,
    Appraisal,
    Prospect,
    Stakes,
    mix,
)
from oneonta_tui.games.euchre.bots.expert.sampling import KINSHIP, Sampler, share_out
from oneonta_tui.games.euchre.bots.expert.trials import SETTLED, Trials
from oneonta_tui.games.euchre.bots.view_to_bits import state_of, trump_of
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.rules.options import HAND_SIZE
from oneonta_tui.games.euchre.rules.scoring import tricks_needed
from oneonta_tui.games.euchre.rules.view import EuchreView

BLEND = Path(__file__).parent / "networks" / "blend.json"  # From tools/fit_euchre_blend.py.


class _Say(Struct, frozen=True):
    """The shares of two advisers. Playouts have the rest."""

    network: float = 0.0
    solves: float = 0.0


class _Plan(Struct, frozen=True):
    """The samples in one batch."""

    draws: int
    playouts: int
    solves: int


# Both by the cards in hand.
_SAYS = json.decode(BLEND.read_bytes(), type=dict[int, _Say])
_PLANS = {
    6: _Plan(120, 64, 8),
    5: _Plan(160, 80, 10),
    4: _Plan(160, 80, 40),
    3: _Plan(200, 100, 100),
    2: _Plan(200, 160, 160),
    1: _Plan(200, 160, 1),
}
_MOST_BATCHES = 5  # More follow while the choice is in doubt.
_SURE = 2.5  # Standard errors.


def card_prospects(
    view: EuchreView, seed: int, decent: Collection[Move], habit: Move, face_up: bool = False
) -> Thinking[Appraisal]:
    """Of cards that are equal, the first is the natural one: high to lead, and otherwise low.

    `face_up` counts on nobody's mistakes, so a card that is never better is never valued higher.
    """
    weighing = Weighing(view, decent, habit, face_up)
    prospects = yield from weighing.run(seed)
    bit = BIT[trump_of(view)]
    run_of = {card: at for at, run in enumerate(weighing.runs) for card in run}
    in_order = sorted(view.legal, key=lambda move: bit[move[-2:]], reverse=weighing.is_lead)
    at = {move: run_of[bit[move[-2:]]] for move in in_order}
    return Appraisal(
        {move: prospects[at[move]] for move in in_order},
        lambda first, second: weighing.error(at[first], at[second]),
    )


def runs_of_equals(cards: int, in_play: int) -> list[list[int]]:
    """Cards of a suit with none in play between them, from the lowest up."""
    runs: list[list[int]] = []
    for card in bits_of(cards):
        if runs and highest(in_play & SUIT_OF[card] & card - 1) == runs[-1][-1]:
            runs[-1].append(card)
        else:
            runs.append([card])
    return runs


class Weighing:
    """Everything here is by the index of a run."""

    def __init__(
        self, view: EuchreView, decent: Collection[Move], habit: Move, face_up: bool = False
    ) -> None:
        self._view, self._state = view, state_of(view)
        trump = trump_of(view)
        self.is_lead = view.phase is Phase.PLAY and not view.trick
        self._in_play = self._state.live & ~self._state.discard
        self._in_play |= mask((play.card for play in view.trick), trump)
        self.runs = runs_of_equals(mask((move[-2:] for move in view.legal), trump), self._in_play)
        allowed = mask((move[-2:] for move in decent), trump)
        self._decent = [at for at, run in enumerate(self.runs) if sum(run) & allowed]
        self._habit = BIT[trump][habit[-2:]]
        natural = -1 if self.is_lead else 0
        self._cards = [self._habit if self._habit in run else run[natural] for run in self.runs]
        stakes = Stakes(view)
        self._worths = [stakes.played(self._state.maker, view.alone, n) for n in RESULTS]
        is_euchred = HAND_SIZE - self._state.lost < tricks_needed(view.rules, view.alone)
        self._result = 0 if is_euchred else SETTLED[self._state.made][self._state.lost]
        self._gains: list[list[float]] = []
        self._trials = Trials(view, self._state, self._cards)
        self._plan = _PLANS[len(view.hand)]
        self._say = _Say(solves=1.0) if face_up else _SAYS.get(len(view.hand), _Say())
        self._instinct = self._say.network if len(self._decent) > 1 else 0.0

    def run(self, seed: int) -> Thinking[list[Prospect]]:
        yield
        if (result := self._result) is not None:
            return [self._prospect(result >= 1, result >= 2, exact=True)] * len(self.runs)
        if self._instinct:
            yield from self._ask_network()
        sampler, trials = Sampler(self._view, self._state, seed), self._trials
        for _ in range(_MOST_BATCHES):
            yield from self._try_batch(sampler)
            prospects = list(map(self._prospect, self._blend(trials, 1), self._blend(trials, 2)))
            if self._is_clear(trials, prospects):
                break
        return prospects

    def hunches(self) -> Thinking[dict[Move, float]]:
        """The network's points for each decent run, give or take a constant, if that matters."""
        if self._result is not None or len(self._decent) < 2:
            return {}
        yield from self._ask_network()
        named = {BIT[trump_of(self._view)][move[-2:]]: move for move in self._view.legal}
        moves = [named[self._cards[at]] for at in self._decent]
        return dict(zip(moves, map(self._points, *self._gains), strict=True))

    def opinions(self, seed: int, batches: int) -> Thinking[dict[Move, tuple[float, ...]]]:
        """Each hunch, and then the points by solves and by playouts, to fit the blend to."""
        if not (hunches := (yield from self.hunches())):
            return {}
        sampler, kinds = Sampler(self._view, self._state, seed), self._trials
        for _ in range(batches):
            yield from self._try_batch(sampler)
        return {
            move: (
                hunch,
                self._points(kinds.solved.reaching(1, at), kinds.solved.reaching(2, at)),
                self._points(kinds.played.reaching(1, at), kinds.played.reaching(2, at)),
            )
            for at, (move, hunch) in zip(self._decent, hunches.items(), strict=True)
        }

    def _points(self, three: float, five: float) -> float:
        return mix((1 - three, three - five, five), self._worths).points

    def _ask_network(self) -> Thinking[None]:
        decent = [self._cards[at] for at in self._decent]
        view, state = self._view, self._state
        self._gains = yield from instinct(view, state, self._in_play, decent, self._habit)
        yield

    def _try_batch(self, sampler: Sampler) -> Thinking[None]:
        weights = yield from sampler.draw(self._plan.draws)
        yield from self._trials.play_out(share_out(weights, self._plan.playouts))
        yield from self._trials.solve(share_out(weights, self._plan.solves))

    def error(self, first: int, second: int) -> float:
        """The standard error of the gap in points between two runs."""
        if self._result is not None or first == second:
            return 0.0
        points, solved = [worth.points for worth in self._worths], self._solved_share()
        # Both kinds of trial use the same layouts, so their errors add up.
        error = solved * sqrt(self._trials.solved.doubt(first, second, points))
        error += (1 - solved) * sqrt(self._trials.played.doubt(first, second, points))
        is_judged = first in self._decent and second in self._decent
        return KINSHIP * error * (1 - self._instinct * is_judged)

    def _solved_share(self) -> float:
        """Of the say that the network leaves."""
        return self._say.solves / (1 - self._instinct)

    def _blend(self, trials: Trials, result: int) -> list[float]:
        """For each run, the chance that the makers do at least this well."""
        exact_play = self._solved_share()
        chances = [
            exact_play * trials.solved.reaching(result, at)
            + (1 - exact_play) * trials.played.reaching(result, at)
            for at in range(len(self.runs))
        ]
        if not self._instinct:
            return chances
        # Instinct knows how the decent cards differ, but not their level nor the other cards.
        gains = zip(self._decent, self._gains[result - 1], strict=True)
        shifts = {at: gain - chances[at] for at, gain in gains}
        level = fsum(shifts.values()) / len(shifts)
        is_defending = self._view.seat in self._state.foes[self._state.maker]
        worst = (max if is_defending else min)(shifts.values())
        return [
            chance + self._instinct * (shifts.get(at, worst) - level)
            for at, chance in enumerate(chances)
        ]

    def _prospect(self, three: float, five: float, exact: bool = False) -> Prospect:
        three = min(max(float(three), 0.0), 1.0)
        five = min(max(float(five), 0.0), three)
        chance = three if tricks_needed(self._view.rules, self._view.alone) == 3 else five
        return Prospect(mix((1 - three, three - five, five), self._worths), chance, exact, five)

    def _is_clear(self, trials: Trials, prospects: list[Prospect]) -> bool:
        ratings = {
            at: prospect.worth.utility
            + NEARLY_EQUAL * (self._habit in self.runs[at])
            - CLEARLY_BETTER * (at not in self._decent)
            for at, prospect in enumerate(prospects)
        }
        best = max(ratings, key=ratings.__getitem__)
        utilities = [worth.utility * (1 - self._instinct) * _SURE for worth in self._worths]
        return all(
            (gap := ratings[best] - rating) * gap >= trials.played.doubt(best, at, utilities)
            for at, rating in ratings.items()
        )
