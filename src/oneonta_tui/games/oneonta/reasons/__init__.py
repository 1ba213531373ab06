"""Why one move of Oneonta is better than another.

The expert's figures say what the better move gains, and for whom (`gain`). That picks the ideas
which could explain it, and the reason is the first of those whose facts hold in the view.
"""

from itertools import chain

from oneonta_tui.bots.bot import Decision
from oneonta_tui.cards.deck import Card
from oneonta_tui.cards.game import Move
from oneonta_tui.coach.marks import loses, worse_moves
from oneonta_tui.coach.reason import Fact, Reason, Usual
from oneonta_tui.games.oneonta import GAME
from oneonta_tui.games.oneonta.bots import aims
from oneonta_tui.games.oneonta.bots.tally import is_deciding
from oneonta_tui.games.oneonta.reasons.bidding import bidding
from oneonta_tui.games.oneonta.reasons.facts import Aim, Level, Standing
from oneonta_tui.games.oneonta.reasons.following import following
from oneonta_tui.games.oneonta.reasons.gain import chances, gains
from oneonta_tui.games.oneonta.reasons.ideas import Idea, Ideas, Other, Same, first_that_holds
from oneonta_tui.games.oneonta.reasons.leading import best_answer, leading
from oneonta_tui.games.oneonta.reasons.reading import Reading
from oneonta_tui.games.oneonta.rules.view import OneontaView

_NOTICEABLE = 0.1  # Points given up for the partie's sake that are worth a word.


def reason_for(view: OneontaView, advice: Decision, other: Move | None) -> Reason:
    best, values = advice.move, advice.values
    if len(view.legal) == 1:
        return Reason(best, Usual.ONLY_MOVE)
    assert values
    other = other or max((move for move in view.legal if move != best), key=values.__getitem__)
    at, loss, gap = Reading(view), loses(advice, other), values[best] - values[other]
    if gap < -_NOTICEABLE and is_deciding(view) and not view.is_solitaire:
        theirs = max(points for seat, points in enumerate(view.points) if seat != view.seat)
        standing = Standing(view.points[view.seat] - theirs), chances(advice, other)
        return Reason(best, Usual.FOR_THE_GAME, other=other, facts=standing)
    last: tuple[Fact, ...] = ()
    worse = worse_moves(GAME, advice)
    if other not in worse:
        last = (Level(abs(gap) < 1e-9, not worse),)
    if view.bidding:
        why, facts = first_that_holds([bidding(at, advice, other)])
    elif other not in worse:
        why, facts = first_that_holds(_alike(at, best, other))
        last += (chances(advice, other),)
    else:
        size, gain = max(gains(view, advice, other), key=lambda part: part[0])
        ideas = (following if view.trick else leading)(at, best, other, gain)
        plain: Idea = Other.NEEDS, at.needs(gain.seat)
        why, facts = first_that_holds(chain(ideas, [plain]))
        last, odds = (gain,), chances(advice, other)
        if gain.aim is Aim.EXACT and size > 2 * gap and odds.best < odds.other:
            last += (odds,)  # Or the overtricks would seem to be the whole gain.
    return Reason(best, why, other=other, loses=loss, facts=(*facts, *last))


def _alike(at: Reading, best: Card, other: Card) -> Ideas:
    view, ranking, needs = at.view, at.ranking, at.needs(at.view.seat)
    if view.is_settled:
        yield (Same.SETTLED,)
    if _touch(at, best, other):
        if not view.trick:
            yield (Same.TOUCHING,)
        winning = at.winning()
        yield (
            Same.EQUAL_WINNERS if ranking.beats(best, winning.card) else Same.EQUAL_LOSERS,
            winning,
        )
    if aims.is_lost(view, view.seat):
        yield Same.LOST, needs
    if view.to_move != view.seat:
        yield Other.DUMMY, best_answer(at, best), best_answer(at, other)
    # A card that falls under this trick cannot be counted on.
    lost = [c for c in (best, other) if view.trick and not ranking.beats(c, at.winning().card)]
    kept = tuple(card for card in at.hand if card not in lost)
    if 0 < needs.tricks <= (sure := at.sure(kept)).tricks:
        yield Same.SAFE, needs, sure
    if not view.trick:
        yield Same.LEADS, needs
    winning = at.winning()
    wins = ranking.beats(best, winning.card) + ranking.beats(other, winning.card)
    yield (Same.BOTH_LOSE, Same.NOW_OR_LATER, Same.BOTH_WIN)[wins], winning


def _touch(at: Reading, one: Card, other: Card) -> bool:
    view, ranking = at.view, at.ranking
    rivals = at.out if view.to_move == view.seat else at.hand
    table = [ranking.winning(view.trick).card] if view.trick else []
    return ranking.suit(one) == ranking.suit(other) and all(
        ranking.beats(one, card) == ranking.beats(other, card) for card in (*rivals, *table)
    )
