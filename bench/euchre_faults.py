"""Mines matches for the moves of a Euchre player that the expert rates far down, by kind."""

import argparse
import json
import sys
from collections import defaultdict
from collections.abc import Iterator
from math import fsum

from bench.euchre_strength import FAR, dealt, steps
from oneonta_tui.bots.bot import EXPERT, INTERMEDIATE, LEVELS, finish
from oneonta_tui.cards.game import Move
from oneonta_tui.coach.marks import loses
from oneonta_tui.games.euchre import GAME
from oneonta_tui.games.euchre.bots import BOTS
from oneonta_tui.games.euchre.bots.view_to_bits import position_of, state_of
from oneonta_tui.games.euchre.rules import moves
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.rules.options import SEATS, EuchreRules
from oneonta_tui.games.euchre.rules.view import EuchreView

FIRST_DEAL = 1_000_000  # Clear of the deals that strength is measured on.
_CARD_PHASES = (Phase.PLAY, Phase.DISCARD)


def choices(rules: EuchreRules, level: str, deals: int) -> Iterator[tuple[EuchreView, Move]]:
    for number in range(FIRST_DEAL, FIRST_DEAL + deals):
        for state in steps(dealt(rules, number), [BOTS[level]] * SEATS, number):
            if state.to_move is not None and len(state.legal_moves()) > 1:
                view = state.view(state.to_move)
                yield view, finish(BOTS[level](view, 0)).move


def situation(view: EuchreView) -> str:
    if view.phase is not Phase.PLAY:
        return f"{view.phase.name.lower()}, seat {position_of(view) + 1}"
    state = state_of(view)
    role = "defender" if view.seat in state.foes[state.maker] else "partner"
    role = "maker" if view.seat == view.maker else role
    lone = " (lone hand)" if view.alone else ""
    return f"{role}{lone}, trick {len(view.tricks) + 1}, card {len(view.trick) + 1}"


def manner(view: EuchreView, move: Move) -> str:
    if view.phase not in _CARD_PHASES:
        is_call = moves.suit_made(move, view.turned)
        return "alone" if moves.is_alone(move) else "call" if is_call else move
    kind = "trump" if view.ranking.is_trump(move[-2:]) else "side card"
    if not view.trick:
        return kind
    is_winning = view.ranking.beats(move, view.ranking.winning(view.trick).card)
    return f"{'winning' if is_winning else 'losing'} {kind}"


def sketch(view: EuchreView) -> str:
    tricks = [*(trick.plays for trick in view.tricks), view.trick]
    played = " / ".join(" ".join(play.card for play in plays) for plays in tricks)
    bids = ", ".join(bid.move for bid in view.bids)
    hand = f"seat {position_of(view) + 1} has {' '.join(view.hand)}"
    return f"{hand}; {view.turned} up; {bids}; {played}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", choices=LEVELS, default=INTERMEDIATE)
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--rules", type=json.loads, default={}, help="as in a record")
    parser.add_argument("--only", choices=("bids", "cards"))
    parser.add_argument("--least", type=float, default=0.4, help="the loss that counts, in points")
    parser.add_argument("--kinds", type=int, default=12, help="how many to list")
    options = parser.parse_args()
    rules = GAME.make_rules({**options.rules, "target": FAR})
    assert isinstance(rules, EuchreRules)
    faults: dict[str, list[tuple[float, str]]] = defaultdict(list)
    judged = 0
    for view, move in choices(rules, options.level, options.deals):
        if options.only in (None, "cards" if view.phase in _CARD_PHASES else "bids"):
            advice, judged = finish(BOTS[EXPERT](view, 0)), judged + 1
            if (loss := loses(advice, move)) >= options.least:
                kind = f"{situation(view)}: {manner(view, move)} for {manner(view, advice.move)}"
                faults[kind].append((loss, f"{move} for {advice.move}: {sketch(view)}"))
    print(f"{sum(map(len, faults.values()))} of {judged:,} moves lose {options.least} or more")
    costs = {kind: fsum(loss for loss, _ in found) for kind, found in faults.items()}
    for kind in sorted(costs, key=costs.__getitem__, reverse=True)[: options.kinds]:
        print(f"{kind}: {len(faults[kind])} times, {costs[kind]:.1f} points")
        for loss, example in sorted(faults[kind], reverse=True)[:3]:
            print(f"  {loss:.2f}  {example}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
