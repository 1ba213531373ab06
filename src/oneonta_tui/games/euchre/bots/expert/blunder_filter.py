"""The moves that a partner would call blunders, which the expert needs a good reason to make."""

from oneonta_tui.cards.deck import Suit
from oneonta_tui.cards.game import Move
from oneonta_tui.games.euchre.bots.bits import (
    ACES,
    BIT,
    PACK,
    SIDE,
    SIDE_SUITS,
    TRUMPS,
    above,
    highest,
    lowest,
    mask,
)
from oneonta_tui.games.euchre.bots.card_play import CardPlay
from oneonta_tui.games.euchre.bots.shedding import choose_discard
from oneonta_tui.games.euchre.bots.strength import is_laydown, is_obvious_call
from oneonta_tui.games.euchre.bots.view_to_bits import (
    calls_on_offer,
    gives_sure_trick,
    points_needed,
    position_of,
    state_of,
    trump_of,
)
from oneonta_tui.games.euchre.rules import moves
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.rules.view import EuchreView


def decent_moves(view: EuchreView) -> list[Move]:
    if view.phase is Phase.THROW_IN:
        return list(view.legal)
    if view.phase in (Phase.ORDER, Phase.CALL):
        return _decent_bids(view)
    bit = BIT[trump_of(view)]
    cards = SIDE if view.phase is Phase.DISCARD else _decent_cards(state_of(view))
    return [move for move in view.legal if bit[move[-2:]] & cards] or list(view.legal)


def _decent_bids(view: EuchreView) -> list[Move]:
    may_go_alone = view.rules.teams and points_needed(view)[0] > 2 and not gives_sure_trick(view)
    bids = [move for move in view.legal if may_go_alone or not moves.is_alone(move)]
    calls = calls_on_offer(view)
    if any(is_obvious_call(_holding(view, suit), view.rules.teams) for suit in calls):
        bids = [move for move in bids if move != moves.PASS]
    sure = [moves.alone(call) for suit, call in calls.items() if is_sure_march(view, suit)]
    return sure if sure and may_go_alone else bids


def _holding(view: EuchreView, suit: Suit) -> int:
    """The five cards that it would play with."""
    hand = mask(view.hand, suit)
    if view.phase is Phase.ORDER and view.seat == view.dealer:
        hand |= BIT[suit][view.turned]
        return hand ^ choose_discard(hand)
    return hand


def is_sure_march(view: EuchreView, suit: Suit) -> bool:
    """Whether with this suit as trump, and no help, it takes every trick however the cards lie."""
    hand, unseen = _holding(view, suit), PACK[view.rules.deck] & ~mask(view.hand, suit)
    if view.phase is Phase.CALL or view.is_ally(view.dealer):
        unseen &= ~BIT[suit][view.turned]
    if not position_of(view):
        return is_laydown(hand, unseen)
    # It must first win the lead, with its best trump.
    return not hand & SIDE and hand > unseen and is_laydown(hand ^ highest(hand), unseen)


def _decent_cards(state: CardPlay) -> int:
    hand = state.hands[state.turn]
    unseen = state.unseen()
    theirs = state.may_hold(state.foes[state.turn], unseen)
    losers = sum(hand & suit & highest(theirs & suit) - 1 for suit in SIDE_SUITS if theirs & suit)
    return (_follows if state.led else _leads)(state, unseen, theirs, losers)


def _follows(state: CardPlay, unseen: int, theirs: int, losers: int) -> int:
    cards, led, seat = state.legal(), state.led, state.turn
    winners = above(cards & (led | TRUMPS), state.best)
    under = cards ^ winners
    barred = under & TRUMPS if cards & SIDE else 0
    for suit in (*SIDE_SUITS, TRUMPS):
        barred |= under & suit & ~lowest(cards & suit)
        if cards & losers and theirs & suit:
            barred |= under & suit & ACES
    if led != TRUMPS and under and state.winner in state.friends[seat]:
        behind = tuple(s for s in state.others[seat][: state.to_come] if s in state.foes[seat])
        if not above(state.may_hold(behind, unseen & led), state.best):
            barred |= winners & TRUMPS
    return cards & ~barred or cards


def _leads(state: CardPlay, unseen: int, theirs: int, losers: int) -> int:
    seat = state.turn
    hand, friends = state.hands[seat], state.friends[seat]
    trumps, side = hand & TRUMPS, hand & SIDE
    is_marching = seat == state.maker and not state.lost
    if not theirs & TRUMPS:
        is_squeeze = is_marching and side.bit_count() == 1
        return hand if is_squeeze and not state.may_hold(friends, unseen & TRUMPS) else side or hand
    if is_marching and state.alone and is_laydown(hand, unseen):
        return above(hand, highest(theirs))
    if hand.bit_count() == 2:
        is_top_trump_due = state.maker not in friends
    else:
        is_top_trump_due = is_marching and (state.alone or trumps.bit_count() > 1)
    return hand & ~losers if is_top_trump_due and trumps > theirs else hand
