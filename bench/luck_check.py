"""Whether `bench/luck.py` takes out nothing but luck, tried on a player that strays at random.

The same tests are put to a chain with a planted bias, which must fail them.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import TypeAlias

from bench.intervals import points
from bench.luck import Link, Replay, chain, luck_of, replayed
from oneonta_tui.cards.errors import RuleError
from oneonta_tui.cards.game import Move
from oneonta_tui.games.euchre.rules.state import EuchreState
from oneonta_tui.games.euchre.rules.view import EuchreView

Player: TypeAlias = Callable[[EuchreView], Move]

_STRAYS = 0.4  # Of its choices.
_SHUFFLES = 24
_SURE = 3  # Standard errors.
_TO_CATCH = 500  # Deals.


def _heedless(
    opening: EuchreState, states: Sequence[EuchreState], made: Sequence[Move]
) -> EuchreState | None:
    """The planted bias: any deal will do on which the moves were legal."""
    try:
        return reduce(EuchreState.after, made, opening)
    except RuleError:
        return None


class _Trial:
    def __init__(self, intermediate: Player, replay: Replay) -> None:
        self._intermediate, self._replay = intermediate, replay
        # By deal, the truth less the chain's mean: of what the moves gain, and of the maker's
        # trumps. Biases mostly cancel in the first, so the second is the keener test.
        self.lucks: list[float] = []
        self.trumps: list[float] = []
        self.departures = self.misfits = 0

    def play(self, opening: EuchreState, luck: Random) -> None:
        seat, state = luck.randrange(opening.rules.seats), opening
        made, own = list[Move](), list[Move]()
        self.lucks.append(0.0)
        self.trumps.append(0.0)
        while state.to_move is not None:
            move = usual = self._intermediate(view := state.view(state.to_move))
            if view.seat == seat:
                if len(view.legal) > 1 and luck.random() < _STRAYS:
                    move = luck.choice([each for each in view.legal if each != usual])
                    links = [*chain(opening, made, luck, _SHUFFLES, self._replay)]
                    self.lucks[-1] += luck_of(links, move, usual)
                    trumps = [_makers_trumps(link.turn) for link in links]
                    self.trumps[-1] += trumps[0] - fmean(trumps)
                    self.departures += 1
                    self.misfits += not self._fits(links[-1], own, view)
                own.append(move)
            made.append(move)
            state = state.after(move)

    def _fits(self, link: Link, own: Sequence[Move], view: EuchreView) -> bool:
        """Whether real intermediates, dealt these cards, bring the seat to the same view."""
        state, to_make = link.opening, [*own]
        while state.to_move is not None and (to_make or state.to_move != view.seat):
            theirs = state.view(state.to_move)
            move = to_make.pop(0) if theirs.seat == view.seat else self._intermediate(theirs)
            if move not in theirs.legal:
                return False
            state = state.after(move)
        return state.view(view.seat) == view


def _makers_trumps(state: EuchreState) -> int:
    held = () if state.maker is None else state.hands[state.maker]
    return sum(map(state.ranking.is_trump, held))


def _is_zero(values: Sequence[float]) -> bool:
    return abs(fmean(values)) <= _SURE * stdev(values) / sqrt(len(values))


def _tried(name: str, trial: _Trial, openings: Sequence[EuchreState]) -> _Trial:
    for number, opening in enumerate(openings):
        trial.play(opening, Random(number))
    print(
        f"{name}, {len(openings):,} deals: luck {points(trial.lucks)}, maker's trumps "
        f"{points(trial.trumps)}; {trial.misfits:,} of {trial.departures:,} chains end on a misfit"
    )
    return trial


def check_luck(openings: Sequence[EuchreState], intermediate: Player) -> Iterator[bool]:
    real = _tried("the chain", _Trial(intermediate, replayed), openings)
    is_fair = _is_zero(real.lucks) and _is_zero(real.trumps) and not real.misfits
    print(f"  all zero: {'met' if is_fair else 'MISSED'}", flush=True)
    yield is_fair
    planted = _tried("a planted bias", _Trial(intermediate, _heedless), openings[:_TO_CATCH])
    is_caught = not _is_zero(planted.trumps) and planted.misfits > 0
    print(f"  caught: {'met' if is_caught else 'MISSED'}", flush=True)
    yield is_caught
