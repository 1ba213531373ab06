"""The ways a hand can end, and what each is worth: in points, and towards winning the game."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from math import fsum, prod

from msgspec import Struct

from oneonta_tui.cards.game import Move
from oneonta_tui.games.euchre.rules.options import HAND_SIZE
from oneonta_tui.games.euchre.rules.scoring import hand_points, winners_at
from oneonta_tui.games.euchre.rules.view import EuchreView

RESULTS = (0, 3, 5)  # Points depend only on which of these the makers' tricks reach.
NEARLY_EQUAL = 0.015  # A move must gain more than this to displace the one that people expect.
CLEARLY_BETTER = 0.2  # And more than this to be made although it looks like a blunder.
THRILL = 0.07  # What a bold player would pay, in points, to make trump; as much again to go alone.

# How often a hand gives the dealer's side each result, when the networks play each other.
_DEALERS_GAIN = {4: 0.063, 2: 0.152, 1: 0.458, -1: 0.152, -2: 0.154, -4: 0.021}
# Without teams: how often a seat gains nothing, one point and two.
_SEATS_GAIN = (0.683, 0.186, 0.131)
_HORIZON = 12  # With more than this still needed by everyone, a point is simply a point.
_LEAST_POINT = 0.01  # As a chance of winning.
_POINTS_SHARE = 0.02  # Points still count for a little when the game does not hang on them.


class Worth(Struct, frozen=True):
    points: float  # Its side's points less the mean of its opponents'.
    utility: float  # The chance of winning the game, on about the scale of points.


def mix(shares: Iterable[float], worths: Iterable[Worth]) -> Worth:
    pairs = list(zip(shares, worths, strict=True))
    return Worth(
        fsum(share * worth.points for share, worth in pairs),
        fsum(share * worth.utility for share, worth in pairs),
    )


class Stakes:
    """For the seat whose view this is."""

    def __init__(self, view: EuchreView) -> None:
        self._view = view
        self._foes = [seat for seat in range(view.rules.seats) if not view.is_ally(seat)]
        self._has_two_sides = view.rules.has_partners or len(self._foes) == 1
        self._nothing = (0,) * view.rules.seats
        self._hands_left = view.rules.hands - view.hands_played
        to_go = self._hands_left if view.rules.hands else view.rules.target - max(view.points)
        self._is_far = to_go > _HORIZON
        # Far behind or far ahead, it plays as if the gap were one that can still be closed.
        floor = max(view.points) - _HORIZON
        self._points = [max(points, floor) for points in view.points]
        self._level, self._point = 0.0, 1.0
        if not self._is_far:
            self._level = self._win_chance(self._nothing, view.dealer + 1)
            ours = self._win_chance(hand_points(view.rules, view.seat, False, HAND_SIZE), 0)
            theirs = self._win_chance(hand_points(view.rules, view.seat, False, 0), 0)
            self._point = (ours - theirs) / 4
            if view.rules.hands:  # The game may be beyond one hand's reach.
                self._point = max(self._point, _LEAST_POINT)

    def played(
        self, maker: int, alone: bool, tricks: int, is_defended_alone: bool = False
    ) -> Worth:
        scored = hand_points(self._view.rules, maker, alone, tricks, is_defended_alone)
        return self._worth(scored, "next_dealer")

    def passed_out(self) -> Worth:
        return self._worth(self._nothing, self._view.rules.all_pass)

    def thrown_in(self) -> Worth:
        return self._worth(self._nothing, self._view.rules.redeal)

    def _worth(self, scored: Sequence[int], who_deals: str) -> Worth:
        view = self._view
        points = scored[view.seat] - sum(scored[foe] for foe in self._foes) / len(self._foes)
        if self._is_far:
            if who_deals != "same_dealer" or not view.rules.has_partners:
                return Worth(points, points)
            edge = fsum(gain * share for gain, share in _DEALERS_GAIN.items())
            return Worth(points, edge if view.is_ally(view.dealer) else -edge)
        chance = self._win_chance(scored, view.dealer + (who_deals != "same_dealer"))
        gain = (chance - self._level) / self._point
        return Worth(points, gain + _POINTS_SHARE * (points - gain))

    def _win_chance(self, scored: Sequence[int], next_dealer: int) -> float:
        view = self._view
        points = [total + gain for total, gain in zip(self._points, scored, strict=True)]
        if winners := winners_at(view.rules, points, view.hands_played + any(scored), self._points):
            return float(view.seat in winners)
        is_our_deal = view.is_ally(next_dealer % view.rules.seats)
        if view.rules.hands:
            leads = [points[view.seat] - points[foe] for foe in self._foes]
            left = max(self._hands_left - any(scored), 1)
            if not self._has_two_sides:
                return prod(_stays_ahead(lead, left) for lead in leads)
            return (
                _dealers_end_ahead(leads[0], left)
                if is_our_deal
                else 1 - _dealers_end_ahead(-leads[0], left)
            )
        goal = max(view.rules.target, max(points) + 1)
        ours, theirs = goal - points[view.seat], [goal - points[foe] for foe in self._foes]
        if not self._has_two_sides:
            return _wins_race(ours, theirs)
        if is_our_deal:
            return dealers_win(ours, theirs[0])
        return 1 - dealers_win(theirs[0], ours)


@cache
def dealers_win(they_need: int, others_need: int) -> float:
    """The chance that the side about to deal wins the game."""
    if they_need <= 0 or others_need <= 0:
        return float(they_need <= 0)
    return fsum(
        share * (1 - dealers_win(others_need + min(gain, 0), they_need - max(gain, 0)))
        for gain, share in _DEALERS_GAIN.items()
    )


@cache
def _dealers_end_ahead(lead: int, hands: int) -> float:
    """The chance that the side about to deal wins a game with so many hands to go."""
    if not hands:
        return float(lead > 0) if lead else dealers_win(1, 1)
    return fsum(
        share * (1 - _dealers_end_ahead(-lead - gain, hands - 1))
        for gain, share in _DEALERS_GAIN.items()
    )


@cache
def _stays_ahead(lead: int, hands: int) -> float:
    """The same for a seat with no partner, against one other."""
    if not hands:
        return float(lead > 0) if lead else 0.5
    return fsum(
        p * q * _stays_ahead(lead + ours - theirs, hands - 1)
        for ours, p in enumerate(_SEATS_GAIN)
        for theirs, q in enumerate(_SEATS_GAIN)
    )


@cache
def _still_short(needed: int, hands: int) -> float:
    """The chance that a seat with no partner has not gained this much after so many hands."""
    if needed <= 0 or not hands:
        return float(needed > 0)
    return fsum(p * _still_short(needed - gain, hands - 1) for gain, p in enumerate(_SEATS_GAIN))


def _wins_race(ours: int, theirs: Sequence[int]) -> float:
    """As if the seats scored independently, with a dead heat going either way."""
    return fsum(
        (_still_short(ours, hands) - _still_short(ours, hands + 1))
        * prod((_still_short(n, hands) + _still_short(n, hands + 1)) / 2 for n in theirs)
        for hands in range(6 * _HORIZON)
    )


class Prospect(Struct, frozen=True):
    """What a move leads to."""

    worth: Worth
    chance: float  # That the makers make it.
    exact: bool = False
    march: float = 0.0  # That they take every trick.


class Appraisal(Struct, frozen=True):
    prospects: dict[Move, Prospect]
    # If they are sampled: the standard error of the gap in points between two moves.
    error: Callable[[Move, Move], float] | None = None
