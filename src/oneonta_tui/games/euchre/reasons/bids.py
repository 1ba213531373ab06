"""Bids and throw-ins, by counting tricks. Each list of facts starts with the weightiest."""

from collections.abc import Iterator

from oneonta_tui.cards.deck import LARGE_JOKER, SUITS
from oneonta_tui.cards.game import Move
from oneonta_tui.cards.knowledge import unseen
from oneonta_tui.games.euchre.reasons import scores
from oneonta_tui.games.euchre.reasons.counting import LONG, TriedCall, call_made
from oneonta_tui.games.euchre.reasons.facts import Bid, Count, EuchreFact
from oneonta_tui.games.euchre.rules import moves
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.rules.scoring import SAME_COLOUR
from oneonta_tui.games.euchre.rules.view import EuchreView


def _trials(view: EuchreView, *bids: Move) -> dict[str, TriedCall]:
    lone = {view.made_by(bid) for bid in bids if moves.is_alone(bid)}
    return {call: TriedCall(view, call, call in lone) for call in map(view.made_by, bids) if call}


def counts(view: EuchreView, move: Move, other: Move) -> tuple[Count, ...]:
    if view.phase in (Phase.THROW_IN, Phase.DEFEND):
        made, is_lone = call_made(view), view.phase is Phase.DEFEND
        each = (TriedCall(view, call, is_lone).count for call in ([made] if made else SUITS))
        return (max(each, key=lambda count: count.strength),)
    return tuple(trial.count for trial in _trials(view, move, other).values())


def setting(view: EuchreView) -> EuchreFact | None:
    if view.phase is Phase.NAME:
        return EuchreFact(Bid.BLIND, view.turned)
    if last := scores.last_hand(view):
        return last
    if view.maker is not None:
        kind = Bid.MADE_BY_US if view.is_ally(view.maker) else Bid.MADE_BY_FOE
        return EuchreFact(kind, view.turned, seat=view.maker)
    if view.phase is Phase.THROW_IN or moves.PASS in view.legal:
        return None
    return EuchreFact(Bid.MUST_TAKE if view.turned == LARGE_JOKER else Bid.STUCK, view.turned)


def merit(view: EuchreView, move: Move, other: Move) -> EuchreFact | None:
    """The weightiest thing beyond the count that tells for this bid and against the other."""
    if view.phase is Phase.THROW_IN:
        return None
    trials = _trials(view, move, other)
    trial, rival = (trials.get(view.made_by(bid) or "") for bid in (move, other))
    if trial and moves.is_alone(move) and (fact := scores.too_few_points(view)):
        return fact
    if trial and trial is rival:
        return next((_for_alone if moves.is_alone(move) else _for_company)(view, trial), None)
    if trial and not rival and view.rules.seats == 3 and trial.count.strength[0] > LONG:
        return EuchreFact(Bid.MARCH_PAYS, view.turned)
    facts: list[EuchreFact] = []
    if trial and not trial.ranking.trump:
        # The lead is worth as much at no trump as at low.
        is_shared = rival and not rival.ranking.trump
        merits = _for_no_trump(view, trial)
        facts += (fact for fact in merits if not (is_shared and fact.kind is Bid.LEADS_FIRST))
    if rival and not rival.ranking.trump:
        facts += _against_no_trump(view, rival)
    if trial and trial.ranking.trump:
        facts += _for_suit(view, trial, move, rival.call if rival else None)
    if trial and not rival:
        facts += _for_bidding(view, trial, move)
    if rival and not trial:
        facts += _against_suit(view, rival) if rival.ranking.trump else ()
        facts += _against_bidding(view, rival, other)
    return next(iter(facts), None)


def _for_alone(view: EuchreView, trial: TriedCall) -> Iterator[EuchreFact]:
    if not trial.losers and trial.count.aces:
        yield EuchreFact(Bid.NO_LOSERS, view.turned, suit=trial.ranking.trump)
    yield from _gets_best(view, trial)
    if not trial.ranking.trump:
        yield from _for_no_trump(view, trial)


def _gets_best(view: EuchreView, trial: TriedCall) -> Iterator[EuchreFact]:
    if view.rules.partners_best and trial.losers:
        yield EuchreFact(Bid.GETS_BEST, view.turned, trial.losers[-1:])


def _for_company(view: EuchreView, trial: TriedCall) -> Iterator[EuchreFact]:
    if fact := scores.enough_points(view):
        yield fact
    if trial.count.sure < view.rules.alone_needs:
        yield from _costs_four(view)
    if trial.losers:
        yield EuchreFact(Bid.NEEDS_HELP, view.turned, trial.losers, suit=trial.ranking.trump)
    yield from (_missing if trial.ranking.trump else _against_no_trump)(view, trial)


def _costs_four(view: EuchreView) -> Iterator[EuchreFact]:
    if view.rules.lone_euchre == scores.MOST_POINTS:
        yield EuchreFact(Bid.COSTS_FOUR, view.turned)
    elif view.rules.defend_alone == "against_loner":
        yield EuchreFact(Bid.MAY_COST_FOUR, view.turned)


