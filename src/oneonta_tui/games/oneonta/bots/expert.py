"""The strongest player: it values every legal move over the deals that fit what it has seen."""

from oneonta_tui.bots.bot import Decision, Thinking
from oneonta_tui.games.oneonta.bots.counting import Count
from oneonta_tui.games.oneonta.bots.intermediate import intermediate
from oneonta_tui.games.oneonta.bots.multiplayer.decide import weigh_multiplayer
from oneonta_tui.games.oneonta.bots.solitaire import solve
from oneonta_tui.games.oneonta.bots.tally import MoveTally
from oneonta_tui.games.oneonta.bots.two_player.decide import weigh_two_player
from oneonta_tui.games.oneonta.rules.view import OneontaView


def expert(view: OneontaView, seed: int) -> Thinking[Decision]:
    if view.rules.solitaire:
        return (yield from solve(view))
    count, tally = Count(view, seed), MoveTally(view)
    if view.rules.players == 2:
        exact = yield from weigh_two_player(count, tally)
    else:
        exact = yield from weigh_multiplayer(count, tally, seed)
    # Moves often tie against best play. Rules of thumb pick the one that suits a real opponent.
    habit = yield from intermediate(view, seed)
    rest = view.legal if view.bidding else count.ordered(view.legal)
    return tally.decision([habit.move, *rest], exact)
