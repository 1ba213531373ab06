"""What the expert makes of one decision."""

from oneonta_tui.bots.bot import EXPERT, Decision, Thinking, bot_for
from oneonta_tui.cards.game import Game, View
from oneonta_tui.registry import part_of


def advise(game: Game, view: View) -> Thinking[Decision]:
    """One seed serves hints, reviews and demo mode, so that they never disagree."""
    return bot_for(game, EXPERT)(view, view.number)


def explain(game: Game, view: View, advice: Decision) -> str:
    """Why the advised move is best, in one line."""
    sentence: str = part_of(game, "reasons").explain(view, advice)
    return sentence
