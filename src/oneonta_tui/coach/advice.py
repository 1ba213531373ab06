"""What the expert makes of one decision."""

from oneonta_tui.bots.bot import EXPERT, Decision, Thinking, bot_for
from oneonta_tui.rules.game import Game, View


def advise(game: Game, view: View) -> Thinking[Decision]:
    """One seed serves hints, reviews and demo mode, so that they never disagree."""
    return bot_for(game, EXPERT)(view, view.number)
