"""From a solitaire view to the exact value of every legal move, and the best one."""

from collections.abc import Mapping

from oneonta_tui.bots.bot import Decision, Thinking
from oneonta_tui.cards.deck import Card
from oneonta_tui.cards.game import Move
from oneonta_tui.cards.tricks import Play
from oneonta_tui.games.oneonta.bots.solitaire.exposed import before_exposure, best_of, reachable
from oneonta_tui.games.oneonta.bots.solitaire.hidden import HiddenSearch
from oneonta_tui.games.oneonta.bots.solitaire.position import (
    Position,
    Prospect,
    position_of,
    suits_of,
)
from oneonta_tui.games.oneonta.rules.bids import Bid
from oneonta_tui.games.oneonta.rules.view import DUMMY, OneontaView


def solve(view: OneontaView) -> Thinking[Decision]:
    """The best bid, reply or exposed dummy's lead, for the view of the seat that chooses it."""
    if not (view.rules.solitaire and view.legal):
        raise ValueError("the solver needs a solitaire view with a move to choose")
    bid = view.bids[0]
    if bid is None:
        return _decision((yield from _bids(view)), list(view.legal))
    prospects = yield from (_exposed_cards if view.rules.exposed else _hidden_cards)(view, bid)
    # Among equals, spend the lowest card while tricks are wanted, and else shed the highest.
    cards = sorted(
        view.legal,
        key=lambda card: (view.ranking.is_trump(card), view.ranking.height(card), card),
        reverse=view.won[0] >= bid.target,
    )
    return _decision(prospects, cards)


def _decision(prospects: Mapping[Move, Prospect], preferred: list[Move]) -> Decision:
    return Decision(
        max(preferred, key=lambda move: (prospects[move].points, prospects[move].made)),
        values={move: each.points / each.cases for move, each in prospects.items()},
        chances={move: each.made / each.cases for move, each in prospects.items()},
        exact=True,
    )


def _bids(view: OneontaView) -> Thinking[dict[Move, Prospect]]:
    # Every null is played like -1, and a double like its single, so only those are searched.
    searched = [Bid(amount) for amount in (-1, *range(1, view.rules.cards + 1))]
    unseen, won = _unseen(view), view.won[0]
    position = position_of(suits_of(view), view.hand, unseen)
    if view.rules.exposed:
        found = yield from before_exposure(position, searched, won)
    else:
        search = HiddenSearch(searched, len(view.hand), len(unseen), won)
        found = yield from search.prospects(position, won)
    prospects = {}
    for move, bid in view.rules.bids.items():
        like, times = found[bid.target], bid.stake // searched[bid.target].stake
        prospects[move] = Prospect(like.points * times, like.made, like.cases)
    return prospects


def _hidden_cards(view: OneontaView, bid: Bid) -> Thinking[dict[Move, Prospect]]:
    suits, unseen, won = suits_of(view), _unseen(view), view.won[0]
    search = HiddenSearch([bid], len(view.hand) - 1, len(unseen), won + 1)
    prospects = {}
    for card in view.legal:
        position = position_of(suits, {*view.hand} - {card}, unseen)
        takes = view.ranking.beats(card, view.trick[0].card)
        [prospects[card]] = yield from search.prospects(position, won + takes)
    return prospects


def _exposed_cards(view: OneontaView, bid: Bid) -> Thinking[dict[Move, Prospect]]:
    suits, dummy, won = suits_of(view), {*(view.hands[DUMMY] or ())}, view.won[0]
    known: dict[Position, tuple[int, ...]] = {}
    prospects = {}
    for card in view.legal:
        totals: set[int] = set()
        lead = view.trick[0].card if view.trick else card
        replies = (card,) if view.trick else view.ranking.playable(view.hand, [Play(DUMMY, lead)])
        for reply in replies:
            position = position_of(suits, {*view.hand} - {reply}, dummy - {lead})
            if position not in known:
                known[position] = reachable(position)
                yield
            takes = view.ranking.beats(reply, lead)
            totals.update(won + takes + later for later in known[position])
        prospects[card] = best_of(bid, totals)
    return prospects


def _unseen(view: OneontaView) -> set[Card]:
    return {*view.rules.pack} - {
        view.turned,
        *view.hand,
        *view.played_by(0),
        *view.played_by(DUMMY),
    }
