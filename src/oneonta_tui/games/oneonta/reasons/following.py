"""Why one card is better than another on a trick that has begun, the likeliest cause first."""

from oneonta_tui.cards.deck import Card
from oneonta_tui.games.oneonta.bots import aims
from oneonta_tui.games.oneonta.bots.counting import less
from oneonta_tui.games.oneonta.reasons.facts import Aim, Gain, Winning
from oneonta_tui.games.oneonta.reasons.ideas import Duck, Ideas, Rank, Take, Throw
from oneonta_tui.games.oneonta.reasons.reading import Reading

FOR_TRICKS = Aim.MAKE, Aim.SET


def following(at: Reading, best: Card, other: Card, gain: Gain) -> Ideas:
    ranking, winning = at.ranking, at.winning()
    wins = ranking.beats(best, winning.card)
    if wins != ranking.beats(other, winning.card):
        return (_taking if wins else _ducking)(at, best, other, gain, winning)
    if ranking.suit(best) == ranking.suit(other):
        return _by_rank(at, best, other, gain, winning)
    return _throwing(at, best, other, gain)


def _taking(at: Reading, best: Card, other: Card, gain: Gain, winning: Winning) -> Ideas:
    if gain.aim in FOR_TRICKS:
        yield Take.TRY, winning, at.needs(gain.seat), at.threats(best)
        yield Take.NEEDED, winning, at.needs(gain.seat)
    yield Take.KEEP_LOW, winning, at.between(best, other)
    if at.ranking.is_trump(best) and not at.ranking.is_trump(other):
        yield Take.ANYWAY, winning, at.top(best)
        yield Take.KEEP_LOW, winning, at.above(other)
    if aims.is_hungry(at.view, at.view.seat):
        yield Take.EARLY, winning, at.needs(at.view.seat)
    if not at.view.is_solitaire:
        yield Take.THE_LEAD, winning


def _ducking(at: Reading, best: Card, other: Card, gain: Gain, winning: Winning) -> Ideas:
    view, needs = at.view, at.needs(at.view.seat)
    if gain.aim is Aim.BREAK and gain.seat == winning.seat:
        yield Duck.UNDER_NULL, winning
    if gain.aim is Aim.BREAK and any(rival.seat == gain.seat for rival in at.behind):
        yield Duck.BEFORE_NULL, winning
    if aims.has_live_null(view, view.seat):
        yield Duck.OWN_NULL, winning
    if gain.aim is Aim.LOAD and gain.seat == winning.seat and not at.needs(gain.seat).tricks:
        yield Duck.LOAD, winning, at.needs(gain.seat)
    if gain.aim not in FOR_TRICKS and not aims.is_lost(view, view.seat):
        if not needs.tricks:
            yield Duck.ENOUGH, winning, needs
        rest = less(less(at.hand, best), other)
        sure, likely = at.sure(rest), at.likely(rest, needs.tricks)
        if sure.tricks >= needs.tricks:
            yield Duck.SURE, winning, needs, sure
        if sure.tricks + len(likely.cards) >= needs.tricks:
            yield Duck.LIKELY, winning, needs, sure, likely
        yield Duck.SHED, winning, at.below(best)
    yield Duck.THREAT, winning, at.threats(other)
    if at.ranking.is_trump(other):
        yield Duck.ANYWAY, winning, at.top(other)
    yield Duck.HOLD_UP, winning, at.between(best, other) or at.below(other)
    if not view.is_solitaire:
        yield Duck.THE_LEAD, winning


def _by_rank(at: Reading, best: Card, other: Card, gain: Gain, winning: Winning) -> Ideas:
    is_higher, between = at.ranking.beats(best, other), at.between(best, other)
    if not at.ranking.beats(best, winning.card):
        yield Rank.SHED_HIGH if is_higher else Rank.KEEP_HIGH, winning, between
        return
    threats = at.threats(other if is_higher else best)
    is_open = threats and between and {*between.cards} <= {*threats.cards}
    if is_open and is_higher == (gain.aim in FOR_TRICKS):
        yield Rank.GO_UP if is_higher else Rank.BE_OVERTAKEN, winning, between
    yield Rank.WIN_HIGH if is_higher else Rank.WIN_CHEAPLY, winning, between


def _throwing(at: Reading, best: Card, other: Card, gain: Gain) -> Ideas:
    """A hand that wants to lose tricks may yet keep a winner, to be sure of its bid."""
    shedding, keeping = _shedding(at, best, other), _keeping(at, best, other)
    for ideas in (keeping, shedding) if gain.aim in FOR_TRICKS else (shedding, keeping):
        yield from ideas


def _shedding(at: Reading, best: Card, other: Card) -> Ideas:
    if at.ranking.is_trump(best):
        yield (Throw.TRUMP,)
    if (mate := at.mate(other)) and at.ranking.beats(mate.high, other):
        yield Throw.KEEP_GUARD, mate, at.between(other, mate.high)
    yield Throw.DANGER, at.below(best), at.bottom(other)
    if best in at.dangers().cards:
        yield Throw.UNGUARDED, at.below(best), at.guard(other)
    if len(at.under(best)) > len(at.under(other)):
        yield Throw.WORSE_DANGER, at.below(best), at.below(other)
    if not any(map(at.ranking.is_trump, at.hand)) or at.under(best):
        yield Throw.TO_DISCARD, at.last(best)
    if len(at.over(other)) >= len(at.over(best)):
        yield Throw.KEEP_LOW, at.above(other)
    if not aims.is_hungry(at.view, at.view.seat):
        yield Throw.FIRST, at.below(best)


def _keeping(at: Reading, best: Card, other: Card) -> Ideas:
    if at.ranking.is_trump(other):
        yield (Throw.KEEP_TRUMP,)
    yield Throw.USELESS, at.bottom(best), at.below(other)
    if any(map(at.ranking.is_trump, at.hand)):
        yield Throw.TO_TRUMP, at.last(best)
    if (mate := at.mate(other)) and at.ranking.beats(mate.high, other):
        yield Throw.KEEP_COVER, mate, at.above(mate.high)
    if (mate := at.mate(best)) and at.ranking.beats(mate.high, best):
        yield Throw.COVERED, mate, at.below(other)
    yield Throw.KEEP_WINNER, at.below(other)
