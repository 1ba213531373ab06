"""An expert for any game: it tries every move on the same likely deals, and plays each out.

A move that is clearly behind is dropped, so the later deals go to the close ones. The playout
policy's own move is what a partner expects, and it stands unless another is clearly better.
"""

from collections.abc import Callable, Iterator, Sequence
from math import fsum, sqrt
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import Struct

from oneonta_tui.bots.bot import Bot, Decision, Thinking
from oneonta_tui.bots.imagined import Imagined, played_out
from oneonta_tui.cards.game import Move, View
from oneonta_tui.cards.knowledge import unseen

World = TypeVar("World")  # One way that the unseen cards may lie.

_HOPELESS = 2.5  # Standard errors behind the best, at which a move is dropped.
_CONVINCING = 0.7  # Standard errors ahead of the usual move, at which another is made.
_SURPRISE = 1.0  # Every gap is taken to have met one deal that moves it by this much.
_WINNING = 2.0  # What the game's end is worth, in points, where the game does not say.


class Outcome(NamedTuple):
    """How one deal ends for the seat that chooses."""

    points: float
    utility: float  # Towards winning the game, on about the scale of points.
    made: float | None = None  # For `Decision.chances`.
    marched: float | None = None  # For `Decision.marches`.


class Effort(Struct, frozen=True):
    batch: int = 24  # Deals between two looks at the figures.
    least_deals: int = 48
    most_deals: int = 480
    most_playouts: int = 1200  # It stops after the batch that passes this.


class Trial(Generic[World]):
    """One decision. A game fills in the first two methods, and may know better for the rest."""

    def __init__(self, view: View, usual: Move) -> None:
        self.view, self.usual = view, usual

    def deals(self) -> Iterator[World | None]:
        """Without end, and None while it is still looking."""
        raise NotImplementedError

    def outcomes(self, deal: World, moves: Sequence[Move]) -> Thinking[list[Outcome]]:
        raise NotImplementedError

    def stand_in(self, move: Move) -> Move:
        """The same one for all the moves that cannot differ."""
        return move

    def is_sound(self, move: Move) -> bool:
        """Any other is valued but never made. One at least must be."""
        return True

    def liking(self, move: Move) -> float:
        """What the player would pay to make this stand-in, from style or from prudence."""
        return 0.0

    def is_exact(self) -> bool:
        """Whether every move's outcome is certain."""
        return False


class StateTrial(Trial[Imagined]):
    """Plays each deal out through the game's own `State`, every seat going by its view."""

    def __init__(
        self, view: View, usual: Move, deals: Iterator[Imagined | None], policy: Bot, seed: int
    ) -> None:
        super().__init__(view, usual)
        self._deals, self._policy, self._seed = deals, policy, seed

    def deals(self) -> Iterator[Imagined | None]:
        return self._deals

    def outcomes(self, deal: Imagined, moves: Sequence[Move]) -> Thinking[list[Outcome]]:
        outcomes = []
        for move in moves:
            line = yield from played_out(deal.after(move), self._policy, self._seed)
            end = line.state.view(self.view.seat)
            result = 0 if not end.winners else 1 if end.seat in end.winners else -1
            outcomes.append(Outcome(end.margin, end.margin + _WINNING * result))
        return outcomes

    def is_exact(self) -> bool:
        """Nothing is hidden, and nobody has a choice after this one."""
        later = [size - (seat == self.view.seat) for seat, size in enumerate(self.view.hand_sizes)]
        is_card = {*self.view.legal} <= {*self.view.hand}
        return is_card and not unseen(self.view) and max(later) <= 1


def general_expert(
    imagine: Callable[[Any, int], Iterator[Imagined | None]],
    policy: Bot,
    effort: Effort = Effort(),  # noqa: B008
) -> Bot:
    """From a way to deal the unseen cards, and any quick player."""

    def expert(view: View, seed: int) -> Thinking[Decision]:
        usual = (yield from policy(view, seed)).move
        return (
            yield from decide(StateTrial(view, usual, imagine(view, seed), policy, seed), effort)
        )

    return expert


