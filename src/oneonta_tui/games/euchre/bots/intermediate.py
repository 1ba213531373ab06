"""A good club player: it counts the cards and goes by the rules of thumb."""

from oneonta_tui.bots.bot import Decision, Thinking
from oneonta_tui.cards.game import Move
from oneonta_tui.games.euchre.bots.bidding import Bidder, kind_of_call
from oneonta_tui.games.euchre.bots.bits import ACES, BIT, CARD, TRUMPS, mask
from oneonta_tui.games.euchre.bots.endings import ending_of
from oneonta_tui.games.euchre.bots.playout import choose_card
from oneonta_tui.games.euchre.bots.second_thoughts import reconsidered
from oneonta_tui.games.euchre.bots.shedding import choose_discard
from oneonta_tui.games.euchre.bots.view_to_bits import (
    calls_on_offer,
    points_needed,
    position_of,
    state_of,
    trump_of,
)
from oneonta_tui.games.euchre.rules import moves
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.rules.view import EuchreView


def intermediate(view: EuchreView, seed: int, boldness: int = 0) -> Thinking[Decision]:
    yield
    ending = yield from ending_of(view)
    return Decision(reconsidered(view, club_move(view, boldness), ending))


def club_move(view: EuchreView, boldness: int = 0) -> Move:
    """By the rules of thumb alone. The card network was trained on this as an input."""
    if view.phase is Phase.PLAY:
        return CARD[trump_of(view)][choose_card(state_of(view))]
    if view.phase is Phase.DISCARD:
        trump = trump_of(view)
        return moves.discard(CARD[trump][choose_discard(mask(view.hand, trump))])
    if view.phase is Phase.THROW_IN:
        return moves.KEEP if _is_worth_keeping(view) else moves.THROW_IN
    return _bid(view, boldness)


def _bid(view: EuchreView, boldness: int) -> Move:
    bidder = Bidder(view.rules, position_of(view), points_needed(view), boldness)
    choices = []
    for suit, move in calls_on_offer(view).items():
        case = mask(view.hand, suit), BIT[suit][view.turned], kind_of_call(suit, view.turned[1])
        margin = bidder.call_margin(*case)
        if margin >= 0 or moves.PASS not in view.legal:
            lone_margin = bidder.alone_margin(*case)
            is_alone = lone_margin >= 0
            choices.append((is_alone, lone_margin if is_alone else margin, move))
    if not choices:
        return moves.PASS
    is_alone, _, move = max(choices)
    return moves.alone(move) if is_alone else move


def _is_worth_keeping(view: EuchreView) -> bool:
    if view.maker is None:
        return sum(card[0] == "A" for card in view.hand) >= 3
    hand = mask(view.hand, trump_of(view))
    winners = (hand & (TRUMPS | ACES)).bit_count()
    if view.maker == view.seat:  # It may have been stuck with the call.
        return view.ranking.trump == view.turned[1] or winners >= (3 if view.rules.teams else 5)
    return view.is_ally(view.maker) or winners >= 4
