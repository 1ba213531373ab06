"""Why one move of Euchre is better than another: what is true of the one and not of the other."""

from collections.abc import Callable, Iterator
from functools import partial
from math import inf
from typing import TypeAlias

from msgspec.structs import replace

from oneonta_tui.bots.bot import Decision
from oneonta_tui.cards.deck import Card, card_in
from oneonta_tui.cards.game import Move
from oneonta_tui.coach.marks import loses, worse_moves
from oneonta_tui.games.euchre import GAME
from oneonta_tui.games.euchre.reasons import (
    bids,
    defence,
    follows,
    gifts,
    holdings,
    leads,
    scores,
    swaps,
)
from oneonta_tui.games.euchre.reasons.facts import (
    Chances,
    Comparison,
    EuchreFact,
    EuchreReason,
    Role,
    Stake,
)
from oneonta_tui.games.euchre.reasons.outlook import Outlook
from oneonta_tui.games.euchre.reasons.rivals import CARD_PHASES
from oneonta_tui.games.euchre.reasons.rivals import rival_of as rival_of
from oneonta_tui.games.euchre.rules import moves
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.rules.scoring import tricks_needed
from oneonta_tui.games.euchre.rules.view import EuchreView

Finder: TypeAlias = Callable[[Outlook, Card, Card], Iterator[EuchreFact]]

_RICHER = 0.1  # In points: a lead that shows in the hint, and needs explaining.
_FAR_RICHER = 0.25
_TELLING = 0.025  # A smaller change of a chance may vanish in the rounding.


def reason_for(view: EuchreView, advice: Decision, other: Move | None) -> EuchreReason:
    move, values = advice.move, advice.values or {}
    rest = sorted((m for m in view.legal if m != move), key=lambda m: -values.get(m, 0.0))
    if not rest:
        return EuchreReason(move, Comparison.FORCED)
    other = other or rest[0]
    loss = loses(advice, other)
    gap = values[move] - values[other] if values else 0.0
    is_level = advice.exact and abs(gap) < 1e-9
    why = Comparison.BETTER if loss else Comparison.EQUAL if is_level else Comparison.CLOSE
    worse = worse_moves(GAME, advice)
    reason = EuchreReason(
        move,
        Comparison.PROBABLY_BETTER if other in worse and not loss else why,
        other=other,
        loses=loss,
        exact=advice.exact,
        as_good=tuple(m for m in rest if values and m != other and m not in worse),
    )
    if view.phase in CARD_PHASES:
        return _with_cards(view, advice, reason, other, gap)
    if view.phase is Phase.NAME:
        # Whatever an estimate says, nothing that the dealer knows tells two suits apart.
        return replace(reason, why=Comparison.EQUAL, loses=0.0, facts=_in_roles(bids.setting(view)))
    return _with_bids(view, advice, reason, other, gap)


def _with_bids(
    view: EuchreView, advice: Decision, reason: EuchreReason, other: Move, gap: float
) -> EuchreReason:
    move, values = reason.move, advice.values or {}
    counts, calls = bids.counts(view, move, other), [*filter(view.made_by, (move, other))]
    if view.phase is Phase.DEFEND:
        merit, calls = defence.merit(view, move, counts[0]), [move, other]
    elif swaps.put_under(move) or swaps.put_under(other):
        merit, calls = swaps.merit(view, move, other), []
    else:
        # A hint may show more points for going alone, whichever bid it is set beside.
        shuns_more = values.get(moves.alone(move), -inf) > values.get(move, 0.0) + _RICHER
        merit = (scores.enough_points(view) if shuns_more else None) or bids.merit(
            view, move, other
        )
    return replace(
        reason,
        why=Comparison.FOR_THE_GAME if _is_for_the_game(view, gap) else reason.why,
        facts=_in_roles(bids.setting(view), merit),
        counts=counts,
        chances=_chances(advice, calls),
    )


