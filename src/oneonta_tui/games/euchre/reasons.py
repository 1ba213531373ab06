"""Why a move of Euchre is best, and the odds of what is still at stake."""

from collections.abc import Mapping
from enum import Enum

from oneonta_tui.bots.bot import Decision
from oneonta_tui.cards.game import Move
from oneonta_tui.coach.reason import Odds, Reason, Usual
from oneonta_tui.games.euchre.bots.bits import BIT, SUIT_OF, TRUMPS, above, highest, mask
from oneonta_tui.games.euchre.bots.card_play import CardPlay
from oneonta_tui.games.euchre.bots.expert.blunder_filter import decent_moves
from oneonta_tui.games.euchre.bots.view_to_bits import state_of, trump_of
from oneonta_tui.games.euchre.rules import moves
from oneonta_tui.games.euchre.rules.options import HAND_SIZE
from oneonta_tui.games.euchre.rules.scoring import tricks_needed
from oneonta_tui.games.euchre.rules.view import EuchreView, Phase

Aim = Enum("Aim", "MAKE EUCHRE MARCH STOP_MARCH SURE_TO_MAKE")
Choice = Enum("Choice", "BREAKS_RULE SOUND KEEP THROW_IN PASS VOID_SUIT LEAST_MISSED SETTLED")
Lead = Enum("Lead", "FORCE_RUFF CASH SAFEST FOES_TRUMPLESS TOP_TRUMP DRAW_TRUMPS SPEND_TRUMP")
Follow = Enum("Follow", "OVERTAKE RUFF WIN ALLY_WINS HOLD_UP GUESS CANNOT_WIN")

_TOSS_UP = 0.03  # In points.


def reason_for(view: EuchreView, advice: Decision, other: Move | None) -> Reason:
    move, values = advice.move, advice.values or {}
    if len(view.legal) == 1:
        return Reason(move, Usual.ONLY_MOVE)
    if values and (surprise := _surprise(view, move, values)):
        return Reason(move, surprise)
    if view.phase is Phase.PLAY:
        return _card_reason(view, advice)
    if view.phase is Phase.THROW_IN:
        return Reason(move, Choice.KEEP if move == moves.KEEP else Choice.THROW_IN)
    if view.phase is Phase.DISCARD:
        suit = view.ranking.suit(move[-2:])
        is_last = sum(view.ranking.suit(card) == suit for card in view.hand) == 1
        return Reason(move, Choice.VOID_SUIT if is_last else Choice.LEAST_MISSED)
    if move == moves.PASS:
        return Reason(move, Choice.PASS)
    is_lone = moves.is_alone(move) and advice.marches
    aim, chances = (Aim.MARCH, advice.marches) if is_lone else (Aim.MAKE, advice.chances)
    odds = Odds(aim, chances[move], advice.exact) if chances else None
    return Reason(move, Usual.MOST_POINTS, odds)


def _surprise(view: EuchreView, move: Move, values: Mapping[Move, float]) -> Enum | None:
    """Why the move is not the one with the most points, or not one that a club player allows."""
    decent = decent_moves(view)
    # A partner's convention may cost a hair; more than that needs a reason.
    shown_above = [other for other in values if round(values[other], 1) > round(values[move], 1)]
    richer = [other for other in shown_above if values[other] > values[move] + 0.05]
    if any(other in decent or moves.is_alone(other) for other in richer):
        return Usual.FOR_THE_GAME
    if move not in decent and not moves.suit_made(move, view.turned):
        return Choice.BREAKS_RULE
    return Choice.SOUND if richer else None


def _card_reason(view: EuchreView, advice: Decision) -> Reason:
    card, state = advice.move, state_of(view)
    why: Enum
    if len({*(advice.values or {}).values()}) == 1:
        if advice.exact:
            return Reason(card, Choice.SETTLED)
        why = Usual.ALL_THE_SAME
    elif view.trick:
        why = _why_follow(view, state, advice)
    else:
        why = _why_lead(state, BIT[trump_of(view)][card])
    return Reason(card, why, _odds(view, state, advice))


def _odds(view: EuchreView, state: CardPlay, advice: Decision) -> Odds | None:
    """Of making it, until that is sure, and then of the march."""
    if not advice.chances:
        return None
    is_making = state.maker not in state.foes[view.seat]
    rivals = state.unseen() | mask((play.card for play in view.trick), trump_of(view))
    tops = above(state.hands[view.seat] & TRUMPS, highest(rivals)).bit_count()
    sure = state.made + tops * is_making
    if sure < tricks_needed(view.rules, view.alone):
        chance, aims = advice.chances[advice.move], (Aim.EUCHRE, Aim.MAKE)
    elif advice.marches and not state.lost and sure < HAND_SIZE:
        chance, aims = advice.marches[advice.move], (Aim.STOP_MARCH, Aim.MARCH)
    else:
        return Odds(Aim.SURE_TO_MAKE, 1.0, True) if is_making else None
    return Odds(aims[is_making], chance if is_making else 1 - chance, advice.exact)


def _why_lead(state: CardPlay, card: int) -> Lead:
    suit, unseen, foes = SUIT_OF[card], state.unseen(), state.foes[state.turn]
    with_trumps = [seat for seat in foes if unseen & TRUMPS and TRUMPS & ~state.lacks[seat]]
    is_top = card > unseen & suit
    if suit != TRUMPS:
        if any(not (unseen & suit and suit & ~state.lacks[seat]) for seat in with_trumps):
            return Lead.FORCE_RUFF
        return Lead.CASH if is_top else Lead.SAFEST
    if not with_trumps:
        return Lead.FOES_TRUMPLESS
    if is_top:
        return Lead.TOP_TRUMP
    return Lead.SPEND_TRUMP if state.maker in foes else Lead.DRAW_TRUMPS


def _why_follow(view: EuchreView, state: CardPlay, advice: Decision) -> Follow:
    card, ranking = advice.move, view.ranking
    best, is_ours = ranking.winning(view.trick).card, state.winner in state.friends[view.seat]
    if ranking.beats(card, best):
        is_ruff = ranking.is_trump(card) and state.led != TRUMPS
        return Follow.OVERTAKE if is_ours else Follow.RUFF if is_ruff else Follow.WIN
    if is_ours:
        return Follow.ALLY_WINS
    if any(ranking.beats(other, best) for other in view.legal):
        return Follow.HOLD_UP
    values = advice.values or {}
    is_guess = any(
        ranking.suit(other) != ranking.suit(card) and value > values[card] - _TOSS_UP
        for other, value in values.items()
    )
    return Follow.GUESS if is_guess else Follow.CANNOT_WIN
