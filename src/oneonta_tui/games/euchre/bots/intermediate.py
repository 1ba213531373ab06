"""A good club player: it counts the cards and goes by the rules of thumb."""

from oneonta_tui.bots.bot import Decision, Thinking
from oneonta_tui.cards.game import Move
from oneonta_tui.games.euchre.bots.bits import CARD
from oneonta_tui.games.euchre.bots.endings import ending_of
from oneonta_tui.games.euchre.bots.playout import choose_card
from oneonta_tui.games.euchre.bots.second_thoughts import reconsidered
from oneonta_tui.games.euchre.bots.talk import club_talk
from oneonta_tui.games.euchre.bots.view_to_bits import state_of, trump_of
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
    return club_talk(view, view.turn, boldness)
