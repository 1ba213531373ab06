"""What each card is worth, to play or to discard."""

from oneonta_tui.bots.bot import Thinking
from oneonta_tui.bots.euchre.bits import BIT
from oneonta_tui.bots.euchre.expert.outcomes import Prospect, Stakes, mix
from oneonta_tui.bots.euchre.expert.sampling import Sampler
from oneonta_tui.bots.euchre.expert.solver import Solver
from oneonta_tui.bots.euchre.playout import play_out
from oneonta_tui.bots.euchre.reading import table_of, trump_of
from oneonta_tui.rules.euchre.scoring import tricks_needed
from oneonta_tui.rules.euchre.view import EuchreView, Phase
from oneonta_tui.rules.game import Move


def card_prospects(view: EuchreView, seed: int) -> Thinking[dict[Move, Prospect]]:
    table, bit = table_of(view), BIT[trump_of(view)]
    cards = {move: bit[move[-2:]] for move in view.legal}
    trick = [0] * 4
    for play in view.trick:
        trick[play.seat] = bit[play.card]
    solver = Solver(table, tuple(trick))
    counts = {move: [0, 0, 0] for move in cards}
    for layout, shares in (yield from Sampler(view, table, seed).layouts(200, 40)):
        for move, card in cards.items():
            hands = [0 if seat == view.sitting_out else layout[seat] for seat in range(4)]
            if view.phase is Phase.DISCARD:
                hands[view.seat] ^= card
                copy, first = table.with_hands(hands[:], card), 0
            else:
                copy, first = table.with_hands(hands[:], layout[-1]), card
                copy.play(card)
            tricks = play_out(copy)
            counts[move][(tricks >= 3) + (tricks == 5)] += shares
            reached = solver.reaches(hands, first, 3) and 1 + solver.reaches(hands, first, 5)
            counts[move][reached] += shares
            yield
    stakes = Stakes(view)
    worths = [stakes.played(table.maker, table.alone, tricks) for tricks in (0, 3, 5)]
    enough = 1 if tricks_needed(view.rules, view.alone) == 3 else 2
    return {
        move: Prospect(mix((n / sum(row) for n in row), worths), sum(row[enough:]) / sum(row))
        for move, row in counts.items()
    }
