"""Playing both hands against an exposed dummy, one trick at a time."""

from oneonta_tui.cards.deck import Card
from oneonta_tui.cards.tricks import Play
from oneonta_tui.games.oneonta.bots import aims
from oneonta_tui.games.oneonta.bots.counting import Count, Rival, less
from oneonta_tui.games.oneonta.bots.trick_estimate import against_one
from oneonta_tui.games.oneonta.rules.view import DUMMY

Promise = tuple[int, float]


def choose_exposed(count: Count) -> Card:
    """The dummy's lead or the reply to it, whichever is due."""
    view = count.view
    legal = count.ordered(view.legal)
    if view.trick:
        return max(legal, key=lambda reply: _promise(count, view.trick[0].card, reply))

    def best_promise(lead: Card) -> Promise:
        replies = count.ranking.playable(count.hand, [Play(DUMMY, lead)])
        return max(_promise(count, lead, reply) for reply in replies)

    return max(legal, key=best_promise)


def _promise(count: Count, lead: Card, reply: Card) -> Promise:
    """The best score in sight after this trick, and the room to spare around the bid."""
    view = count.view
    bid = aims.contract(view, view.seat)
    dummy = less(count.rivals[0].possible, lead)
    rest = against_one(count.ranking, less(count.hand, reply), Rival(DUMMY, dummy, len(dummy)))
    won = view.won[view.seat] + count.ranking.beats(reply, lead)
    least, most = won + round(rest.least), won + round(rest.most)
    score = max(bid.score(tricks) for tricks in range(least, most + 1))
    if bid.is_null:
        return score, -won * view.rules.cards - least
    return score, min(most - bid.target, bid.target - least)