def decide(trial: Trial[Any], effort: Effort) -> Thinking[Decision]:
    stand_in = {move: trial.stand_in(move) for move in sorted(trial.view.legal)}
    # The move that would be made for each stand-in that has a sound one.
    sound = {stand_in[move]: move for move in reversed(stand_in) if trial.is_sound(move)}
    sound |= {move: move for move in sound if trial.is_sound(move)}
    usual = stand_in.get(trial.usual)
    if usual and trial.is_sound(trial.usual):
        sound[usual] = trial.usual
    race = _Race(trial, [*dict.fromkeys(stand_in.values())])
    running = yield from race.run(effort, [*sound])
    best = race.leader(running)
    if usual in running:
        lead, error = race.lead(best, usual)
        best = best if lead > _CONVINCING * error else usual

    def by_move(figure: Callable[[Move], float]) -> dict[Move, float]:
        figures = {move: figure(move) for move in race.results}
        return {move: figures[stand_in[move]] for move in trial.view.legal}

    def shares(field: str) -> dict[Move, float] | None:
        if getattr(race.results[best][0], field) is None:
            return None
        return by_move(lambda move: min(max(race.level(move, best, field), 0.0), 1.0))

    is_exact = trial.is_exact()
    return Decision(
        sound[best],
        by_move(lambda move: race.level(move, best, "points")),
        shares("made"),
        is_exact,
        shares("marched"),
        by_move(lambda move: 0.0 if is_exact else race.gap(move, best, "points")[1]),
    )


class _Race:
    def __init__(self, trial: Trial[Any], moves: list[Move]) -> None:
        self._trial = trial
        # For each move: how it did on the first so many of the same deals.
        self.results: dict[Move, list[Outcome]] = {move: [] for move in moves}

    def run(self, effort: Effort, sound: list[Move]) -> Thinking[list[Move]]:
        """Gives the sound moves that are still in it."""
        running, deals, dealt, playouts = [*self.results], self._trial.deals(), 0, 0
        while True:
            for _ in range(effort.batch):
                while (deal := next(deals)) is None:
                    yield
                outcomes = yield from self._trial.outcomes(deal, running)
                for move, outcome in zip(running, outcomes, strict=True):
                    self.results[move].append(outcome)
            dealt, playouts = dealt + effort.batch, playouts + effort.batch * len(running)
            if dealt < effort.least_deals:
                continue
            best = self.leader([move for move in running if move in sound])
            leads = {}
            for move in running:
                yield
                leads[move] = self.lead(best, move)
            running = [
                move
                for move, (lead, error) in leads.items()
                if move in sound and lead <= _HOPELESS * error
            ]
            if len(running) == 1 or dealt >= effort.most_deals or playouts >= effort.most_playouts:
                return running

    def leader(self, moves: list[Move]) -> Move:
        return max(moves, key=lambda move: self._mean(move, "utility") + self._trial.liking(move))

    def lead(self, move: Move, other: Move) -> tuple[float, float]:
        """In what the player is after, with its standard error."""
        lead, error = self.gap(move, other, "utility")
        return lead + self._trial.liking(move) - self._trial.liking(other), error

    def gap(self, move: Move, other: Move, field: str) -> tuple[float, float]:
        """On the deals that both have met, with its standard error."""
        if move == other:
            return 0.0, 0.0
        at = Outcome._fields.index(field)
        pairs: Any = zip(self.results[move], self.results[other], strict=False)
        gaps = [one[at] - two[at] for one, two in pairs]
        mean = fsum(gaps) / len(gaps)
        squares = fsum((gap - mean) * (gap - mean) for gap in gaps)
        return mean, sqrt(squares + _SURPRISE * _SURPRISE) / len(gaps)

    def level(self, move: Move, best: Move, field: str) -> float:
        """Measured from the best move, which has met the most deals."""
        return self._mean(best, field) + self.gap(move, best, field)[0]

    def _mean(self, move: Move, field: str) -> float:
        results = self.results[move]
        return fsum(getattr(outcome, field) for outcome in results) / len(results)
