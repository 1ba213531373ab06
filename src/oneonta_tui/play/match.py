"""Duplicate matches between computer players.

A *set* is one run of deals, played once with the players in each rotation of the seats. Sets are
independent of each other and the games within one are not, so intervals are taken over sets.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from math import fsum, sqrt
from statistics import NormalDist

from msgspec import Struct

from oneonta_tui.bots.bot import Bot, finish
from oneonta_tui.cards.chance import draw
from oneonta_tui.cards.game import Game, Rules
from oneonta_tui.play import dealing
from oneonta_tui.play.log import Log

# Student's t at 97.5%, for the degrees of freedom at which the series below is too rough.
_FEW_DEGREES = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776, 5: 2.571}


class Played(Struct, frozen=True):
    log: Log
    seed: int  # Of the deals, and so the same throughout a set.
    seats: tuple[int, ...]  # Where each player sat.


class Estimate(Struct, frozen=True):
    mean: float
    interval: tuple[float, float] | None  # 95%. None until there are two sets.


def set_seed(match_seed: int, number: int) -> int:
    return draw("match", match_seed, number) % 2**48


def play_game(game: Game, rules: Rules, seed: int, bots: Sequence[Bot]) -> Log:
    """A whole game, with one bot for each seat that is played."""
    log = dealing.first_log(game, rules, seed)
    while not (state := log.state).winners:
        number = len(log.deals)
        if state.to_move is None:
            log.add_deal(dealing.deal(seed, number + 1, rules, state.next_dealer))
        elif (seat := state.chooser) is None:
            log.add_move(state.legal_moves()[0])
        elif len(legal := state.legal_moves()) == 1:
            log.add_move(legal[0])
        else:
            thinking = bots[seat](state.view(seat), dealing.bot_seed(seed, number, seat))
            log.add_move(finish(thinking).move)
    return log


def play_set(game: Game, rules: Rules, seed: int, bots: Sequence[Bot]) -> Iterator[Played]:
    size = len(bots)
    for shift in range(size):
        seated = [bots[(seat - shift) % size] for seat in range(size)]
        seats = tuple((player + shift) % size for player in range(size))
        yield Played(play_game(game, rules, seed, seated), seed, seats)


def play_match(
    game: Game, rules: Rules, seed: int, bots: Sequence[Bot], games: int
) -> Iterator[Played]:
    """The last set is cut short unless `games` is a multiple of the number of players."""
    for number, first in enumerate(range(0, games, len(bots))):
        played = play_set(game, rules, set_seed(seed, number), bots)
        yield from islice(played, min(games - first, len(bots)))


class Scorecard:
    """The results so far. A player is its index among the bots."""

    def __init__(self, players: int) -> None:
        self.games = 0
        self.wins = [0] * players
        self._deals: dict[int, int] = {}  # All by the seed of the set.
        self._points: dict[int, list[int]] = {}
        self._leads: dict[int, list[float]] = {}

    @property
    def sets(self) -> int:
        return len(self._deals)

    @property
    def deals(self) -> int:
        return sum(self._deals.values())

    def add(self, played: Played) -> None:
        view = played.log.state.view(0)
        points = self._points.setdefault(played.seed, [0] * len(self.wins))
        leads = self._leads.setdefault(played.seed, [0.0] * len(self.wins))
        for player, seat in enumerate(played.seats):
            if len(self.wins) > 1:
                leads[player] += fsum(deal.latest.view(seat).margin for deal in played.log.deals)
            points[player] += view.points[seat]
            self.wins[player] += seat in view.winners
        self._deals[played.seed] = self._deals.get(played.seed, 0) + len(played.log.deals)
        self.games += 1

    def points(self, player: int) -> Estimate:
        """For each deal."""
        return self._per_deal([points[player] for points in self._points.values()])

    def lead(self, player: int) -> Estimate:
        """For each deal, its points minus the mean of its opponents'."""
        return self._per_deal([leads[player] for leads in self._leads.values()])

    def _per_deal(self, totals: Sequence[float]) -> Estimate:
        """A ratio estimate, since sets differ in their number of deals."""
        totals = [round(total, 9) for total in totals]  # So that thirds cancel to a true zero.
        mean = fsum(totals) / self.deals
        if self.sets < 2:
            return Estimate(mean, None)
        pairs = zip(totals, self._deals.values(), strict=True)
        squares = fsum((total - mean * deals) ** 2 for total, deals in pairs)
        error = sqrt(squares * self.sets / (self.sets - 1)) / self.deals
        reach = _student(self.sets - 1) * error
        return Estimate(mean, (mean - reach, mean + reach))


def _student(degrees: int) -> float:
    if degrees in _FEW_DEGREES:
        return _FEW_DEGREES[degrees]
    z = NormalDist().inv_cdf(0.975)
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
    )
    return fsum(term / degrees**order for order, term in enumerate(terms))
