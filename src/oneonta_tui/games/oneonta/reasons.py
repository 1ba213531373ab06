"""Why a move of Oneonta is best."""

from enum import Enum

from oneonta_tui.bots.bot import Decision
from oneonta_tui.cards.deck import Card
from oneonta_tui.cards.game import Move
from oneonta_tui.coach.reason import Odds, Reason, Usual, usual_why
from oneonta_tui.games.oneonta.rules.bids import all_bids
from oneonta_tui.games.oneonta.rules.view import OneontaView

Aim = Enum("Aim", "BID NULL")
Lead = Enum("Lead", "FOR_DUMMY CASH SHED_WINNER EXIT DRAW_TRUMPS SHED_LOSER")
Follow = Enum("Follow", "WIN_NEEDED WIN_FORCED WIN_EARLY DUCK HOLD_UP SPARE")
Spoil = Enum("Spoil", "BID_IS_LOST")


def reason_for(view: OneontaView, advice: Decision, other: Move | None) -> Reason:
    move, odds = advice.move, None
    bids = all_bids(view.rules.cards, view.rules.doubling)
    bid = bids[move] if view.bidding else view.contracts[view.seat]
    if advice.chances and bid and bid.amount:
        odds = Odds(Aim.NULL if bid.is_null else Aim.BID, advice.chances[move], advice.exact)
    why = usual_why(view, advice)
    if view.bidding:
        return Reason(move, Usual.MOST_POINTS if why is Usual.ALL_THE_SAME else why, odds)
    return Reason(move, _why_card(view, move) if why is Usual.MOST_POINTS else why, odds)


def _why_card(view: OneontaView, card: Card) -> Enum:
    bid = view.contracts[view.seat]
    assert bid
    short = bid.target - view.won[view.seat]
    if view.to_move != view.seat:
        return Lead.FOR_DUMMY
    if short > view.rules.cards - len(view.tricks) or (bid.is_null and short < 0):
        return Spoil.BID_IS_LOST
    if not view.trick:
        return _why_lead(view, card, short > 0)
    best = view.ranking.winning(view.trick).card
    wins = {each: view.ranking.beats(each, best) for each in view.legal}
    if wins[card] and short > 0:
        return Follow.WIN_NEEDED
    if wins[card]:
        return Follow.WIN_FORCED if all(wins.values()) else Follow.WIN_EARLY
    if short <= 0:
        return Follow.DUCK
    return Follow.HOLD_UP if any(wins.values()) else Follow.SPARE


def _why_lead(view: OneontaView, card: Card, needs_tricks: bool) -> Lead:
    ranking = view.ranking
    gone = {view.turned, *view.hand}
    gone.update(played for seat in range(len(view.hands)) for played in view.played_by(seat))
    rivals = [c for c in view.rules.pack if c not in gone and ranking.suit(c) == ranking.suit(card)]
    if not any(ranking.beats(rival, card) for rival in rivals):
        return Lead.CASH if needs_tricks else Lead.SHED_WINNER
    if not needs_tricks:
        return Lead.EXIT
    return Lead.DRAW_TRUMPS if ranking.is_trump(card) else Lead.SHED_LOSER
