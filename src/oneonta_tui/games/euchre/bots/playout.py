"""The club player's card, and whole hands played that way."""

from oneonta_tui.games.euchre.bots import no_trump
from oneonta_tui.games.euchre.bots.bits import LEAST_PLAIN
from oneonta_tui.games.euchre.bots.card_play import CardPlay
from oneonta_tui.games.euchre.bots.following import follow
from oneonta_tui.games.euchre.bots.leading import lead


def choose_card(state: CardPlay) -> int:
    """For the seat to move, from its own hand and what is public: no other hand is read."""
    hand = state.hands[state.turn]
    legal = hand & state.led or hand
    if not legal & legal - 1:
        return legal
    if hand >= LEAST_PLAIN:
        return (no_trump.follow if state.led else no_trump.lead)(state, hand, state.unseen())
    return (follow if state.led else lead)(state, hand, state.unseen())


def play_out(state: CardPlay) -> int:
    """Finish the hand in place, and give the makers' tricks."""
    hands, play = state.hands, state.play
    while hands[state.turn]:
        play(choose_card(state))
    return state.made
