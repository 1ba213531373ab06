"""The coach: how often another seed reverses a verdict, and what a reason and an example cost."""

import argparse
import sys
from collections.abc import Iterable, Iterator
from itertools import count, cycle, islice, repeat
from statistics import quantiles
from time import process_time

from bench.report import Row, report
from oneonta_tui.bots.bot import BEGINNER, EXPERT, INTERMEDIATE, bot_for, finish
from oneonta_tui.cards.game import Game, Move, Rules, View
from oneonta_tui.coach.advice import advise, explain
from oneonta_tui.coach.examples import Examples
from oneonta_tui.coach.marks import loses
from oneonta_tui.play import dealing
from oneonta_tui.registry import MODES

TABLES = {
    "solitaire": ("solitaire", {}),
    "exposed": ("solitaire", {"exposed": True}),
    "two-handed": ("versus", {"players": 2}),
    "four-handed": ("versus", {"players": 4}),
    "seven-handed": ("versus", {"players": 7}),
    "Euchre": ("euchre", {}),
}
# The other tables do not sample, so no seed can reverse them.
SHARE_OF_VERDICTS = {"Euchre": 0.6, "four-handed": 0.25, "seven-handed": 0.15}
MOST_REVERSED = 0.01
MOST_HINT_COST = 1.5


def played(table: str, seed: int) -> Iterator[tuple[Game, View, Move]]:
    """Each real choice in deals played by beginners and intermediates in turn."""
    name, chosen = TABLES[table]
    return played_under(MODES[name].game, repeat(MODES[name].rules(chosen)), seed)


def played_under(game: Game, each: Iterable[Rules], seed: int) -> Iterator[tuple[Game, View, Move]]:
    """A deal under each of these rules."""
    for number, level, rules in zip(count(1), cycle((BEGINNER, INTERMEDIATE)), each):
        dealer = number % rules.players
        state = game.start(rules, dealer, dealing.deal(seed, number, rules, dealer))
        while legal := state.legal_moves():
            move = legal[0]
            if len(legal) > 1 and state.chooser is not None:
                view = state.view(state.chooser)
                move = finish(bot_for(game, level)(view, number)).move
                yield game, view, move
            state = state.after(move)


def reversals(options: argparse.Namespace) -> Iterator[Row]:
    """A verdict is that a move loses. Reversed: another seed values it no lower than the best."""
    verdicts = reversed_in_all = 0
    for table, share in SHARE_OF_VERDICTS.items():
        wanted, judged, turned, doubted = round(share * options.verdicts), 0, 0, 0
        for game, view, _ in played(table, options.seed):
            advice = finish(advise(game, view))
            # The nearest losers, since nothing could reverse the far ones.
            losers = sorted((loses(advice, move), move) for move in view.legal)
            if blamed := [move for loss, move in losers if loss][: min(2, wanted - judged)]:
                again = finish(bot_for(game, EXPERT)(view, 1000 + judged))
                assert again.values
                turned += sum(again.values[move] >= again.values[advice.move] for move in blamed)
                doubted += sum(not loses(again, move) for move in blamed)
                judged += len(blamed)
            if judged == wanted:
                break
        yield Row(f"Verdicts reversed, {table}", f"{turned} of {judged}; {doubted} not sure again")
        verdicts, reversed_in_all = verdicts + judged, reversed_in_all + turned
    share = reversed_in_all / verdicts
    yield Row("  in all", f"{share:.1%}", f"<= {MOST_REVERSED:.0%}", share <= MOST_REVERSED)


def hints(options: argparse.Namespace) -> Iterator[Row]:
    for table in TABLES:
        bare, whole = [], []
        for game, view, _ in islice(played(table, options.seed), options.hints):
            began = process_time()
            advice = finish(advise(game, view))
            bare.append(process_time() - began)
            explain(game, view, advice)
            whole.append(process_time() - began)
        values, ratio = _p95(bare), _p95(whole) / _p95(bare)
        result = f"{ratio:.2f} times {1000 * values:.1f} ms"
        yield Row(f"Hint p95, {table}", result, f"<= {MOST_HINT_COST}", ratio <= MOST_HINT_COST)


def examples(options: argparse.Namespace) -> Iterator[Row]:
    for table in TABLES:
        found, times = 0, []
        for game, view, move in played(table, options.seed):
            advice = finish(advise(game, view))
            if loses(advice, move):
                began = process_time()
                found += bool(finish(Examples(game, view, advice.move, 0).against(move)))
                times.append(process_time() - began)
            if len(times) == options.examples:
                break
        yield Row(f"Show me, {table}", f"{found} of {len(times)}, p95 {_p95(times):.2f} s")


def _p95(times: list[float]) -> float:
    return quantiles(times, n=20, method="inclusive")[-1]


def main() -> int:
    parts = {part.__name__: part for part in (reversals, hints, examples)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--verdicts", type=int, default=1000)
    parser.add_argument("--hints", type=int, default=100, help="at each table")
    parser.add_argument("--examples", type=int, default=40, help="at each table")
    options = parser.parse_args()
    return report(part(options) for name, part in parts.items() if options.only in (None, name))


if __name__ == "__main__":
    sys.exit(main())