def _with_cards(
    view: EuchreView, advice: Decision, reason: EuchreReason, other: Move, gap: float
) -> EuchreReason:
    look, card, rival = Outlook(view), card_in(reason.move), card_in(other)
    assert card and rival
    if not reason.loses and view.is_settled:
        return replace(reason, why=Comparison.SETTLED)
    if not reason.loses and (touch := look.touch(card, rival)):
        return replace(reason, why=Comparison.TOUCHING, facts=_in_roles(touch))
    in_play = follows if view.trick else leads
    finders = {Phase.DISCARD: holdings, Phase.GIVE: gifts}.get(view.phase, in_play)
    chances = _chances(advice, [reason.move, other])
    if gap < 0 and (threat := scores.rival_wins(view)) and _helps_the_maker(chances):
        why, facts = Comparison.FOR_THE_GAME, _in_roles(threat)
        return replace(reason, why=why, facts=facts, chances=chances, stake=Stake.MAKE)
    stake = _stake(look, chances)
    if stake and _is_for_the_game(view, gap):
        reason = replace(reason, why=Comparison.FOR_THE_GAME)
    only_of = partial(_only_of, look)
    setting = follows.setting(look, card, rival) if view.trick else None
    if reason.why is Comparison.FOR_THE_GAME:
        setting = scores.last_hand(view)
    elif reason.loses:
        setting = scores.rout(view) or setting
    is_worse = reason.loses or reason.why is Comparison.PROBABLY_BETTER
    merit = only_of(finders.merits, card, rival)
    if not merit and not is_worse:  # Nothing need tell them apart, so it may hold for both.
        merit = next(finders.merits(look, card, rival), None)
    facts = _in_roles(
        setting=setting,
        merit=merit,
        contrast=only_of(finders.faults if is_worse else finders.merits, rival, card),
    )
    return replace(reason, facts=facts, chances=chances, stake=stake)


def _in_roles(
    setting: EuchreFact | None, merit: EuchreFact | None = None, contrast: EuchreFact | None = None
) -> tuple[EuchreFact, ...]:
    roles = {Role.SETTING: setting, Role.MERIT: merit, Role.CONTRAST: contrast}
    return tuple(replace(fact, role=role) for role, fact in roles.items() if fact)


def _is_for_the_game(view: EuchreView, gap: float) -> bool:
    """Early in a game, the expert gives up a few points only to keep to a convention."""
    return gap < (-_RICHER if scores.is_near_end(view) else -_FAR_RICHER)


def _only_of(look: Outlook, find: Finder, card: Card, rival: Card) -> EuchreFact | None:
    """What holds for both cards cannot be why one is better."""
    shared = {fact.kind for fact in find(look, rival, card)}
    return next((fact for fact in find(look, card, rival) if fact.kind not in shared), None)


def _chances(advice: Decision, of: list[Move]) -> tuple[Chances, ...]:
    if not (advice.chances and advice.marches):
        return ()
    return tuple(Chances(move, advice.chances[move], advice.marches[move]) for move in of)


def _helps_the_maker(chances: tuple[Chances, ...]) -> bool:
    return bool(chances) and chances[0].make - chances[1].make >= _TELLING


def _stake(look: Outlook, chances: tuple[Chances, ...]) -> Stake | None:
    if not chances:
        return None
    view, (best, other) = look.view, chances
    needed = tricks_needed(view.rules, view.alone)
    euchre, made, march = map(view.points_if, (needed - 1, needed, view.rules.cards))
    sign = 1 if look.is_making else -1
    stakes = (Stake.MAKE, Stake.MARCH) if look.is_making else (Stake.EUCHRE, Stake.STOP_MARCH)
    gains = (sign * (best.make - other.make), sign * (best.march - other.march))
    swings = (max(euchre) + max(made), max(march) - max(made))
    at = max((0, 1), key=lambda at: gains[at] * swings[at])
    return stakes[at] if gains[at] >= _TELLING else None
