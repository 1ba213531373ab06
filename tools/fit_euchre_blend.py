"""Fits the say that the network and exact solves have in the Euchre expert's value of a card.

At each choice in seeded hands, every sound card is played out on the true deal. What the cards gain
there is regressed on what the three advisers said. The result does not depend on the old blend.
"""

import argparse
import json
from collections.abc import Iterator, Sequence
from itertools import product
from math import fsum
from statistics import fmean
from typing import TypeAlias

from oneonta_tui.bots.bot import BEGINNER, INTERMEDIATE, Bot, Decision, Thinking, finish
from oneonta_tui.cards.chance import draw
from oneonta_tui.cards.game import Move
from oneonta_tui.games.euchre.bots import BOTS
from oneonta_tui.games.euchre.bots.expert.blunder_filter import decent_moves
from oneonta_tui.games.euchre.bots.expert.cards import BLEND, Weighing
from oneonta_tui.games.euchre.bots.intermediate import club_move
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.rules.options import SEATS, EuchreRules
from oneonta_tui.games.euchre.rules.state import EuchreState, start
from oneonta_tui.games.euchre.rules.view import EuchreView
from oneonta_tui.play.dealing import deal

SEED = 4_417
RULES = EuchreRules(target=10_000, all_pass="stick")
MOST_CARDS, FEWEST_CARDS = 6, 2
BATCHES = 2
_CARD_PHASES = Phase.PLAY, Phase.DISCARD

# For one card, each less its mean over the choice: what the network and the solves add to the
# playouts, shared between the first choice of a hand and the last; then what the true deal adds.
Row: TypeAlias = list[float]


def weighing(view: EuchreView) -> Weighing:
    return Weighing(view, decent_moves(view), club_move(view))


def by_instinct(view: EuchreView, seed: int) -> Thinking[Decision]:
    """The network alone, which stands in for the expert at a tenth of the cost."""
    hunches = (yield from weighing(view).hunches()) if view.phase in _CARD_PHASES else {}
    return Decision(max(hunches, key=hunches.__getitem__) if hunches else club_move(view))


def careless(view: EuchreView, seed: int) -> Thinking[Decision]:
    level = BEGINNER if view.phase in _CARD_PHASES else INTERMEDIATE
    return BOTS[level](view, seed)


def move_of(state: EuchreState, bots: Sequence[Bot]) -> Move:
    move, *others = state.legal_moves()
    assert state.to_move is not None
    return finish(bots[state.to_move](state.view(state.to_move), 0)).move if others else move


def margin_after(state: EuchreState, bots: Sequence[Bot], seat: int) -> float:
    while state.to_move is not None:
        state = state.after(move_of(state, bots))
    return state.view(seat).margin


def rows_of(number: int) -> Iterator[Row]:
    """Seats 0 and 2 stand for experts, and the others are of any strength."""
    foe = (by_instinct, BOTS[INTERMEDIATE], BOTS[INTERMEDIATE], careless)[draw(SEED, number) % 4]
    bots, dealer = [by_instinct, foe] * 2, number % SEATS
    state = start(RULES, dealer, deal(SEED, number, RULES, dealer))
    while (seat := state.to_move) is not None:
        view = state.view(seat)
        if seat % 2 == 0 and view.phase in _CARD_PHASES:
            opinions = finish(weighing(view).opinions(number, BATCHES))
            early = (len(view.hand) - FEWEST_CARDS) / (MOST_CARDS - FEWEST_CARDS)
            rows = [
                [
                    *(a * b for a, b in product((early, 1 - early), (net - plays, solves - plays))),
                    margin_after(state.after(move), bots, seat) - plays,
                ]
                for move, (net, solves, plays) in opinions.items()
            ]
            means = [fmean(column) for column in zip(*rows, strict=True)]
            yield from ([x - mean for x, mean in zip(row, means, strict=True)] for row in rows)
        state = state.after(move_of(state, bots))


def fitted(rows: Sequence[Row]) -> dict[int, dict[str, float]]:
    """Least squares with no share below zero, one share at a time."""
    sums = [[fsum(row[i] * row[j] for row in rows) for j in range(5)] for i in range(4)]
    shares = [0.0] * 4
    for _, at in product(range(500), range(4)):
        rest = sums[at][4] - fsum(sums[at][j] * shares[j] for j in range(4) if j != at)
        shares[at] = min(max(rest / sums[at][at], 0.0), 0.9 - shares[at ^ 1])
    blend = {}
    for cards in range(MOST_CARDS, FEWEST_CARDS - 1, -1):
        early = (cards - FEWEST_CARDS) / (MOST_CARDS - FEWEST_CARDS)
        network, solves = (early * shares[at] + (1 - early) * shares[at + 2] for at in (0, 1))
        blend[cards] = {"network": round(network, 2), "solves": round(solves, 2)}
    return blend


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1600)
    rows = [row for number in range(parser.parse_args().deals) for row in rows_of(number)]
    half = len(rows) // 2
    for name, some in (("first half", rows[:half]), ("second half", rows[half:]), ("all", rows)):
        print(f"{name}, {len(some):,} cards: {fitted(some)}")
    BLEND.write_text(json.dumps(fitted(rows), indent=2) + "\n", newline="\n")


if __name__ == "__main__":
    main()
