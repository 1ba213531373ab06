"""Where a club player leaves its rules of thumb.

These are kept out of `choose_card`, whose answer the card network was trained on as an input.
"""

from oneonta_tui.cards.game import Move
from oneonta_tui.games.euchre.bots.bits import BIT, CARD, SIDE, TRUMPS, above
from oneonta_tui.games.euchre.bots.card_play import CardPlay
from oneonta_tui.games.euchre.bots.endings import Ending
from oneonta_tui.games.euchre.bots.shedding import throw
from oneonta_tui.games.euchre.bots.view_to_bits import state_of, trump_of
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.rules.view import EuchreView

# The other card must win this many deals for each that it loses, and this share of all besides.
_ODDS, _LEAST_SHARE = 2, 0.05


def reconsidered(view: EuchreView, habit: Move, ending: Ending | None) -> Move:
    if ending:
        return _counted_out(ending, habit)
    if view.phase is Phase.PLAY and view.ranking.trump and view.trick and len(view.hand) > 2:
        state, trump = state_of(view), trump_of(view)
        if BIT[trump][habit] & TRUMPS and _needs_a_friends_trick(state):
            return CARD[trump][throw(state, state.hands[state.turn], state.unseen())]
    return habit


def _counted_out(ending: Ending, habit: Move) -> Move:
    wins = ending.likely.wins
    other = next(card for card in wins if card != habit)
    if poor := ending.poor_card:
        return other if poor == habit else habit
    is_plain = wins[other] - _ODDS * wins[habit] > _LEAST_SHARE * ending.likely.deals
    return other if is_plain else habit


def _needs_a_friends_trick(state: CardPlay) -> bool:
    """Its top trump will win at any time, its trumps are too few, and a friend may win this one."""
    seat, unseen = state.turn, state.unseen()
    hand, foes = state.hands[seat], state.foes[seat]
    if state.led == TRUMPS or hand & state.led or not hand & SIDE or state.winner not in foes:
        return False
    behind = tuple(other for other in state.others[seat][: state.to_come] if other not in foes)
    trumps, taken = hand & TRUMPS, state.lost if state.maker in foes else state.made
    return (
        trumps > state.may_hold(foes, unseen)
        and taken + trumps.bit_count() < 3
        and above(state.may_hold(behind, unseen & state.led), state.best) != 0
    )
