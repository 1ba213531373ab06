"""A player who counts the cards and follows good rules of thumb, without searching."""

from oneonta_tui.bots.bot import Decision, Thinking
from oneonta_tui.games.oneonta.bots.bidding import choose_bid
from oneonta_tui.games.oneonta.bots.card_play import choose_card
from oneonta_tui.games.oneonta.bots.counting import Count
from oneonta_tui.games.oneonta.bots.exposed import choose_exposed
from oneonta_tui.games.oneonta.rules.view import OneontaView


def intermediate(view: OneontaView, seed: int) -> Thinking[Decision]:
    if len(view.legal) == 1:
        return Decision(view.legal[0])
    count = Count(view, seed)
    yield
    if view.bidding:
        return Decision(choose_bid(count).move)
    return Decision(choose_exposed(count) if view.rules.exposed else choose_card(count))
