"""A plain expectimax over the actual cards, with no shortcut but a memo.

A result is (points, bids made), added up over equally likely cases so that it stays whole. The
greater pair is the better play.
"""

from functools import cache
from itertools import combinations
from math import comb, perm

from oneonta_tui.games.oneonta.rules.bids import all_bids
from oneonta_tui.games.oneonta.rules.view import DUMMY


def plain_solve(view):
    """Each legal move's (expected points, chance that the bid is made)."""
    hand, won = frozenset(view.hand), view.won[0]
    if view.hands[DUMMY] is None:
        seen = {view.turned, *hand, *view.played_by(0), *view.played_by(DUMMY)}
        theirs = frozenset(view.rules.pack) - seen
    else:
        theirs = frozenset(view.hands[DUMMY])
    results = {}
    for move in view.legal:
        bid = view.bids[0] or all_bids(view.rules.cards, view.rules.doubling)[move]
        value, led, replied = _searches(view, bid)
        if view.bidding and view.rules.exposed:
            dummies = map(frozenset, combinations(theirs, len(hand)))
            total = _added(value(hand, dummy, won) for dummy in dummies)
            cases = comb(len(theirs), len(hand))
        elif view.bidding:
            total, cases = value(hand, theirs, won), perm(len(theirs), len(hand))
        elif view.trick:
            total = replied(hand, theirs, won, view.trick[0].card, move)
            cases = 1 if view.rules.exposed else perm(len(theirs), len(hand) - 1)
        else:
            total, cases = led(hand, theirs, won, move), 1
        value.cache_clear()
        results[move] = (total[0] / cases, total[1] / cases)
    return results


def _searches(view, bid):
    deck, ranking = view.rules.pack, view.ranking
    suit_of = {lead: {c for c in deck if ranking.suit(c) == ranking.suit(lead)} for lead in deck}
    winners = {lead: {c for c in deck if ranking.beats(c, lead)} for lead in deck}

    @cache
    def value(hand, theirs, won):
        if not hand:
            return bid.score(won), int(bid.is_made(won))
        results = [led(hand, theirs, won, lead) for lead in theirs]
        return max(results) if view.rules.exposed else _added(results)

    def led(hand, theirs, won, lead):
        following = hand & suit_of[lead]
        return max(replied(hand, theirs, won, lead, card) for card in following or hand)

    def replied(hand, theirs, won, lead, card):
        return value(hand - {card}, theirs - {lead}, won + (card in winners[lead]))

    return value, led, replied


def _added(results):
    points, made = zip(*results, strict=True)
    return sum(points), sum(made)
