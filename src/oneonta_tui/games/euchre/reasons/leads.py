"""For and against a lead. Each list of facts starts with the weightiest."""

from collections.abc import Iterator

from oneonta_tui.cards.deck import Card
from oneonta_tui.games.euchre.reasons import holdings
from oneonta_tui.games.euchre.reasons.facts import EuchreFact, Holding, Lead
from oneonta_tui.games.euchre.reasons.outlook import Outlook, outranking


def merits(look: Outlook, card: Card, rival: Card) -> Iterator[EuchreFact]:
    over, their_trumps = look.over(card), look.trumps_in(look.theirs)
    if not look.ranking.trump:
        yield from _suit_merits(look, card)
    if not over and not their_trumps:
        yield EuchreFact(Lead.CERTAIN, card)
    if look.ranking.is_trump(card):
        if their_trumps and not over:
            yield EuchreFact(Lead.DRAWS, card, their_trumps)
        if look.maker in look.partners and look.trumps_in(look.holds[look.maker]):
            yield EuchreFact(Lead.TO_MAKER, card, seat=look.maker)
        if over and len(look.trumps) > 1 and len(over) < (4 if look.is_making else 3):
            yield EuchreFact(Lead.DRIVES_OUT, card, over)
    else:
        yield from _side_merits(look, card, rival)
    for fact in holdings.merits(look, card, rival):
        if fact.kind is Holding.VOIDS and over:
            yield fact
        elif fact.kind is Holding.SPARE and over:
            yield EuchreFact(Lead.LOW, card, fact.cards)
    if not look.ranking.is_trump(card) and look.ranking.is_trump(rival):
        yield EuchreFact(Lead.KEEPS_TRUMPS, card, look.trumps)
    elif over and not look.over(rival):
        yield EuchreFact(Lead.KEEPS_WINNER, card, (rival,))
    elif len(over) > len(look.over(rival)) and not look.ranking.is_trump(card):
        yield EuchreFact(Lead.CHEAP, card, over)
    elif 0 < len(over) < min(len(look.over(rival)), 3):
        yield EuchreFact(Lead.NEAR_TOP, card, over)


def _suit_merits(look: Outlook, card: Card) -> Iterator[EuchreFact]:
    """Without trumps, tricks come from long suits."""
    over = look.over(card)
    equals = tuple(each for each in look.suit_in(card, look.hand) if look.over(each) == over)
    if equals and not over:
        yield EuchreFact(Lead.RUNS, card, equals)
    elif equals and len(over) == 1:
        yield EuchreFact(Lead.SETS_UP, card, (*equals, *over))
    for trick in look.view.tricks if over else ():
        first = trick.plays[0]
        is_theirs = first.seat in look.partners and look.suit_in(card, [first.card])
        if is_theirs and not look.lacks(first.seat, card):
            yield EuchreFact(Lead.RETURNS, card, seat=first.seat)


def _side_merits(look: Outlook, card: Card, rival: Card) -> Iterator[EuchreFact]:
    over, foe = look.over(card), look.ruffer(look.foes, card)
    is_best = not outranking(look.ranking, card, look.live)
    if is_best and foe is None and look.trumps_in(look.theirs):
        yield EuchreFact(Lead.BEST_OF_SUIT, card)
        out = len(look.suit_in(card, look.live))
        if not look.ranking.is_trump(rival) and out > len(look.suit_in(rival, look.live)):
            yield EuchreFact(Lead.GETS_ROUND, card, number=out)
    if over and (partner := look.ruffer(look.partners, card)) is not None:
        yield EuchreFact(Lead.PARTNER_RUFFS, card, seat=partner)
    if foe is not None:
        yield EuchreFact(Lead.FORCES, card, seat=foe)
    if _was_turned_down(look, card) and look.view.dealer in look.foes and over:
        yield EuchreFact(Lead.THROUGH_DEALER, card, seat=look.view.dealer)


def faults(look: Outlook, card: Card, rival: Card) -> Iterator[EuchreFact]:
    view, over, their_trumps = look.view, look.over(card), look.trumps_in(look.theirs)
    kept = list(holdings.faults(look, card, rival))
    if look.ranking.is_trump(card):
        if not their_trumps and look.ranking.trump:
            yield EuchreFact(Lead.DRAWS_NOTHING, card)
        if view.turned in over:
            yield EuchreFact(Lead.INTO_PICK_UP, card, (view.turned,), view.dealer)
        yield from (fact for fact in kept if fact.kind is Holding.GUARD)
        draws_maker = look.maker in look.foes and look.trumps_in(look.holds[look.maker])
        if over and draws_maker and not look.ranking.is_trump(rival):
            yield EuchreFact(Lead.HELPS_MAKER, card, seat=look.maker)
    else:
        if (foe := look.ruffer(look.foes, card)) is not None:
            yield EuchreFact(Lead.RUFFED, card, seat=foe)
        if not over and their_trumps:
            yield EuchreFact(Lead.TOO_SOON, card, their_trumps)
        if over and _was_turned_down(look, card) and view.dealer in look.partners:
            yield EuchreFact(Lead.NO_HELP, card, seat=view.dealer)
    # A card is better kept only if the other lead is the cheaper; else it is the weaker lead.
    is_weaker = len(over) > len(look.over(rival))
    if look.ranking.is_trump(card) != look.ranking.is_trump(rival):
        is_weaker = look.ranking.is_trump(rival) or not look.over(rival)
    if over and is_weaker:
        yield EuchreFact(Lead.LOSES_TO, card, over)
    yield from kept


def _was_turned_down(look: Outlook, card: Card) -> bool:
    """And not led since, which would tell more. At low, it tells nothing."""
    view, suit = look.view, look.ranking.suit
    is_fresh = all(suit(trick.plays[0].card) != suit(card) for trick in view.tricks)
    return is_fresh and not look.ranking.low and suit(card) == view.turned[1] != look.ranking.trump
