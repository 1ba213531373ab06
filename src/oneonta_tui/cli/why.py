"""`analyze --why`: each other move beside the best one, with a deal that shows the difference."""

from typing import NotRequired, TypedDict

from msgspec import to_builtins

from oneonta_tui.bots.bot import Decision, finish
from oneonta_tui.bots.imagined import Imagined
from oneonta_tui.cards.game import Game, Move, View
from oneonta_tui.coach.advice import explain
from oneonta_tui.coach.examples import Examples
from oneonta_tui.coach.marks import loses


class WhyNot(TypedDict):
    text: str
    loses: float
    best: NotRequired[dict[str, object]]
    other: NotRequired[dict[str, object]]


def why_not_the_others(
    game: Game, view: View, advice: Decision, seed: int, with_examples: bool
) -> dict[Move, WhyNot]:
    examples, answers = Examples(game, view, advice.move, seed), {}
    for move in view.legal:
        if move == advice.move:
            continue
        why = answers[move] = WhyNot(
            text=explain(game, view, advice, move), loses=loses(advice, move)
        )
        if with_examples and why["loses"] and (example := finish(examples.against(move))):
            why["best"], why["other"] = _as_recorded(example.best), _as_recorded(example.other)
    return answers


def _as_recorded(line: Imagined) -> dict[str, object]:
    return {**to_builtins(line.deal), "moves": line.moves}
