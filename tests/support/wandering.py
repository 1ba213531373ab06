"""Games played at random, for tests that need many positions."""

import random

from oneonta_tui.play import dealing
from oneonta_tui.play.log import Log


def random_deal(game, seed, **chosen):
    """A game's first deal, played to its end."""
    rules, luck = game.make_rules(chosen), random.Random(seed)
    dealer = dealing.first_dealer(seed, rules)
    log = Log(game, rules, dealer, dealing.deal(seed, 1, rules, dealer))
    while log.state.to_move is not None:
        legal = log.state.legal_moves()
        # Chance alone would seldom get to a second round of bidding.
        log.add_move("pass" if "pass" in legal and luck.random() < 0.7 else luck.choice(legal))
    return log.deals[0]


def decisions(deal):
    """The chooser's view at each move that has one."""
    return [state.view(state.chooser) for state, _ in deal.steps() if state.chooser is not None]