def _for_bidding(view: EuchreView, trial: TriedCall, bid: Move) -> Iterator[EuchreFact]:
    """Rather than passing, whatever the call."""
    rules = view.rules
    if moves.is_alone(bid):
        yield from _gets_best(view, trial)
    if rules.lead == "maker":
        yield EuchreFact(Bid.LEADS_FIRST, view.turned)
    if rules.seats == 2:
        yield EuchreFact(Bid.FEW_DEALT, view.turned, number=len(unseen(view)))
    if view.phase is Phase.CALL and view.seat == view.dealer:
        yield EuchreFact(Bid.LAST_WORD, view.turned)


def _against_bidding(view: EuchreView, trial: TriedCall, bid: Move) -> Iterator[EuchreFact]:
    rules = view.rules
    if moves.is_alone(bid):
        yield from _costs_four(view)
    if rules.super_euchre and not trial.count.sure:
        yield EuchreFact(Bid.RISKS_ROUT, view.turned)
    if moves.is_alone(bid) or (rules.seats > 2 and not rules.has_partners):
        yield EuchreFact(Bid.NO_PARTNER, view.turned)
    if trial.ranking.trump:
        yield from _missing(view, trial)


def _for_no_trump(view: EuchreView, trial: TriedCall) -> Iterator[EuchreFact]:
    if trial.leads and trial.count.aces:
        yield EuchreFact(Bid.LEADS_FIRST, view.turned, call=trial.call)
    if not trial.unstopped:
        yield EuchreFact(Bid.ALL_STOPPED, view.turned, call=trial.call)


def _against_no_trump(view: EuchreView, trial: TriedCall) -> Iterator[EuchreFact]:
    count, call = trial.count, trial.call
    is_unsure = count.aces and count.sure == len(count.trumps)
    if is_unsure and not trial.leads and len(count.aces) > 1:
        yield EuchreFact(Bid.NO_LEAD, view.turned, call=call)
    for suit in trial.unstopped:
        yield EuchreFact(Bid.UNSTOPPED, view.turned, suit=suit, call=call)
    if LARGE_JOKER in trial.out:
        yield EuchreFact(Bid.JOKER_OUT, view.turned, call=call)


def _for_suit(
    view: EuchreView, trial: TriedCall, move: Move, rival: str | None
) -> Iterator[EuchreFact]:
    turned, is_next = view.turned, trial.call == SAME_COLOUR[view.turned[1]]
    if view.seat != view.dealer:
        is_partner = view.is_ally(view.dealer)
        if view.phase is Phase.ORDER:
            if is_partner and not moves.is_alone(move):
                yield EuchreFact(Bid.GIVES_PARTNER, turned, seat=view.dealer)
        elif is_next and not is_partner:
            yield EuchreFact(Bid.NEXT, turned, seat=view.dealer, suit=trial.call)
        elif is_partner and not is_next and rival in (None, SAME_COLOUR[turned[1]]):
            yield EuchreFact(Bid.CROSSES, turned, seat=view.dealer, suit=trial.call)
    if len(trial.trumps) > max(trial.count.sure, 1) and not rival:
        held = {*map(trial.ranking.suit, trial.hand)}
        for suit in SUITS:
            if suit not in held:
                yield EuchreFact(Bid.RUFFS, turned, suit=suit)


def _against_suit(view: EuchreView, trial: TriedCall) -> Iterator[EuchreFact]:
    turned, is_partner = view.turned, view.is_ally(view.dealer)
    if view.turn.must_go_alone:
        yield EuchreFact(Bid.ONLY_ALONE, turned, seat=view.dealer)
    elif view.phase is Phase.ORDER:
        later = (TriedCall(view, suit).count for suit in SUITS if suit != trial.call)
        best = max(later, key=lambda count: count.strength)
        if len(best.trumps) >= LONG and best.strength[0] > max(trial.count.strength[0], 1):
            yield EuchreFact(Bid.WAITS, turned, best.trumps, suit=best.call)
        if not is_partner:
            if trial.count.sure and trial.count.strength[0] >= LONG:
                yield EuchreFact(Bid.DEFENDS, turned, seat=view.dealer)
            yield EuchreFact(Bid.GIVES_FOE, turned, seat=view.dealer)
        elif view.seat != view.dealer and trial.count.strength[0]:
            yield EuchreFact(Bid.PARTNER_MAY, turned, seat=view.dealer)
    elif len(trial.trumps) < 2:
        yield EuchreFact(
            Bid.OUTNUMBERED, turned, number=sum(map(trial.ranking.is_trump, trial.out))
        )
    elif view.seat == view.dealer:
        yield EuchreFact(Bid.LAST_WORD, turned)
    elif is_partner == (trial.call == SAME_COLOUR[turned[1]]):
        kind = Bid.AGAINST_PARTNER if is_partner else Bid.AGAINST_NEXT
        yield EuchreFact(kind, turned, seat=view.dealer, suit=trial.call)


def _missing(view: EuchreView, trial: TriedCall) -> Iterator[EuchreFact]:
    over = trial.over(trial.trumps[0]) if trial.trumps else ()
    if higher := tuple(card for card in over if card != view.turned):
        yield EuchreFact(Bid.MISSING, view.turned, higher, suit=trial.call)
