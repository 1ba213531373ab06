"""A good club player: it counts the cards and goes by the rules of thumb."""

from oneonta_tui.bots.bot import Decision, Thinking
from oneonta_tui.bots.euchre.bits import BIT, CARD, mask
from oneonta_tui.bots.euchre.playout import choose_card
from oneonta_tui.bots.euchre.reading import (
    calls_on_offer,
    points_needed,
    position_of,
    table_of,
    trump_of,
)
from oneonta_tui.bots.euchre.shedding import choose_discard
from oneonta_tui.bots.euchre.strength import strength
from oneonta_tui.rules.euchre import moves
from oneonta_tui.rules.euchre.view import EuchreView, Phase
from oneonta_tui.rules.game import Move


def intermediate(view: EuchreView, seed: int, boldness: int = 0) -> Thinking[Decision]:
    yield
    return Decision(_move(view, boldness))


def _move(view: EuchreView, boldness: int) -> Move:
    if view.phase is Phase.PLAY:
        return CARD[trump_of(view)][choose_card(table_of(view))]
    if view.phase is Phase.DISCARD:
        trump = trump_of(view)
        return moves.discard(CARD[trump][choose_discard(mask(view.hand, trump))])
    if view.phase is Phase.THROW_IN:
        return moves.KEEP if view.maker is not None and view.is_ally(view.maker) else moves.THROW_IN
    best, most = moves.PASS, 190 - 15 * boldness if moves.PASS in view.legal else -1
    for suit, move in calls_on_offer(view).items():
        hand = mask(view.hand, suit)
        if view.phase is Phase.ORDER and position_of(view) == 3:
            hand |= BIT[suit][view.turned]
            hand ^= choose_discard(hand)
        if strength(hand) > most:
            best, most = move, strength(hand)
    if not view.rules.teams:
        return best if most > 250 or moves.PASS not in view.legal else moves.PASS
    return moves.alone(best) if most > 265 and points_needed(view)[0] > 2 else best
