"""From a view to the integers of the core."""

from collections.abc import Iterator
from typing import TypeAlias

from oneonta_tui.cards.deck import Suit
from oneonta_tui.cards.game import Move
from oneonta_tui.games.euchre.bots.bits import BIT, mask, pack_of
from oneonta_tui.games.euchre.bots.card_play import CardPlay, seating
from oneonta_tui.games.euchre.rules import moves
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.rules.options import SEATS
from oneonta_tui.games.euchre.rules.state import EuchreState
from oneonta_tui.games.euchre.rules.view import EuchreView

# Code that is given a state in this guise reads only what every seat's view would show.
Public: TypeAlias = EuchreView | EuchreState

_PLENTY = 99  # Points needed, while no one hand can end the game.


def trump_of(table: Public) -> Suit:
    """A suit, `NO_TRUMP` or `LOW`: the key to the cards' bits."""
    return table.ranking.trump or (moves.LOW if table.ranking.low else moves.NO_TRUMP)


def position_of(view: EuchreView) -> int:
    return position_at(view, view.seat)


def position_at(table: Public, seat: int) -> int:
    """The order of speaking: 0 left of the dealer, and 3 for the dealer at a table of any size."""
    return SEATS - 1 if seat == table.dealer else (seat - table.dealer - 1) % table.rules.players


def points_needed(view: EuchreView) -> tuple[int, int]:
    return needed_at(view, view.seat)


def needed_at(table: Public, seat: int) -> tuple[int, int]:
    """What the seat needs to win the game, and what its nearest opponent does."""
    rules, points = table.rules, table.points
    ours = points[seat]
    theirs = points[seat ^ 1] if rules.has_partners else max(points[:seat] + points[seat + 1 :])
    if not rules.hands:
        return max(rules.target - ours, 1), max(rules.target - theirs, 1)
    if table.hands_played + 1 < rules.hands:
        return _PLENTY, _PLENTY
    return max(theirs - ours + 1, 1), max(ours - theirs + 1, 1)


def calls_on_offer(view: EuchreView) -> dict[Suit, Move]:
    """Each as it is made with a partner, unless it may only be made alone."""
    calls: dict[Suit, Move] = {}
    for move in view.legal:
        if (suit := view.made_by(move)) and (suit not in calls or not moves.is_alone(move)):
            calls[suit] = move
    return calls


def gives_sure_trick(view: EuchreView) -> bool:
    """Whether ordering would hand a foe a trump that this hand cannot beat, and so bar a march."""
    suit = view.turned[1]
    is_given = view.phase is Phase.ORDER and not view.is_ally(view.dealer)
    is_helped = view.rules.partners_best and view.rules.has_loners
    return is_given and not is_helped and BIT[suit][view.turned] > mask(view.hand, suit)


def state_of(view: EuchreView) -> CardPlay:
    """The play so far. The other seats' hands are empty."""
    state = _before_the_lead(view)
    for card in _cards_in_order(view):
        state.play(card)
    return state


def cards_played(view: EuchreView) -> Iterator[tuple[CardPlay, int]]:
    """Each card so far, with what was public when it was played."""
    state = _before_the_lead(view)
    for card in _cards_in_order(view):
        yield state.with_hands([0] * view.rules.players, 0), card
        state.play(card)


def _cards_in_order(view: EuchreView) -> list[int]:
    bit, tricks = BIT[trump_of(view)], (*(trick.plays for trick in view.tricks), view.trick)
    return [bit[play.card] for plays in tricks for play in plays]


def _before_the_lead(view: EuchreView) -> CardPlay:
    trump, hands = trump_of(view), [0] * view.rules.players
    hands[view.seat] = mask(view.hand, trump)
    state = opening_of(view, hands)
    state.live &= ~mask(filter(None, (view.gift_discard, *view.put_under)), trump)
    if plays := view.tricks[0].plays if view.tricks else view.trick:
        state.turn = state.winner = plays[0].seat
    return state


def opening_of(table: Public, hands: list[int]) -> CardPlay:
    """The play as it begins with these hands."""
    assert table.maker is not None
    rules, trump = table.rules, trump_of(table)
    turned = BIT[trump][table.turned]
    picked_up = turned if table.picked_up else 0
    live = pack_of(rules, trump) & ~turned | picked_up
    discard = BIT[trump][table.discard] if table.discard else 0
    seated = seating(len(hands), table.maker, rules.has_partners, table.seats_out)
    state = CardPlay(
        hands, live, table.dealer, table.maker, seated, table.alone, picked_up, discard
    )
    if table.phase is Phase.PLAY and table.to_move is not None:
        state.turn = state.winner = table.to_move
    return state
