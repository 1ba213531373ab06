"""Takes luck out of what one seat gains among intermediates, without changing its mean.

Wherever the seat leaves the intermediate's move, the cards that it has not seen are shuffled again
and again, and a shuffle is undone unless the intermediates would have done just what they did. For
all the seat knew, each deal of that chain is as likely as the true one. So what the move gains on
the true deal, less its mean gain along the chain, is luck: it averages zero, whoever finishes the
hands. The expert's own way of dealing takes no part.
"""

from collections.abc import Sequence
from random import Random
from statistics import fmean

from msgspec.structs import replace

from oneonta_tui.cards.game import Move
from oneonta_tui.cards.knowledge import unseen
from oneonta_tui.games.euchre.bots.bits import BIT, mask
from oneonta_tui.games.euchre.bots.expert.any_rules import finished
from oneonta_tui.games.euchre.bots.intermediate import club_move
from oneonta_tui.games.euchre.bots.playout import play_out
from oneonta_tui.games.euchre.bots.second_thoughts import reconsidered
from oneonta_tui.games.euchre.bots.view_to_bits import state_of, trump_of
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.rules.scoring import hand_points
from oneonta_tui.games.euchre.rules.state import EuchreState

_SHUFFLES = 360
_COUNTED_OUT = 3  # After so many tricks an intermediate's card is too slow to work out again.


def luck_of(
    opening: EuchreState, made: Sequence[Move], move: Move, usual: Move, luck: Random
) -> float:
    """`made` leads from the opening to the seat's turn, where it makes `move` for `usual`."""
    states = [opening]
    for each in made:
        states.append(states[-1].after(each))
    true = states[-1]
    assert true.to_move is not None
    view = true.view(true.to_move)
    # Those who have played to a counted-out trick keep their cards, and so their choice.
    kept = {view.turned}
    for play in true.trick if len(true.tricks) >= _COUNTED_OUT else ():
        theirs = true.view(play.seat)
        kept.update(theirs.hand, theirs.buried)
    hidden = [card for card in unseen(view) if card not in kept]
    if len(hidden) < 3:
        return 0.0
    swap, gains = dict(zip(hidden, hidden, strict=True)), [_gain(true, move, usual)]
    for step in range(_SHUFFLES):
        some = luck.sample(hidden, (2, len(hidden), 3)[step % 3])
        tried = swap | {one: swap[two] for one, two in zip(some, some[1:] + some[:1], strict=True)}
        other = _replayed(opening, tried, states, made, view.seat)
        if other and other.view(view.seat) == view:
            swap = tried
            gains.append(_gain(other, move, usual))
        else:
            gains.append(gains[-1])
    return gains[0] - fmean(gains)


def _replayed(
    opening: EuchreState,
    swap: dict[str, str],
    states: Sequence[EuchreState],
    made: Sequence[Move],
    seat: int,
) -> EuchreState | None:
    """None as soon as an intermediate does something that the seat would notice."""
    *hands, kitty = (
        tuple(swap.get(card, card) for card in cards) for cards in (*opening.hands, opening.kitty)
    )
    state = replace(opening, hands=tuple(hands), kitty=kitty)
    for true, move in zip(states, made, strict=False):
        assert state.to_move is not None
        if state.to_move != seat and len(state.tricks) < _COUNTED_OUT:
            view = state.view(state.to_move)
            theirs = reconsidered(view, club_move(view), None)
            if state.seen_as(theirs, seat) != true.seen_as(move, seat):
                return None
            move = theirs
        state = state.after(move)
    return state


def _gain(state: EuchreState, move: Move, usual: Move) -> float:
    return _margin(state, move) - _margin(state, usual)


def _margin(state: EuchreState, move: Move) -> float:
    """With the hand finished by rule of thumb."""
    seat, rules = state.to_move or 0, state.rules
    if state.phase is Phase.PLAY:
        trump = trump_of(state)
        play = state_of(state.view(seat)).with_hands([mask(hand, trump) for hand in state.hands], 0)
        play.play(BIT[trump][move])
        end, tricks = state, play_out(play)
    else:
        end, tricks = finished(state.after(move))
    if end.maker is None:
        return 0.0
    scored = hand_points(rules, end.maker, end.alone, tricks, end.lone_defender is not None)
    theirs = [points for at, points in enumerate(scored) if rules.side(at) != rules.side(seat)]
    return scored[seat] - fmean(theirs)
