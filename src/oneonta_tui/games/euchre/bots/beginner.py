"""A learner: it counts its trumps, wins tricks as cheaply as it can, and leads its small cards."""

from oneonta_tui.bots.bot import Decision, Thinking
from oneonta_tui.cards.deck import Suit
from oneonta_tui.cards.game import Move
from oneonta_tui.games.euchre.bots.bits import (
    BIT,
    CARD,
    LEAST_PLAIN,
    LEFT,
    PLAIN_SUITS,
    RANK,
    SIDE_SUITS,
    TRUMPS,
    above,
    bits_of,
    highest,
    lowest,
    mask,
    pack_of,
)
from oneonta_tui.games.euchre.bots.card_play import CardPlay
from oneonta_tui.games.euchre.bots.leading import plain_lead
from oneonta_tui.games.euchre.bots.no_trump import plain_height
from oneonta_tui.games.euchre.bots.playout import choose_card
from oneonta_tui.games.euchre.bots.shedding import best_card
from oneonta_tui.games.euchre.bots.strength import is_laydown, is_obvious_call, ranked_down
from oneonta_tui.games.euchre.bots.talk import club_talk, pays_to_defend_alone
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

# A trump counts 2, and a bower or the joker 3. With no trump, the best of a suit counts 2, and the
# next 1.
CALLS_WITH = 6
CALLS_WITHOUT_TEAMS_WITH = {2: 6, 3: 7, 4: 8}  # By the number of players.
LAST_CHANCE_WITH = 7  # In their second round, or most hands without teams would be passed out.
GOES_ALONE_WITH = 10
DEFENDS_ALONE_WITH = 9


def beginner(view: EuchreView, seed: int, boldness: int = 0) -> Thinking[Decision]:
    yield
    return Decision(_move(view, boldness))


def _move(view: EuchreView, boldness: int) -> Move:
    if view.phase is Phase.NAME:
        return club_talk(view, view.turn)
    if view.phase is Phase.THROW_IN:
        is_ours = view.maker is not None and view.is_ally(view.maker)
        return moves.KEEP if is_ours else moves.THROW_IN
    if view.maker is None:
        return _bid(view, boldness)
    trump = trump_of(view)
    hand = mask(view.hand, trump)
    if view.phase is Phase.PLAY:
        return CARD[trump][_card(state_of(view))]
    if view.phase is Phase.DISCARD:
        return moves.discard(CARD[trump][_smallest(hand)])
    if view.phase is Phase.GIVE:
        return moves.give(CARD[trump][best_card(hand)])
    is_tempted = _count(view, hand, trump) + boldness >= DEFENDS_ALONE_WITH
    return (
        moves.alone(moves.DEFEND)
        if is_tempted and pays_to_defend_alone(view, view.seat)
        else moves.DEFEND
    )


def _bid(view: EuchreView, boldness: int) -> Move:
    call = _call(view, boldness)
    swaps = [move for move in view.legal if move.startswith(moves.UNDER)]
    if swaps and call == moves.PASS:
        return min(swaps, key=lambda move: (move.count(view.turned[1]), move))
    return call


def _call(view: EuchreView, boldness: int) -> Move:
    calls, rules = calls_on_offer(view), view.rules
    if not calls:
        return moves.PASS
    suit = max(calls, key=lambda suit: _appraise(view, suit))
    is_sure, is_obvious, count = _appraise(view, suit)
    enough = (
        CALLS_WITH if rules.has_partners else CALLS_WITHOUT_TEAMS_WITH[rules.players]
    ) - boldness
    if not rules.has_partners and view.phase is Phase.CALL:
        enough = min(enough - 1, LAST_CHANCE_WITH)
    if moves.is_alone(calls[suit]):
        is_enough = count + boldness >= GOES_ALONE_WITH - 1 and rules.alone_needs == 3
        return calls[suit] if is_sure or is_enough else moves.PASS
    if count < enough and not (is_sure or is_obvious) and moves.PASS in view.legal:
        return moves.PASS
    is_tempted = (
        rules.alone_needs == 3 and count + boldness + rules.partners_best >= GOES_ALONE_WITH
    )
    is_tempted &= not gives_sure_trick(view)
    if rules.has_loners and points_needed(view)[0] > 2 and (is_sure or is_tempted):
        return moves.alone(calls[suit])
    return calls[suit]


def _appraise(view: EuchreView, suit: Suit) -> tuple[bool, bool, int]:
    """Whether the hand is all winners, whether it is an obvious call, and its count."""
    hand, turned = mask(view.hand, suit), BIT[suit][view.turned]
    if suit in moves.WITHOUT_TRUMP:
        return False, False, _count(view, hand, suit)
    unseen = pack_of(view.rules, suit) & ~hand
    if view.phase is Phase.CALL or view.is_ally(view.dealer):
        unseen &= ~turned
    if view.phase is Phase.ORDER and view.seat == view.dealer:
        hand |= turned
        hand ^= _smallest(hand)
    is_obvious = is_obvious_call(
        ranked_down(hand) if view.rules.joker else hand, view.rules.has_partners
    )
    return is_laydown(hand, unseen), is_obvious, _count(view, hand, suit)


def _count(view: EuchreView, hand: int, trump: Suit) -> int:
    if trump not in moves.WITHOUT_TRUMP:
        return 2 * (hand & TRUMPS).bit_count() + (hand & -LEFT).bit_count()
    pack = pack_of(view.rules, trump)
    tops = sum(highest(pack & suit) for suit in PLAIN_SUITS)
    return 2 * (hand & (tops | TRUMPS)).bit_count() + (hand & tops >> 1).bit_count()


def _card(state: CardPlay) -> int:
    hand = state.hands[state.turn]
    if state.alone and state.turn == state.maker:
        return choose_card(state)  # A hand that it dares to play alone all but plays itself.
    if not state.led:
        if hand >= LEAST_PLAIN:
            return best_card(hand & ~TRUMPS or hand)
        return plain_lead(state, hand, state.unseen()) or _smallest(hand)
    legal = state.legal()
    if state.winner in state.friends[state.turn]:
        return _smallest(legal)
    return lowest(above(legal & (state.led | TRUMPS), state.best)) or _smallest(legal)


def _smallest(cards: int) -> int:
    """By the rank printed on it, and a trump only if there is nothing else."""
    if cards >= LEAST_PLAIN:
        return min(bits_of(cards), key=plain_height)
    side = [lowest(cards & suit) for suit in SIDE_SUITS if cards & suit]
    return min(side, key=RANK.__getitem__) if side else lowest(cards)
