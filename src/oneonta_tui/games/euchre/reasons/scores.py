"""What the score of the game means for a decision."""

from oneonta_tui.games.euchre.reasons.facts import Bid, EuchreFact, Scoreline
from oneonta_tui.games.euchre.rules.scoring import makers_tricks, tricks_needed
from oneonta_tui.games.euchre.rules.view import EuchreView

MOST_POINTS = 4  # From one hand.


def is_last_hand(view: EuchreView) -> bool:
    return 0 < view.rules.hands <= view.hands_played + 1


def is_near_end(view: EuchreView) -> bool:
    if view.rules.hands:
        return view.rules.hands - view.hands_played <= 2
    return view.rules.target - max(view.points) <= MOST_POINTS


def best_rival(view: EuchreView) -> int:
    return max(points for seat, points in enumerate(view.points) if not view.is_ally(seat))


def _lead(view: EuchreView) -> int:
    return view.points[view.seat] - best_rival(view)


def last_hand(view: EuchreView) -> EuchreFact | None:
    if not is_last_hand(view):
        return None
    lead = _lead(view)
    kind = Scoreline.AHEAD if lead > 0 else Scoreline.BEHIND if lead else Scoreline.LEVEL
    return EuchreFact(kind, view.turned, number=abs(lead))


def enough_points(view: EuchreView, with_partner: int = 2) -> EuchreFact | None:
    """That the game can be won without going alone."""
    needed = view.rules.target - view.points[view.seat]
    if view.rules.hands:
        if not is_last_hand(view):
            return None
        if (needed := 1 - _lead(view)) <= 0:
            return EuchreFact(Scoreline.ANY_WINS, view.turned)
    is_enough = 0 < needed <= with_partner
    return EuchreFact(Bid.ENOUGH_POINTS, view.turned, number=needed) if is_enough else None


def too_few_points(view: EuchreView, with_partner: int = 2) -> EuchreFact | None:
    """That on the last hand only going alone can score enough."""
    if is_last_hand(view) and with_partner < -_lead(view) <= MOST_POINTS:
        return EuchreFact(Scoreline.FALLS_SHORT, view.turned, number=with_partner)
    return None


def rival_wins(view: EuchreView) -> EuchreFact | None:
    """That a defender needs the maker to succeed, or the game is lost to another."""
    assert view.maker is not None
    needed = tricks_needed(view.rules, view.alone)
    winners = view.winners_if(needed - 1)
    if view.is_ally(view.maker) or not winners or view.seat in winners or view.winners_if(needed):
        return None
    return EuchreFact(Scoreline.RIVAL_WINS, view.turned, seat=winners[0])


def rout(view: EuchreView) -> EuchreFact | None:
    """That the makers are euchred, and one trick would still halve the cost."""
    assert view.maker is not None
    is_lost = len(view.tricks) > view.rules.cards - tricks_needed(view.rules, view.alone)
    if not is_lost or makers_tricks(view.rules, view.maker, view.won) or view.is_settled:
        return None
    return EuchreFact(Scoreline.ROUT, view.turned)
