"""Where the gap between two moves' values comes from."""

from collections.abc import Iterator

from oneonta_tui.bots.bot import Decision
from oneonta_tui.cards.game import Move
from oneonta_tui.games.oneonta.reasons.facts import Aim, Chances, Gain
from oneonta_tui.games.oneonta.rules.bids import Bid
from oneonta_tui.games.oneonta.rules.view import OneontaView


def chances(advice: Decision, other: Move) -> Chances:
    assert advice.chances
    return Chances(advice.chances[advice.move], advice.chances[other], advice.exact)


def outcomes(advice: Decision, move: Move, seat: int) -> dict[int, tuple[float, float]]:
    """By seat: the expected points, and the chance of the bid."""
    assert advice.values and advice.chances
    if advice.by_seat:
        return dict(enumerate(advice.by_seat[move]))
    return {seat: (advice.values[move], advice.chances[move])}


def gains(view: OneontaView, advice: Decision, other: Move) -> Iterator[tuple[float, Gain]]:
    """Each part of the gap, with its size in points, for the seats whose bids are known."""
    after_other = outcomes(advice, other, view.seat)
    for seat, best in outcomes(advice, advice.move, view.seat).items():
        if not (bid := view.contracts[seat]):
            continue
        worse, is_mine = after_other[seat], seat == view.seat
        share = 1 if is_mine else -1 / (view.rules.players - 1)
        for_bid, against = (Aim.NULL, Aim.BREAK) if bid.is_null else (Aim.MAKE, Aim.SET)
        made = Gain(for_bid if is_mine else against, seat, best[1], worse[1], advice.exact)
        yield share * 2 * bid.stake * (made.best - made.other), made
        if not bid.is_null:
            over = _overtricks(bid, *best), _overtricks(bid, *worse)
            aim = Aim.EXACT if is_mine else Aim.LOAD
            yield share * (over[1] - over[0]), Gain(aim, seat, *over, advice.exact)


def _overtricks(bid: Bid, points: float, chance: float) -> float:
    return bid.stake * (2 * chance - 1) - points
