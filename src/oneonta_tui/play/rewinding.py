"""The places in a deal that a player may go back to, each as a count of the moves before it."""

from oneonta_tui.cards.deck import find_card
from oneonta_tui.play.log import LoggedDeal


def last_choice(deal: LoggedDeal, seat: int) -> int | None:
    """A forced move is passed over, since undoing it would only ask for it again."""
    steps = enumerate(deal.steps())
    choices = [
        at for at, (state, _) in steps if state.chooser == seat and len(state.legal_moves()) > 1
    ]
    return choices[-1] if choices else None


def trick_starts(deal: LoggedDeal) -> list[int]:
    steps = enumerate(deal.steps())
    return [at for at, (state, move) in steps if find_card(move) and not state.view(0).trick]
