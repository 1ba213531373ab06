"""Whether the expert's opening lead of a low trump on defence pays, against its best side card.

Each hand from which it makes that lead is played both ways on many deals that get the same bids.
"""

import argparse
import sys
from collections.abc import Iterator
from itertools import count, islice
from random import Random
from statistics import fmean

from bench.euchre_faults import FIRST_DEAL
from bench.euchre_strength import STANDARD, dealt, steps
from bench.intervals import points
from oneonta_tui.bots.bot import EXPERT, INTERMEDIATE, LEVELS, finish
from oneonta_tui.cards.game import Deal, Move
from oneonta_tui.games.euchre.bots import BOTS
from oneonta_tui.games.euchre.bots.intermediate import club_move
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.rules.options import HAND_SIZE, SEATS
from oneonta_tui.games.euchre.rules.state import EuchreState, start
from oneonta_tui.games.euchre.rules.view import EuchreView


def low_trump_leads() -> Iterator[tuple[int, EuchreView, Move, Move]]:
    """With the number of deals so far, the expert's lead, and its best side card."""
    for number in count(1):
        states = steps(dealt(STANDARD, FIRST_DEAL + number), [BOTS[INTERMEDIATE]] * SEATS, number)
        state = next((state for state in states if state.phase is Phase.PLAY), None)
        if not state or state.to_move is None or state.maker is None:
            continue
        view = state.view(state.to_move)
        side = [card for card in view.hand if not view.ranking.is_trump(card)]
        low = {card for card in view.hand if card not in side and card[0] != "J"}
        if side and low and not view.is_ally(state.maker) and view.seat != view.dealer:
            advice = finish(BOTS[EXPERT](view, number))
            if advice.move in low and advice.values:
                yield number, view, advice.move, max(side, key=advice.values.__getitem__)


def bid_alike(view: EuchreView, luck: Random) -> Iterator[EuchreState]:
    unseen = [card for card in view.rules.pack if card not in (*view.hand, view.turned)]
    while True:
        stock = iter(luck.sample(unseen, len(unseen)))
        hands = tuple(hand or tuple(islice(stock, HAND_SIZE)) for hand in view.hands)
        state = start(view.rules, view.dealer, Deal(hands, view.turned))
        for said in view.bids:
            if said.seat != view.seat and club_move(state.view(said.seat)) != said.move:
                break
            state = state.after(said.move)
        else:
            is_discarding = state.phase is Phase.DISCARD
            yield state.after(club_move(state.view(view.dealer))) if is_discarding else state


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=40)
    parser.add_argument("--deals", type=int, default=100, help="for each hand")
    parser.add_argument("--level", choices=LEVELS, default=INTERMEDIATE, help="who plays on")
    options = parser.parse_args()
    bots, luck, gains = [BOTS[options.level]] * SEATS, Random(0), []
    found = list(islice(low_trump_leads(), options.hands))
    for _, view, *leads in found:
        margins = [
            [[*steps(state.after(lead), bots, at)][-1].view(view.seat).margin for lead in leads]
            for at, state in enumerate(islice(bid_alike(view, luck), options.deals))
        ]
        gains.append(fmean(trump - side for trump, side in margins))
    print(f"{len(found)} such leads in {found[-1][0]:,} deals; each gains {points(gains)} points")
    return 0


if __name__ == "__main__":
    sys.exit(main())
