"""The strongest player: it values every legal move over the deals that fit what it has seen."""

from oneonta_tui.bots.bot import Decision, Thinking
from oneonta_tui.bots.oneonta.counting import Count
from oneonta_tui.bots.oneonta.crowd.decide import weigh_in_a_crowd
from oneonta_tui.bots.oneonta.duel.decide import weigh_in_a_duel
from oneonta_tui.bots.oneonta.intermediate import intermediate
from oneonta_tui.bots.oneonta.solitaire import solve
from oneonta_tui.bots.oneonta.tally import Tally
from oneonta_tui.rules.oneonta.view import OneontaView


def expert(view: OneontaView, seed: int) -> Thinking[Decision]:
    if view.rules.solitaire:
        return (yield from solve(view))
    count, tally = Count(view, seed), Tally(view)
    if view.rules.players == 2:
        exact = yield from weigh_in_a_duel(count, tally)
    else:
        exact = yield from weigh_in_a_crowd(count, tally, seed)
    # Moves often tie against best play. Rules of thumb pick the one that suits a real opponent.
    habit = yield from intermediate(view, seed)
    rest = view.legal if view.bidding else count.ordered(view.legal)
    return tally.decision([habit.move, *rest], exact)
