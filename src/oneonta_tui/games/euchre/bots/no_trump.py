"""How a club player rates and plays a hand at no-trump or low."""

from oneonta_tui.games.euchre.bots.bits import (
    PLAIN_JOKER,
    PLAIN_SHIFT,
    PLAIN_SUITS,
    TRUMPS,
    above,
    highest,
    lowest,
)
from oneonta_tui.games.euchre.bots.card_play import CardPlay

# A card's points by how many unseen cards of its suit beat it: with enough guards, and without.
_GUARDED, _BARE = (70, 42, 22), (70, 20, 6)
_JOKER = 85
_OPEN_SUIT = -12  # For each that it cannot stop, unless it leads.


def plain_height(card: int) -> int:
    """Its place in its suit, with the joker above all."""
    return 8 if card == PLAIN_JOKER else (card.bit_length() - 1 - PLAIN_SHIFT) % 8


def plain_strength(hand: int, unseen: int, has_lead: bool) -> int:
    total = _JOKER if hand & PLAIN_JOKER else 0
    for suit in PLAIN_SUITS:
        held, out = hand & suit, unseen & suit
        if held < out and not has_lead:
            total += _OPEN_SUIT
        length = held.bit_count()
        while held:
            card = held & -held
            held ^= card
            if (over := (out & -card).bit_count()) < len(_BARE):
                total += (_GUARDED if length > over else _BARE)[over]
    return total


def lead(state: CardPlay, hand: int, unseen: int) -> int:
    """Cash the winners once they are enough; until then set up a card, and keep the stoppers."""
    foes = state.foes[state.turn]
    theirs = state.may_hold(foes, unseen)
    winners = hand & PLAIN_JOKER
    for suit in PLAIN_SUITS:
        winners |= hand & suit & -(highest(theirs & suit) or 1)
    taken = state.lost if state.maker in foes else state.made
    is_enough = taken + winners.bit_count() >= 3
    choice, most = 0, -1000
    for suit in PLAIN_SUITS:
        if not (held := hand & suit):
            continue
        card, length = highest(held), held.bit_count()
        if card & winners:
            worth = (100 if is_enough else 20) + 10 * length
        else:
            over = (theirs & suit & -card).bit_count()
            is_backed = length > 1 and (theirs & suit & -highest(held ^ card)).bit_count() == over
            worth = 45 if is_backed and over == 1 else 5 * length - over
            card = card if is_backed else lowest(held)
        if worth > most:
            choice, most = card, worth
    return choice


def follow(state: CardPlay, hand: int, unseen: int) -> int:
    seat, led = state.turn, state.led
    foes = state.foes[seat]
    behind = tuple(other for other in state.others[seat][: state.to_come] if other in foes)
    threats = above(state.may_hold(behind, unseen & led), state.best)
    is_ours = state.winner not in foes
    if not (held := hand & led):
        is_safe = is_ours and not threats
        return (
            hand & TRUMPS
            if hand & TRUMPS and not is_safe
            else spare(hand, state.may_hold(foes, unseen))
        )
    winners = above(held, state.best)
    shut_out = threats & highest(held) - 1
    if not winners or (is_ours and not shut_out):
        return lowest(held)
    return lowest(winners & -highest(shut_out)) if shut_out else lowest(winners)


def spare(hand: int, theirs: int) -> int:
    """The card to part with: not a winner, nor the guard of one to be."""
    choice, least = 0, 1000
    for suit in PLAIN_SUITS:
        if not (held := hand & suit):
            continue
        card, rivals = lowest(held), theirs & suit
        over, over_top = (rivals & -card).bit_count(), (rivals >> held.bit_length()).bit_count()
        cost = -over
        if not over:
            cost = 100 if rivals and held == card else 50
        elif held.bit_count() == over_top + 1:
            cost += 12 // over_top
        if cost < least:
            choice, least = card, cost
    return choice
