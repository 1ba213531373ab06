"""What the expert makes of one decision."""

from collections.abc import Sequence
from typing import Any

from oneonta_tui.bots.bot import EXPERT, Decision, Thinking, bot_for
from oneonta_tui.cards.deck import card_name, find_card
from oneonta_tui.cards.game import Game, Move, View
from oneonta_tui.coach.marks import loses
from oneonta_tui.coach.reason import Reason, Usual, usual_why
from oneonta_tui.registry import part_over
from oneonta_tui.text import sentence_case

LONGEST_REASON = 210  # Three lines of the narrowest screen, once wrapped.


class Coach:
    """What a game's `reasons` may define, and then the `sentence` of its `explanations`."""

    def rival_of(self, view: Any, advice: Decision) -> Move | None:
        """What a hint is set beside."""
        return runner_up(advice)

    def reason_for(self, view: Any, advice: Decision, other: Move | None) -> Reason:
        loss = loses(advice, other) if other else 0.0
        return Reason(advice.move, usual_why(view, advice), other=other, loses=loss)

    def sentence(self, view: Any, reason: Reason, names: Sequence[str]) -> str:
        """One or two sentences, of at most `LONGEST_REASON` columns."""
        if reason.other and not reason.loses:
            return f"{sentence_case(_named(reason.other))} is as good as {_named(reason.move)}."
        why = {
            Usual.ONLY_MOVE: "there is no other choice",
            Usual.ALL_THE_SAME: "every choice comes to the same",
            Usual.MOST_POINTS: "nothing else earns more",
            Usual.FOR_THE_GAME: "fewer points, but a better chance to win the game",
        }[Usual(reason.why)]
        return f"{sentence_case(_named(reason.move))}: {why}."


def _named(move: Move) -> str:
    return card_name(move) if find_card(move) else move


def advise(game: Game, view: View) -> Thinking[Decision]:
    """One seed serves hints, reviews and demo mode, so that they never disagree."""
    return bot_for(game, EXPERT)(view, view.number)


def runner_up(advice: Decision) -> Move | None:
    """The best of the moves that give something away."""
    losing = [move for move in advice.values or () if loses(advice, move)]
    return min(losing, key=lambda move: loses(advice, move), default=None)


def rival_of(game: Game, view: View, advice: Decision) -> Move | None:
    return part_over(game, "reasons", Coach).rival_of(view, advice)


def reason_for(game: Game, view: View, advice: Decision, other: Move | None = None) -> Reason:
    other = rival_of(game, view, advice) if other in (None, advice.move) else other
    return part_over(game, "reasons", Coach).reason_for(view, advice, other)


def explain(
    game: Game, view: View, advice: Decision, other: Move | None = None, names: Sequence[str] = ()
) -> str:
    """The advised move beside `other`, or beside its rival. `names` are those of the seats."""
    names = names or [f"seat {seat}" for seat in range(len(view.hands))]
    reason = reason_for(game, view, advice, other)
    return part_over(game, "explanations", Coach).sentence(view, reason, names)
