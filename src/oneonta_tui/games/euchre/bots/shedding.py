"""Which card a club player parts with: the dealer's discard, and a throw to a trick."""

from oneonta_tui.games.euchre.bots.bits import (
    ACES,
    LEAST_PLAIN,
    NEXT,
    RANK,
    SIDE,
    SIDE_SUITS,
    TRUMPS,
    bits_of,
    highest,
)
from oneonta_tui.games.euchre.bots.card_play import CardPlay
from oneonta_tui.games.euchre.bots.no_trump import plain_height


def choose_discard(six: int) -> int:
    """Make a void, or start on one, if that costs no ace. A trump goes only from six."""
    choice, least = six & -six, 1000
    for suit in SIDE_SUITS:
        if not (held := six & suit):
            continue
        card = held & -held
        cost = RANK[card]
        if card & ACES:
            cost += 100
        elif held == card:
            cost -= 10
        elif held.bit_count() == 2:
            cost -= 2
        cost = 2 * cost + (suit == NEXT)
        if cost < least:
            choice, least = card, cost
    return choice


def best_card(hand: int) -> int:
    """The top trump, or else the highest card: what a loner's partner passes."""
    if hand & TRUMPS:
        return highest(hand)
    return max(bits_of(hand), key=plain_height if hand >= LEAST_PLAIN else RANK.__getitem__)


def throw(state: CardPlay, hand: int, unseen: int) -> int:
    """Keep winners and their guards, and with a trump in hand work towards a void."""
    if not hand & SIDE:
        return hand & -hand
    theirs = state.may_hold(state.foes[state.turn], unseen)
    choice, least = 0, 1000
    for suit in SIDE_SUITS:
        if not (held := hand & suit):
            continue
        card = held & -held
        rivals = theirs & suit
        over = (rivals & -card).bit_count()
        cost = RANK[card]
        if card & ACES:
            cost += 100
        elif not rivals:
            cost -= 5  # No foe can lead the suit.
        elif not over:
            cost += 30
        elif held == card:
            cost -= 5 if hand & TRUMPS else 0
        elif held.bit_count() == 2 and (rivals >> held.bit_length()).bit_count() == 1:
            cost += 4
        if cost < least:
            choice, least = card, cost
    return choice
