"""Choosing a card: take tricks until the bid is safe, then duck and shed what might win."""

from math import prod

from oneonta_tui.cards.deck import Card, Hand
from oneonta_tui.games.oneonta.bots import aims
from oneonta_tui.games.oneonta.bots.counting import Count, less
from oneonta_tui.games.oneonta.bots.trick_estimate import outlook, sure_tricks

LIKELY = 0.6  # A card with this chance of holding the trick is played as a winner.
PLENTY = 0.5  # Forced tricks beyond those wanted, at which a hand starts to shed its winners.
NULL_SLACK = 1.0  # Spare tricks in hand that allow giving one away, to break a null.
NULL_RISK = 0.5  # At a full table it stays low before a null even when this far short of tricks.
PLAIN_FIRST = 0.5  # How much surer a trump must be, to be led before a plain winner.


def choose_card(count: Count) -> Card:
    legal = count.ordered(count.view.legal)
    wanted = aims.tricks_wanted(count)
    if _has_enough(count, count.hand, wanted) or _can_afford_to_break_null(count, wanted):
        return _duck(count, legal, wanted)
    return _take(count, legal, wanted)


def _has_enough(count: Count, hand: Hand, wanted: int) -> bool:
    """Whether these cards will bring the tricks without trying."""
    return wanted <= sure_tricks(count, hand) or wanted + PLENTY <= outlook(count, hand).least


def _can_afford_to_break_null(count: Count, wanted: int) -> bool:
    view = count.view
    if view.rules.solitaire:
        return False
    nulls = [rival.seat for rival in count.rivals if aims.has_live_null(view, rival.seat)]
    if not (is_lost := aims.is_lost(view, view.seat)):
        players = view.rules.players
        nulls = [seat for seat in nulls if aims.is_worth_a_risk(aims.contract(view, seat), players)]
    is_winning = bool(view.trick) and count.ranking.winning(view.trick).seat in nulls
    if is_lost:
        return is_winning or (bool(nulls) and not view.trick)
    if is_winning:  # The null's stake is usually worth more than the risk.
        return wanted < aims.tricks_left(view)
    if len(count.rivals) == 1:
        return bool(nulls) and wanted + NULL_SLACK <= outlook(count, count.hand).most
    # A high card would give cover to a null that has still to play.
    behind = count.rivals[: len(count.rivals) - len(view.trick)]
    return (
        any(rival.seat in nulls for rival in behind)
        and wanted < aims.tricks_left(view)
        and wanted - NULL_RISK <= outlook(count, count.hand).most
    )


def _trump_to_draw_with(count: Count, wanted: int) -> Card | None:
    """A top trump, if the hand can draw all the others, which might trump its plain winners."""
    is_trump = count.ranking.is_trump
    tops = [card for card in count.hand if not count.above(card)]
    top_trumps = list(filter(is_trump, tops))
    out = sum(map(is_trump, count.outstanding))
    is_at_risk = any(_holds(count, card, hoping=True) < 1 for card in tops)
    return top_trumps[0] if is_at_risk and len(top_trumps) >= out > 0 else None


def _take(count: Count, legal: Hand, wanted: int) -> Card:
    if not count.view.trick and (trump := _trump_to_draw_with(count, wanted)):
        return trump
    chances = {card: _holds(count, card, hoping=True) for card in legal}
    winners = tuple(card for card in legal if chances[card] >= LIKELY)
    if not winners:
        hopefuls = tuple(card for card in legal if chances[card] > 0)
        if count.view.trick and hopefuls and len(count.rivals) > 1:
            best = max(hopefuls, key=chances.__getitem__)
            if chances[best] >= LIKELY / 2:
                return best
        return _cheapest(count, legal)
    if not count.view.trick:
        # Cash plain winners while they last; trumps will keep.
        return max(
            winners,
            key=lambda card: chances[card] - PLAIN_FIRST * count.ranking.is_trump(card),
        )
    return _win_with(count, winners, wanted)


def _duck(count: Count, legal: Hand, wanted: int) -> Card:
    chances = {card: _holds(count, card, hoping=False) for card in legal}
    safest = min(chances.values())
    if safest >= 1:
        return _win_with(count, legal, wanted)
    losers = tuple(card for card in legal if chances[card] <= safest + 1e-9)
    return _shed(count, losers, wanted)


def _win_with(count: Count, winners: Hand, wanted: int) -> Card:
    return _shed(count, winners, wanted - 1)


def _shed(count: Count, cards: Hand, wanted: int) -> Card:
    """The most dangerous card that the tricks still wanted can spare, or else the cheapest."""
    spare = [card for card in cards if _has_enough(count, less(count.hand, card), wanted)]
    if not spare:
        return _cheapest(count, cards)

    def danger_left(card: Card) -> tuple[float, float]:
        rest = outlook(count, less(count.hand, card))
        return round(rest.least + rest.forced, 9), round(rest.most, 9)

    return min(reversed(spare), key=danger_left)


def _cheapest(count: Count, cards: Hand) -> Card:
    return max(cards, key=lambda card: round(outlook(count, less(count.hand, card)).most, 9))


def _holds(count: Count, card: Card, hoping: bool) -> float:
    """The chance that the card takes this trick."""
    view = count.view
    led = view.trick[0].card if view.trick else card
    if view.trick and not count.ranking.beats(card, count.ranking.winning(view.trick).card):
        return 0.0
    chances = []
    for rival in count.rivals[: len(count.rivals) - len(view.trick)]:
        # A rival with nothing to lose does whatever this seat would like least.
        tries = aims.is_hungry(view, rival.seat) or (hoping and aims.is_lost(view, rival.seat))
        beaten = count.can_beat if tries else count.must_beat
        chances.append(1 - beaten(rival, card, led))
    return prod(chances, start=1.0)
