"""The club player's card, and whole hands played that way."""

from oneonta_tui.games.euchre.bots.card_play import CardPlay
from oneonta_tui.games.euchre.bots.following import follow
from oneonta_tui.games.euchre.bots.leading import lead


def choose_card(table: CardPlay) -> int:
    """For the seat to move, from its own hand and what is public: no other hand is read."""
    hand = table.hands[table.turn]
    legal = hand & table.led or hand
    if not legal & legal - 1:
        return legal
    return (follow if table.led else lead)(table, hand, table.unseen())


def play_out(table: CardPlay) -> int:
    """Finish the hand in place, and give the makers' tricks."""
    hands, play = table.hands, table.play
    while hands[table.turn]:
        play(choose_card(table))
    return table.made
