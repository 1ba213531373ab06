"""For and against a lead. Each list of facts starts with the weightiest."""

from collections.abc import Iterator

from oneonta_tui.cards.deck import Card
from oneonta_tui.games.euchre.reasons import holdings
from oneonta_tui.games.euchre.reasons.facts import Fact, Holding, Lead
from oneonta_tui.games.euchre.reasons.outlook import Outlook, outranking


def merits(look: Outlook, card: Card, rival: Card) -> Iterator[Fact]:
    over, their_trumps = look.over(card), look.trumps_in(look.theirs)
    if not over and not their_trumps:
        yield Fact(Lead.CERTAIN, card)
    if look.ranking.is_trump(card):
        if their_trumps and not over:
            yield Fact(Lead.DRAWS, card, their_trumps)
        if look.maker in look.partners and look.trumps_in(look.holds[look.maker]):
            yield Fact(Lead.TO_MAKER, card, seat=look.maker)
        if over and len(look.trumps) > 1 and len(over) < (4 if look.is_making else 3):
            yield Fact(Lead.DRIVES_OUT, card, over)
    else:
        yield from _side_merits(look, card, rival)
    for fact in holdings.merits(look, card, rival):
        if fact.kind is Holding.VOIDS and over:
            yield fact
        elif fact.kind is Holding.SPARE and over:
            yield Fact(Lead.LOW, card, fact.cards)
    if not look.ranking.is_trump(card) and look.ranking.is_trump(rival):
        yield Fact(Lead.KEEPS_TRUMPS, card, look.trumps)
    elif over and not look.over(rival):
        yield Fact(Lead.KEEPS_WINNER, card, (rival,))
    elif len(over) > len(look.over(rival)) and not look.ranking.is_trump(card):
        yield Fact(Lead.CHEAP, card, over)
    elif 0 < len(over) < min(len(look.over(rival)), 3):
        yield Fact(Lead.NEAR_TOP, card, over)


def _side_merits(look: Outlook, card: Card, rival: Card) -> Iterator[Fact]:
    over, foe = look.over(card), look.ruffer(look.foes, card)
    is_best = not outranking(look.ranking, card, look.live)
    if is_best and foe is None and look.trumps_in(look.theirs):
        yield Fact(Lead.BEST_OF_SUIT, card)
        out = len(look.suit_in(card, look.live))
        if not look.ranking.is_trump(rival) and out > len(look.suit_in(rival, look.live)):
            yield Fact(Lead.GETS_ROUND, card, number=out)
    if over and (partner := look.ruffer(look.partners, card)) is not None:
        yield Fact(Lead.PARTNER_RUFFS, card, seat=partner)
    if foe is not None:
        yield Fact(Lead.FORCES, card, seat=foe)
    if _was_turned_down(look, card) and look.view.dealer in look.foes and over:
        yield Fact(Lead.THROUGH_DEALER, card, seat=look.view.dealer)


def faults(look: Outlook, card: Card, rival: Card) -> Iterator[Fact]:
    view, over, their_trumps = look.view, look.over(card), look.trumps_in(look.theirs)
    kept = list(holdings.faults(look, card, rival))
    if look.ranking.is_trump(card):
        if not their_trumps:
            yield Fact(Lead.DRAWS_NOTHING, card)
        if view.turned in over:
            yield Fact(Lead.INTO_PICK_UP, card, (view.turned,), view.dealer)
        yield from (fact for fact in kept if fact.kind is Holding.GUARD)
        if over and look.maker in look.foes and look.trumps_in(look.holds[look.maker]):
            yield Fact(Lead.HELPS_MAKER, card, seat=look.maker)
    else:
        if (foe := look.ruffer(look.foes, card)) is not None:
            yield Fact(Lead.RUFFED, card, seat=foe)
        if not over and their_trumps:
            yield Fact(Lead.TOO_SOON, card, their_trumps)
        if over and _was_turned_down(look, card) and view.dealer in look.partners:
            yield Fact(Lead.NO_HELP, card, seat=view.dealer)
    # A card is better kept only if the other lead is the cheaper; else it is the weaker lead.
    is_weaker = len(over) > len(look.over(rival)) or (
        look.ranking.is_trump(rival) and not look.ranking.is_trump(card)
    )
    if over and is_weaker:
        yield Fact(Lead.LOSES_TO, card, over)
    yield from kept


def _was_turned_down(look: Outlook, card: Card) -> bool:
    """And not led since, which would tell more."""
    view, suit = look.view, look.ranking.suit
    is_fresh = all(suit(trick.plays[0].card) != suit(card) for trick in view.tricks)
    return is_fresh and suit(card) == view.turned[1] != look.ranking.trump
