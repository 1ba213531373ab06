"""Why one lead is better than another, the likeliest cause first."""

from msgspec.structs import replace

from oneonta_tui.bots.bot import finish
from oneonta_tui.cards.deck import Card
from oneonta_tui.cards.tricks import Play, without
from oneonta_tui.games.oneonta.bots.solitaire import solve
from oneonta_tui.games.oneonta.reasons.facts import Aim, Answers, Gain
from oneonta_tui.games.oneonta.reasons.following import FOR_TRICKS
from oneonta_tui.games.oneonta.reasons.ideas import Ideas, Lead, Other
from oneonta_tui.games.oneonta.reasons.reading import Reading
from oneonta_tui.games.oneonta.rules.view import DUMMY


def leading(at: Reading, best: Card, other: Card, gain: Gain) -> Ideas:
    if at.view.is_solitaire:
        forced = at.ranking.playable(at.hand, [Play(DUMMY, other)])
        yield Other.DUMMY, best_answer(at, best), Answers(forced, other)
    elif at.ranking.suit(best) == at.ranking.suit(other):
        high, low = (
            (Lead.HIGH, Lead.LOW_FIRST) if gain.aim in FOR_TRICKS else (Lead.HIGH_FIRST, Lead.LOW)
        )
        yield high if at.ranking.beats(best, other) else low, at.between(best, other)
    elif gain.aim in FOR_TRICKS:
        yield Lead.AVOID_RUFF, None if at.ruffer(best) else at.ruffer(other)
        yield from _to_win(at, best, other)
    else:
        if gain.aim is Aim.BREAK:
            yield from _at_a_null(at, best, other, gain.seat)
        yield from _to_lose(at, best, other)
        yield from _to_win(at, best, other)


def best_answer(at: Reading, lead: Card) -> Answers:
    view, trick = at.view, (Play(DUMMY, lead),)
    legal = at.ranking.playable(view.hand, trick)
    led = replace(view, hands=without((view.hand, view.legal), DUMMY, lead), trick=trick)
    return Answers((finish(solve(replace(led, legal=legal))).move,), lead)


def _to_win(at: Reading, best: Card, other: Card) -> Ideas:
    is_trump = at.ranking.is_trump
    if is_trump(best) and at.top(other) and at.can_be_beaten(other):
        yield Lead.DRAW, at.trumps(), at.top(other)
    if not at.ruffer(best):
        yield Lead.CASH, at.top(best), at.above(other)
        is_plain = not is_trump(best) and not is_trump(other)
        if is_plain and at.trumps() and len(at.under(best)) > len(at.under(other)):
            yield Lead.SAFER, at.top(best), at.top(other), at.below(best)
    yield Lead.FORCE, at.ruffer(best)
    if (mate := at.mate(best)) and 0 < len(at.over(mate.high)) <= 2:
        yield Lead.SET_UP, mate, at.above(mate.high)
    if is_trump(other):
        yield (Lead.SAVE_TRUMP,)
    yield Lead.WAIT, at.below(other), at.above(other)
    if is_trump(best):
        yield Lead.PULL, at.trumps()
    if (mate := at.mate(other)) and at.ranking.beats(mate.high, other):
        yield Lead.KEEP_COVER, mate, at.above(mate.high)
    yield Lead.ENTRY, at.top(other)
    yield Lead.KEEP_LOW, at.above(other)


def _at_a_null(at: Reading, best: Card, other: Card, seat: int) -> Ideas:
    rival = next(rival for rival in at.count.rivals if rival.seat == seat)
    if at.void(rival, best):
        return
    yield Lead.NO_DISCARD, at.void(rival, other)
    yield Lead.LOWEST_AT_NULL, at.bottom(best), at.below(other)
    if len(at.under(best)) < len(at.under(other)):
        yield Lead.AT_NULL, at.below(best), at.below(other)


def _to_lose(at: Reading, best: Card, other: Card) -> Ideas:
    if not at.ruffer(other):
        yield Lead.EXIT, at.above(best), at.top(other)
        yield Lead.INTO_RUFF, at.ruffer(best)
    if all(at.void(rival, other) for rival in at.behind) and at.count.in_suit(at.out, best):
        yield Lead.LEFT_TO_WIN, at.void(at.behind[0], other)
    yield Lead.CASH_FIRST, at.top(best), at.above(other)
    yield Lead.LOWEST, at.bottom(best), at.below(other), at.above(best)
    if len(at.under(best)) < len(at.under(other)):
        yield Lead.LOWER, at.below(best), at.below(other)
    if not any(map(at.ranking.is_trump, at.hand)):
        yield Lead.TO_DISCARD, at.last(best)
    yield Lead.KEEP_LOW, at.above(other)
    if not at.ranking.is_trump(other):
        yield Lead.HOLD_BACK, at.top(other)
