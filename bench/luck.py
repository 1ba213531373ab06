"""Takes luck out of what one seat gains among intermediates, without changing its mean.

Wherever the seat leaves the intermediate's move, the cards that it has not seen are shuffled again
and again, and a shuffle is undone unless the intermediates would have done just what they did. For
all the seat knew, each deal of that chain is as likely as the true one. So what the move gains on
the true deal, less its mean gain along the chain, is luck: it averages zero, whoever finishes the
hands. The expert's own way of dealing takes no part.

That needs no long chain. The true deal is already a fair draw from those that fit, and each step
keeps it one: a shuffle is as likely as its reverse, and a deal counts again when one is undone.
No rule may ask a secret question, such as a throw-in. `bench/luck_check.py` tests all this.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, groupby
from random import Random
from statistics import fmean
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from oneonta_tui.cards.deck import Card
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

# From an opening, and the true states and moves: the seat's turn, unless that deal is ruled out.
Replay: TypeAlias = Callable[
    [EuchreState, Sequence[EuchreState], Sequence[Move]], EuchreState | None
]


class Link(NamedTuple):
    """One deal of a chain."""

    opening: EuchreState
    turn: EuchreState


def replayed(
    state: EuchreState, states: Sequence[EuchreState], made: Sequence[Move]
) -> EuchreState | None:
    """None as soon as an intermediate does something that the seat would notice."""
    seat = states[-1].to_move or 0
    for true, move in zip(states, made, strict=False):
        assert state.to_move is not None
        if state.to_move != seat:
            view = state.view(state.to_move)
            if len(state.tricks) < _COUNTED_OUT:
                theirs = reconsidered(view, club_move(view), None)
                if state.seen_as(theirs, seat) != true.seen_as(move, seat):
                    return None
                move = theirs
            elif view != true.view(state.to_move):  # It has had another gift, say.
                return None
        state = state.after(move)
    return state


def chain(
    opening: EuchreState,
    made: Sequence[Move],
    luck: Random,
    shuffles: int = _SHUFFLES,
    replay: Replay = replayed,
) -> Iterator[Link]:
    """The true deal, and the deal after each shuffle. `made` leads to the seat's turn."""
    states = [*accumulate(made, EuchreState.after, initial=opening)]
    true = states[-1]
    view = true.view(true.to_move or 0)
    # Those who have played to a counted-out trick keep their cards, and so their choice.
    kept = {view.turned}
    for play in true.trick if len(true.tricks) >= _COUNTED_OUT else ():
        theirs = true.view(play.seat)
        kept.update(theirs.hand, theirs.buried)
    hidden = [card for card in unseen(view) if card not in kept]
    swap, link = dict(zip(hidden, hidden, strict=True)), Link(opening, true)
    yield link
    for step in range(shuffles if len(hidden) >= 3 else 0):
        some = luck.sample(hidden, (2, len(hidden), 3)[step % 3])
        tried = swap | {one: swap[two] for one, two in zip(some, some[1:] + some[:1], strict=True)}
        turn = replay(other := _swapped(opening, tried), states, made)
        if turn and turn.view(view.seat) == view:
            swap, link = tried, Link(other, turn)
        yield link


def luck_of(links: Iterable[Link], move: Move, usual: Move) -> float:
    """Of making `move` for `usual`."""
    gains: list[float] = []
    for turn, repeats in groupby(link.turn for link in links):
        gains += [_gain(turn, move, usual)] * len([*repeats])
    return gains[0] - fmean(gains)


def _swapped(opening: EuchreState, swap: Mapping[Card, Card]) -> EuchreState:
    *hands, kitty = (
        tuple(swap.get(card, card) for card in cards) for cards in (*opening.hands, opening.kitty)
    )
    return replace(opening, hands=tuple(hands), kitty=kitty)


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
