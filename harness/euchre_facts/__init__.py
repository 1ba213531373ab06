"""A referee for the facts in Euchre's reasons. It ranks and deduces for itself."""

from harness.euchre_facts import stakes
from harness.euchre_facts.bids import BidReferee
from harness.euchre_facts.cards import CardReferee
from harness.euchre_facts.order import JOKER, call_of
from oneonta_tui.games.euchre.reasons.facts import Bid, Comparison, Defence, Scoreline, Under


def untrue(view, reason):
    """Whatever the reason states that the rules do not bear out."""
    if reason.other is None:
        return [] if view.legal == (reason.move,) else [reason.why]
    wrong = [c for c in reason.counts if not _referee(view, reason, c.call).is_right(c)]
    if reason.why is Comparison.SETTLED and not stakes.is_settled(view):
        wrong.append(reason.why)
    of_cards = CardReferee(view) if view.phase.value in ("play", "discard", "give") else None
    return wrong + [fact for fact in reason.facts if not _holds(view, reason, fact, of_cards)]


def _referee(view, reason, call):
    lone = [move for move in (reason.move, reason.other) if move.endswith("alone")]
    return BidReferee(view, call, any(call_of(view, move) in (call, None) for move in lone))


def _holds(view, reason, fact, of_cards):
    if isinstance(fact.kind, Scoreline) or fact.kind is Bid.ENOUGH_POINTS:
        return stakes.holds_of_score(view, fact)
    if isinstance(fact.kind, Under):
        return stakes.holds_of_swap(view, fact, reason.move, reason.other)
    if isinstance(fact.kind, Defence):
        return stakes.holds_of_defence(view, fact, reason.counts[0])
    if fact.kind is Bid.BLIND:
        return view.turned == JOKER and not any(view.hands)
    if of_cards:
        return of_cards.holds(fact, *{reason.move[-2:], reason.other[-2:]} - {fact.card})
    calls = [count.call for count in reason.counts if count.call in ("S", "H", "D", "C")]
    # A fact that names no call is of the first suit that is counted.
    call = fact.call or next(iter(calls), None) or reason.counts[0].call
    return _referee(view, reason, call).holds(fact)
