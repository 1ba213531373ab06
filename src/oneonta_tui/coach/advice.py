"""What the expert makes of one decision."""

from typing import Any

from oneonta_tui.bots.bot import EXPERT, Decision, Thinking, bot_for
from oneonta_tui.cards.deck import card_name, find_card
from oneonta_tui.cards.game import Game, View
from oneonta_tui.coach.reason import Reason, Usual, usual_why
from oneonta_tui.registry import part_over
from oneonta_tui.text import sentence_case


class Coach:
    """What a game's `reasons` and `explanations` may define: the first and the second of these."""

    def reason_for(self, view: Any, advice: Decision) -> Reason:
        return Reason(advice.move, usual_why(view, advice))

    def sentence(self, view: Any, reason: Reason) -> str:
        """At most 76 columns."""
        why = {
            Usual.ONLY_MOVE: "there is no other choice",
            Usual.ALL_THE_SAME: "every choice comes to the same",
            Usual.MOST_POINTS: "nothing else earns more",
            Usual.FOR_THE_GAME: "fewer points, but a better chance to win the game",
        }[Usual(reason.why)]
        move = card_name(reason.move) if find_card(reason.move) else reason.move
        return f"{sentence_case(move)}: {why}."


def advise(game: Game, view: View) -> Thinking[Decision]:
    """One seed serves hints, reviews and demo mode, so that they never disagree."""
    return bot_for(game, EXPERT)(view, view.number)


def reason_for(game: Game, view: View, advice: Decision) -> Reason:
    return part_over(game, "reasons", Coach).reason_for(view, advice)


def explain(game: Game, view: View, advice: Decision) -> str:
    """Why the advised move is best, in one line."""
    return part_over(game, "explanations", Coach).sentence(view, reason_for(game, view, advice))
