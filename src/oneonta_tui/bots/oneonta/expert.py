"""The strongest player. For now it values a move by the tricks that its hand is worth."""

from oneonta_tui.bots.bot import Decision, Thinking
from oneonta_tui.bots.oneonta.aims import contract
from oneonta_tui.bots.oneonta.counting import Count, less
from oneonta_tui.bots.oneonta.outlook import outlook
from oneonta_tui.rules.oneonta.bids import all_bids
from oneonta_tui.rules.oneonta.view import OneontaView


def expert(view: OneontaView, seed: int) -> Thinking[Decision]:
    count = Count(view, seed)
    bids = all_bids(view.rules.cards, view.rules.doubling)
    values, chances = {}, {}
    for move in sorted(view.legal):
        yield
        bid = bids.get(move) or contract(view, view.seat)
        worth = outlook(count, less(count.hand, move))
        ends = [view.won[view.seat] + round(more) for more in (worth.least, worth.most)]
        values[move] = sum(map(bid.score, ends)) / 2
        chances[move] = sum(map(bid.is_made, ends)) / 2
    return Decision(max(values, key=values.__getitem__), values, chances)
