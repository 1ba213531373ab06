"""The coach's words: one plain sentence on why a move is best."""

from oneonta_tui.bots.bot import Decision
from oneonta_tui.cards.deck import Card, card_name
from oneonta_tui.games.oneonta.rules.bids import all_bids
from oneonta_tui.games.oneonta.rules.view import OneontaView
from oneonta_tui.games.oneonta.words import move_words
from oneonta_tui.text import percent, sentence_case


def explain(view: OneontaView, advice: Decision) -> str:
    move, values = advice.move, advice.values or {}
    if len(view.legal) == 1:
        return f"The {card_name(move)} is the only card that may be played."
    odds = percent(advice.chances[move], advice.exact) if advice.chances else ""
    if values and values[move] < max(values.values()):
        words = sentence_case(move_words(view, move))
        return f"{words}: fewer points, but a better chance to win the partie."
    if view.bidding:
        bid = all_bids(view.rules.cards, view.rules.doubling)[move]
        if bid.is_null:
            return f"Bid the null {move}: your chance of losing every trick is {odds}."
        return f"Bid {move}: no bid earns more, and your chance of making it is {odds}."
    own = view.contracts[view.seat]
    tail = f" Chance of your bid: {odds}." if own and own.amount else ""
    if len(set(values.values())) == 1:
        return f"Every card comes to the same here.{tail}"
    sentence = f"{sentence_case(card_name(move))}: {_reason(view, move)}."
    return sentence + tail if len(sentence + tail) <= 76 else sentence


def _reason(view: OneontaView, card: Card) -> str:
    bid = view.contracts[view.seat]
    assert bid
    short = bid.target - view.won[view.seat]
    is_lost = short > view.rules.cards - len(view.tricks) or (bid.is_null and short < 0)
    if view.to_move != view.seat:
        return "this lead keeps your best score in reach"
    if is_lost:
        return "your bid is gone, so make theirs harder"
    if not view.trick:
        return _lead_reason(view, card, short > 0)
    best = view.ranking.winning(view.trick).card
    wins = {each: view.ranking.beats(each, best) for each in view.legal}
    if wins[card] and short > 0:
        return "go for a trick that you need"
    if wins[card] and all(wins.values()):
        return "any card wins, so shed this danger"
    if wins[card]:
        return "a trick now saves more later" if view.rules.solitaire else "a trick here pays off"
    if short <= 0:
        return "duck, and keep safer cards for later"
    return "let it go; your tricks come later" if any(wins.values()) else "it is the best to spare"


def _lead_reason(view: OneontaView, card: Card, needs_tricks: bool) -> str:
    ranking = view.ranking
    gone = {view.turned, *view.hand}
    gone.update(played for seat in range(len(view.hands)) for played in view.played_by(seat))
    rivals = [c for c in view.rules.pack if c not in gone and ranking.suit(c) == ranking.suit(card)]
    if not any(ranking.beats(rival, card) for rival in rivals):
        return "the top of its suit; cash it" if needs_tricks else "get this winner over with"
    if not needs_tricks:
        return "try to give the lead away"
    return "draw their trumps first" if ranking.is_trump(card) else "lose this one while you can"
