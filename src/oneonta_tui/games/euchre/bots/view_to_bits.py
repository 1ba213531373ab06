"""From a view to the integers of the core."""

from collections.abc import Iterator

from oneonta_tui.cards.deck import Suit
from oneonta_tui.cards.game import Move
from oneonta_tui.games.euchre.bots.bits import BIT, PACK, mask
from oneonta_tui.games.euchre.bots.card_play import CardPlay
from oneonta_tui.games.euchre.rules import moves
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.rules.options import SEATS
from oneonta_tui.games.euchre.rules.view import EuchreView


def trump_of(view: EuchreView) -> Suit:
    assert view.ranking.trump
    return view.ranking.trump


def position_of(view: EuchreView) -> int:
    """The order of speaking: 0 left of the dealer, 3 for the dealer."""
    return (view.seat - view.dealer - 1) % SEATS


def points_needed(view: EuchreView) -> tuple[int, int]:
    """What this seat needs to win the game, and what its nearest opponent does."""
    ours = view.points[view.seat]
    theirs = max(points for seat, points in enumerate(view.points) if not view.is_ally(seat))
    target = view.rules.target
    return max(target - ours, 1), max(target - theirs, 1)


def calls_on_offer(view: EuchreView) -> dict[Suit, Move]:
    return {
        suit: move
        for move in view.legal
        if not moves.is_alone(move) and (suit := moves.suit_made(move, view.turned))
    }


def gives_sure_trick(view: EuchreView) -> bool:
    """Whether ordering would hand a foe a trump that this hand cannot beat, and so bar a march."""
    suit = view.turned[1]
    is_given = view.phase is Phase.ORDER and not view.is_ally(view.dealer)
    return is_given and BIT[suit][view.turned] > mask(view.hand, suit)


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
        yield state.with_hands([0] * SEATS, 0), card
        state.play(card)


def _cards_in_order(view: EuchreView) -> list[int]:
    bit, tricks = BIT[trump_of(view)], (*(trick.plays for trick in view.tricks), view.trick)
    return [bit[play.card] for plays in tricks for play in plays]


def _before_the_lead(view: EuchreView) -> CardPlay:
    assert view.maker is not None
    trump = trump_of(view)
    bit = BIT[trump]
    hands = [0] * SEATS
    hands[view.seat] = mask(view.hand, trump)
    turned = bit[view.turned]
    picked_up = turned if view.picked_up else 0
    live = PACK[view.rules.deck] & ~turned | picked_up
    discard = bit[view.discard] if view.discard else 0
    teams = view.rules.teams
    return CardPlay(hands, live, view.dealer, view.maker, teams, view.alone, picked_up, discard)
