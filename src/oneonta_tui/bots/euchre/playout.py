"""The club player's card, and whole hands played that way."""

from oneonta_tui.bots.euchre.following import follow
from oneonta_tui.bots.euchre.leading import lead
from oneonta_tui.bots.euchre.table import Table


def choose_card(table: Table) -> int:
    """For the seat to move, from its own hand and what is public: no other hand is read."""
    hand = table.hands[table.turn]
    legal = hand & table.led or hand
    if not legal & legal - 1:
        return legal
    return (follow if table.led else lead)(table, hand, table.unseen())


def play_out(table: Table) -> int:
    """Finish the hand in place, and give the makers' tricks."""
    hands, play = table.hands, table.play
    while hands[table.turn]:
        play(choose_card(table))
    return table.made
