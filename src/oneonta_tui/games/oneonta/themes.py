"""The idea that tells the best move of Oneonta from another."""

from oneonta_tui.cards.deck import Card
from oneonta_tui.cards.game import Move
from oneonta_tui.cards.knowledge import may_hold
from oneonta_tui.games.oneonta.rules.bids import Bid
from oneonta_tui.games.oneonta.rules.view import OneontaView

THEMES = {
    "bid a null": "A hand that can duck is worth a null, at the right stake.",
    "bid it up": "Count every trick that the hand can take, not only its top cards.",
    "bid safe": "An extra trick costs one point, but one too few costs the whole bid.",
    "steer the dummy": "Choose the dummy's leads so that your cards win just often enough.",
    "take it now": "Win this trick while you can, rather than count on a later one.",
    "hold up": "You need tricks, but not this one: let it go and keep the winner.",
    "save a trump": "Throw a side card, and keep the trump for a later trick.",
    "duck": "With no more tricks wanted, stay under.",
    "take an extra trick": "Win one that you do not want, to be rid of a card that costs more.",
    "win cheaply": "Win with the lower card, and keep the higher for another trick.",
    "keep a low card": "Spend a higher card, so that you can still lose a trick when you must.",
    "keep a high card": "Part with the lower card: the higher may yet take a trick.",
    "shed a winner": "With more winners than your bid needs, get rid of one in good time.",
    "shed a loser": "Throw the card that can no longer win, even if it is not your lowest.",
    "throw a spare": "You hold more cards of a suit than are still out, so one can go.",
    "shed the danger": "Throw the card that is likeliest to win, which may not be the highest.",
    "make a void": "Throw your last card of a suit, so that you can trump it or discard on it.",
    "keep a guard": "Keep the small card that protects a higher one of its suit.",
    "count the suit": "Nobody else has a card of one suit, and that changes what yours are worth.",
    "choose the discard": "Weigh each suit by the cards that are still out, not by rank alone.",
    "draw trumps": "Lead a trump, to take theirs before it takes one of your winners.",
    "cash a winner": "Lead the top card of a suit while you have the lead.",
    "lead low": "Lead the smaller card, and let them play into your hand.",
    "hold back trumps": "Lead a side suit, and keep your trumps for later.",
    "choose the lead": "Pick the suit to lead by the cards that are still out.",
    "break the null": "Play low enough that a null bidder has to take the trick.",
    "spoil their bid": "When your own bid is lost, play against theirs.",
}


def theme_for(view: OneontaView, best: Move, other: Move) -> str:
    if view.bidding:
        bids = view.rules.bids
        return _bid_theme(bids[best], bids[other])
    if view.to_move != view.seat:
        return "steer the dummy"
    bid = view.contracts[view.seat]
    assert bid
    short = bid.target - view.won[view.seat]
    if _attacks_a_null(view, best, other):
        return "break the null"
    if not view.is_solitaire and (short > len(view.hand) or (bid.is_null and short < 0)):
        return "spoil their bid"
    return (_reply_theme if view.trick else _lead_theme)(view, best, other, short)


def _bid_theme(best: Bid, other: Bid) -> str:
    if best.is_null:
        return "bid a null"
    is_higher = (best.target, best.stake) > (other.target, other.stake)
    return "bid it up" if is_higher else "bid safe"


def _attacks_a_null(view: OneontaView, best: Card, other: Card) -> bool:
    nulls = [
        seat
        for seat, bid in enumerate(view.contracts)
        if seat != view.seat and bid and bid.is_null and not view.won[seat]
    ]
    if not view.trick:
        return bool(nulls) and len(_above(view, best)) > len(_above(view, other))
    top = view.ranking.winning(view.trick)
    beats = view.ranking.beats
    return top.seat in nulls and beats(other, top.card) and not beats(best, top.card)


def _lead_theme(view: OneontaView, best: Card, other: Card, short: int) -> str:
    ranking = view.ranking
    is_same_suit = ranking.suit(best) == ranking.suit(other)
    if ranking.is_trump(best) and not is_same_suit and short > 0 and _out(view, best):
        return "draw trumps"
    if ranking.is_trump(other) and not is_same_suit:
        return "hold back trumps"
    if not _out(view, best) and not ranking.is_trump(best):
        return "count the suit"
    if not _above(view, best) and _above(view, other):
        return "cash a winner" if short > 0 else "take an extra trick"
    if is_same_suit and ranking.beats(best, other):
        return "keep a low card"
    is_lower = ranking.height(best) < ranking.height(other)
    return "lead low" if is_lower and _above(view, best) else "choose the lead"


def _reply_theme(view: OneontaView, best: Card, other: Card, short: int) -> str:
    ranking = view.ranking
    top = ranking.winning(view.trick).card
    wins, other_wins = ranking.beats(best, top), ranking.beats(other, top)
    if wins and other_wins:
        return "keep a low card" if ranking.beats(best, other) else "win cheaply"
    if wins:
        return "take it now" if short > 0 else "take an extra trick"
    if other_wins and short <= 0:
        return "duck"
    if other_wins:
        return "hold up" if ranking.suit(best) == ranking.suit(other) else "save a trump"
    if ranking.suit(best) == ranking.suit(other):
        if ranking.beats(other, best):
            return "keep a high card"
        return "shed a winner" if short > 0 and not _above(view, best) else "keep a low card"
    return _discard_theme(view, best, other, short)


def _discard_theme(view: OneontaView, best: Card, other: Card, short: int) -> str:
    ranking = view.ranking
    if not _out(view, best) or not _out(view, other):
        return "count the suit"
    if short > 0 and len(_mates(view, best)) >= len(_out(view, best)):
        return "throw a spare"
    is_stronger = _power(view, best) > _power(view, other)
    if short > 0 and is_stronger and not _above(view, best):
        return "shed a winner"
    if short <= 0 and is_stronger:
        return "shed the danger"
    if short > 0 and not _below(view, best) and _below(view, other):
        return "shed a loser"
    if any(ranking.beats(card, other) for card in _mates(view, other)):
        if short > 0 and all(_above(view, card) for card in _mates(view, other)):
            return "keep a guard"
        if not _below(view, other):
            return "keep a low card"
    if not _mates(view, best) and _mates(view, other):
        return "make a void"
    return "choose the discard"


def _mates(view: OneontaView, card: Card) -> list[Card]:
    """The rest of its suit in the hand."""
    suit = view.ranking.suit
    return [held for held in view.hand if held != card and suit(held) == suit(card)]


def _out(view: OneontaView, card: Card) -> set[Card]:
    """The cards of its suit that another seat may hold."""
    suit = view.ranking.suit
    others = (seat for seat in range(len(view.hands)) if seat != view.seat)
    return {each for seat in others for each in may_hold(view, seat) if suit(each) == suit(card)}


def _above(view: OneontaView, card: Card) -> set[Card]:
    return {each for each in _out(view, card) if view.ranking.beats(each, card)}


def _below(view: OneontaView, card: Card) -> set[Card]:
    return _out(view, card) - _above(view, card)


def _power(view: OneontaView, card: Card) -> int:
    """The cards out that it beats, less those that beat it."""
    return len(_below(view, card)) - len(_above(view, card))
