"""A learner: it counts its trumps, wins tricks as cheaply as it can, and leads its small cards."""

from oneonta_tui.bots.bot import Decision, Thinking
from oneonta_tui.cards.deck import Suit
from oneonta_tui.cards.game import Move
from oneonta_tui.games.euchre.bots.bits import (
    BIT,
    CARD,
    LEFT,
    PACK,
    RANK,
    RIGHT,
    SIDE_SUITS,
    TRUMPS,
    above,
    lowest,
    mask,
)
from oneonta_tui.games.euchre.bots.card_play import CardPlay
from oneonta_tui.games.euchre.bots.leading import plain_lead
from oneonta_tui.games.euchre.bots.playout import choose_card
from oneonta_tui.games.euchre.bots.strength import is_laydown, is_obvious_call
from oneonta_tui.games.euchre.bots.view_to_bits import (
    calls_on_offer,
    gives_sure_trick,
    points_needed,
    state_of,
    trump_of,
)
from oneonta_tui.games.euchre.rules import moves
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.rules.view import EuchreView

# A trump counts 2, and a bower 3.
CALLS_WITH = 6
CALLS_WITHOUT_TEAMS_WITH = 8
LAST_CHANCE_WITH = 7  # In their second round, or most hands without teams would be passed out.
GOES_ALONE_WITH = 10


def beginner(view: EuchreView, seed: int, boldness: int = 0) -> Thinking[Decision]:
    yield
    return Decision(_move(view, boldness))


def _move(view: EuchreView, boldness: int) -> Move:
    if view.phase is Phase.PLAY:
        return CARD[trump_of(view)][_card(state_of(view))]
    if view.phase is Phase.DISCARD:
        trump = trump_of(view)
        return moves.discard(CARD[trump][_smallest(mask(view.hand, trump))])
    if view.phase is Phase.THROW_IN:
        is_ours = view.maker is not None and view.is_ally(view.maker)
        return moves.KEEP if is_ours else moves.THROW_IN
    return _bid(view, boldness)


def _bid(view: EuchreView, boldness: int) -> Move:
    calls, rules = calls_on_offer(view), view.rules
    if not calls:
        return moves.PASS
    suit = max(calls, key=lambda suit: _appraise(view, suit))
    is_sure, is_obvious, count = _appraise(view, suit)
    enough = CALLS_WITH if rules.teams else CALLS_WITHOUT_TEAMS_WITH
    enough -= boldness
    if not rules.teams and view.phase is Phase.CALL:
        enough = min(enough - 1, LAST_CHANCE_WITH)
    if count < enough and not (is_sure or is_obvious) and moves.PASS in view.legal:
        return moves.PASS
    is_tempted = rules.alone_needs == 3 and count + boldness >= GOES_ALONE_WITH
    is_tempted &= not gives_sure_trick(view)
    if rules.teams and points_needed(view)[0] > 2 and (is_sure or is_tempted):
        return moves.alone(calls[suit])
    return calls[suit]


def _appraise(view: EuchreView, suit: Suit) -> tuple[bool, bool, int]:
    """Whether the hand is all winners, whether it is an obvious call, and its count."""
    hand, turned = mask(view.hand, suit), BIT[suit][view.turned]
    unseen = PACK[view.rules.deck] & ~hand
    if view.phase is Phase.CALL or view.is_ally(view.dealer):
        unseen &= ~turned
    if view.phase is Phase.ORDER and view.seat == view.dealer:
        hand |= turned
        hand ^= _smallest(hand)
    count = 2 * (hand & TRUMPS).bit_count() + (hand & (RIGHT | LEFT)).bit_count()
    return is_laydown(hand, unseen), is_obvious_call(hand, view.rules.teams), count


def _card(state: CardPlay) -> int:
    hand = state.hands[state.turn]
    if state.alone and state.turn == state.maker:
        return choose_card(state)  # A hand that it dares to play alone all but plays itself.
    if not state.led:
        return plain_lead(state, hand, state.unseen()) or _smallest(hand)
    legal = state.legal()
    if state.winner in state.friends[state.turn]:
        return _smallest(legal)
    return lowest(above(legal & (state.led | TRUMPS), state.best)) or _smallest(legal)


def _smallest(cards: int) -> int:
    """By the rank printed on it, and a trump only if there is nothing else."""
    side = [lowest(cards & suit) for suit in SIDE_SUITS if cards & suit]
    return min(side, key=RANK.__getitem__) if side else lowest(cards)
