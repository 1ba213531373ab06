"""For and against a card played to a trick. Each list of facts starts with the weightiest."""

from collections.abc import Iterator

from oneonta_tui.cards.deck import Card
from oneonta_tui.games.euchre.reasons import holdings
from oneonta_tui.games.euchre.reasons.facts import EuchreFact, Follow
from oneonta_tui.games.euchre.reasons.outlook import Outlook, was_forced


def setting(look: Outlook, card: Card, rival: Card) -> EuchreFact | None:
    if _heads(look, card) or _heads(look, rival):
        return None
    return _of_winner(look, Follow.WINNING, card)


def merits(look: Outlook, card: Card, rival: Card) -> Iterator[EuchreFact]:
    winner = look.ranking.winning(look.view.trick)
    is_ours, threats = winner.seat in look.partners, look.threats(card)
    if _heads(look, card):
        if is_ours and not _heads(look, rival):
            if shut_out := _shut_out(look, card, rival):
                yield EuchreFact(Follow.COVERS, card, shut_out, winner.seat)
            else:
                yield _of_winner(look, Follow.TAKES_LEAD, card)
        if not threats:
            yield _of_winner(look, Follow.TAKES, card)
        if _heads(look, rival):
            if look.ranking.beats(rival, card) and is_ours:
                yield from holdings.merits(look, card, rival)
            elif look.ranking.beats(rival, card):
                is_enough = threats == look.threats(rival)
                yield _of_winner(look, Follow.ENOUGH if is_enough else Follow.CHEAPLY, card)
            return
        is_ruff = not look.suit_in(card, [winner.card])
        yield _of_winner(look, Follow.RUFFS if is_ruff else Follow.HEADS, card)
        return
    if _heads(look, rival):
        if is_ours:
            yield _of_winner(look, Follow.LEAVES if threats else Follow.LEAVES_SAFE, card)
        elif (partner := _rescuer(look)) is not None:
            chose_to_bid = partner == look.maker and not was_forced(look.view)
            kind = Follow.TRUSTS_MAKER if chose_to_bid else Follow.TRUSTS
            yield EuchreFact(kind, card, seat=partner)
    yield from holdings.merits(look, card, rival)


def faults(look: Outlook, card: Card, rival: Card) -> Iterator[EuchreFact]:
    is_ours = look.ranking.winning(look.view.trick).seat in look.partners
    if _heads(look, card):
        if is_ours and not _heads(look, rival) and not _is_called_for(look, card, rival):
            yield _of_winner(look, Follow.WASTED, card)
        if not _heads(look, rival) or look.ranking.beats(rival, card):
            danger = _shut_out(look, rival, card) if _heads(look, rival) else look.threats(card)
            yield from _beaten(look, Follow.BEATEN, card, danger)
    elif _heads(look, rival):
        if is_ours:
            yield from _beaten(look, Follow.EXPOSES, card, _shut_out(look, rival, card))
        else:
            kind = Follow.CONCEDES if _rescuer(look) is None else Follow.LEAVES_TO_CHANCE
            yield _of_winner(look, kind, card)
    yield from holdings.faults(look, card, rival)


def _heads(look: Outlook, card: Card) -> bool:
    return look.winner_after(card).card == card


def _of_winner(look: Outlook, kind: Follow, card: Card) -> EuchreFact:
    winner = look.ranking.winning(look.view.trick)
    return EuchreFact(kind, card, (winner.card,), winner.seat)


def _shut_out(look: Outlook, card: Card, rival: Card) -> tuple[Card, ...]:
    """The threats that this card stops and the rival does not. Those in the suit led, if any."""
    still = look.threats(card)
    stopped = tuple(threat for threat in look.threats(rival) if threat not in still)
    return look.suit_in(look.view.trick[0].card, stopped) or stopped


def _is_called_for(look: Outlook, card: Card, rival: Card) -> bool:
    """Whether it shuts out a higher card of the suit led, or the trump of a foe who lacks it."""
    led, stopped = look.view.trick[0].card, _shut_out(look, card, rival)
    ruffer = look.ruffer((seat for seat in look.to_come if seat in look.foes), led)
    return bool(look.suit_in(led, stopped) or (stopped and ruffer is not None))


def _rescuer(look: Outlook) -> int | None:
    """A partner still to play who may beat the winning card."""
    top = look.ranking.winning(look.view.trick).card
    to_come = (seat for seat in look.to_come if seat in look.partners)
    able = (at for at in to_come if any(look.ranking.beats(c, top) for c in look.holds[at]))
    return next(able, None)


def _beaten(
    look: Outlook, kind: Follow, card: Card, danger: tuple[Card, ...]
) -> Iterator[EuchreFact]:
    led = look.view.trick[0].card
    for seat in look.to_come:
        cards = tuple(threat for threat in danger if threat in look.holds[seat])
        if cards and seat in look.foes:
            is_void = kind is Follow.BEATEN and look.lacks(seat, led)
            cards = look.suit_in(led, cards) or cards
            yield EuchreFact(Follow.OVERRUFFED if is_void else kind, card, cards, seat)
            return
