"""How many more tricks each player wants."""

from math import floor

from oneonta_tui.games.oneonta.bots.counting import Count, less
from oneonta_tui.games.oneonta.bots.trick_estimate import outlook
from oneonta_tui.games.oneonta.rules.bids import ZERO, Bid
from oneonta_tui.games.oneonta.rules.view import OneontaView

SPOILING_REACH = 0.3  # Tricks beyond the expected most that are worth trying for, to sink a bid.


def contract(view: OneontaView, seat: int) -> Bid:
    return view.contracts[seat] or ZERO


def tricks_left(view: OneontaView) -> int:
    return view.rules.cards - len(view.tricks)


def short_by(view: OneontaView, seat: int) -> int:
    return max(contract(view, seat).target - view.won[seat], 0)


def is_lost(view: OneontaView, seat: int) -> bool:
    """Whether the seat's score is settled, because its bid can no longer be made."""
    if contract(view, seat).is_null:
        return view.won[seat] > 0
    return short_by(view, seat) > tricks_left(view)


def has_live_null(view: OneontaView, seat: int) -> bool:
    return contract(view, seat).is_null and not view.won[seat]


def is_worth_a_risk(null: Bid, players: int) -> bool:
    """Whether to risk one's own bid to break it. The gain is shared, and the risk is not."""
    return players == 2 or null.stake > players


def is_hungry(view: OneontaView, seat: int) -> bool:
    return short_by(view, seat) > 0 and not is_lost(view, seat)


def tricks_wanted(count: Count) -> int:
    """What the seat's own bid needs, or more where that would sink another's."""
    view = count.view
    need = short_by(view, view.seat)
    if view.rules.solitaire or has_live_null(view, view.seat):
        return need
    left = tricks_left(view)
    hungry = [rival.seat for rival in count.rivals if is_hungry(view, rival.seat)]
    if is_lost(view, view.seat):
        # Tricks are free now: keep them from those who need them, else press them on the rest.
        return left if hungry else 0
    if len(count.rivals) > 1 or not hungry:
        return need
    sinking = left - short_by(view, hungry[0]) + 1
    within_reach = sinking <= floor(_most_two_handed(count) + SPOILING_REACH)
    worth_overtricks = sinking - need < 2 * contract(view, hungry[0]).stake
    return max(need, sinking) if within_reach and worth_overtricks else need


def _most_two_handed(count: Count) -> float:
    """The most tricks to expect from here, counting the one on the table."""
    view = count.view
    if not view.trick:
        return outlook(count, count.hand).most
    return max(
        count.ranking.beats(card, view.trick[0].card) + outlook(count, less(count.hand, card)).most
        for card in view.legal
    )
