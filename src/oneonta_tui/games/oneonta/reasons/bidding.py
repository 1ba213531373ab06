"""A bid's count of tricks, and what sets it apart from another bid."""

from collections.abc import Iterator

from oneonta_tui.bots.bot import Decision
from oneonta_tui.cards.game import Move
from oneonta_tui.coach.reason import Fact
from oneonta_tui.games.oneonta.reasons.facts import Hopes, Leads, Likely, Nulls
from oneonta_tui.games.oneonta.reasons.gain import chances, gains, outcomes
from oneonta_tui.games.oneonta.reasons.ideas import Bidding, Idea
from oneonta_tui.games.oneonta.reasons.reading import Reading
from oneonta_tui.games.oneonta.rules.bids import Bid
from oneonta_tui.games.oneonta.rules.state import first_leader

NEAR = 2  # A bid that is more tricks too high does not hang on any one card.
SAFE = 0.9  # A bid that makes so often has no trick that is merely possible.


def bidding(at: Reading, advice: Decision, other: Move) -> Idea:
    view = at.view
    bids = view.rules.bids
    best, rival = bids[advice.move], bids[other]
    nulls = tuple(seat for seat, bid in enumerate(view.bids) if bid and bid.is_null)
    facts: list[Fact] = [chances(advice, other), *_spoiling(at, advice, best, rival)]
    if nulls:
        facts.append(Nulls(nulls))
    facts.append(sure := at.sure(at.hand))
    if best.is_null or rival.is_null:
        facts.append(at.dangers())
    if best.is_null:
        lapses = 0 < len(nulls) == view.rules.players - 1
        return Bidding.ALL_NULLS if lapses else Bidding.NULL, *facts
    # If the expert expects the bid to fail, its last trick is not a likely one.
    chance, prospects = chances(advice, other).best, [*at.prospects(at.hand)]
    needed = tuple(prospects[: max(best.amount - sure.tricks, 0)])
    likely = Likely(needed) if chance >= SAFE else at.likely(at.hand, best.amount - (chance < 0.5))
    hopes = Hopes(needed[len(likely.cards) :])
    if max(best.amount, sure.tricks) < rival.amount <= best.amount + NEAR:
        # The weakest card that the higher bid counts on.
        facts += filter(None, [at.above(prospects[rival.amount - sure.tricks - 1])])
    facts += [likely, hopes]
    return Bidding.COUNT, *facts


def _spoiling(at: Reading, advice: Decision, best: Bid, other: Bid) -> Iterator[Fact]:
    """What the bid does to a rival, if that is worth more than what it does for the bidder."""
    view, me = at.view, at.view.seat
    own = outcomes(advice, best.move, me)[me][0] - outcomes(advice, other.move, me)[me][0]
    size, gain = max(gains(view, advice, other.move), key=lambda part: part[0], default=(0, None))
    if gain is None or size <= max(own, 0) or (best.is_null or other.is_null):
        return
    yield gain
    if view.bids.count(None) == 1:
        leading = [
            bid.move
            for bid in (best, other)
            if first_leader([said or bid for said in view.bids], view.points, view.dealer) == me
        ]
        if len(leading) == 1:
            yield Leads(leading[0])
