"""The daily deal: one solitaire partie that is the same for everyone on a date."""

from collections.abc import Sequence

from oneonta_tui.bots.bot import EXPERT, Thinking, bot_for
from oneonta_tui.cards.chance import draw
from oneonta_tui.play.log import Log
from oneonta_tui.play.session import NewGame
from oneonta_tui.registry import MODES
from oneonta_tui.text import counted


def daily_game(date: str) -> NewGame:
    mode = next(mode for mode in MODES.values() if mode.daily)
    return NewGame(mode.game, mode.rules(mode.daily or {}), draw("daily", date) % 10**9, daily=date)


def best_play(log: Log) -> Thinking[list[int]]:
    """What perfect play, blind to the dummy as the player was, scores in each of these rounds."""
    expert = bot_for(log.game, EXPERT)
    scores = []
    for deal in log.deals:
        state = deal.opening
        while state.to_move is not None:
            moves = state.legal_moves()
            move = moves[0] if len(moves) == 1 else (yield from expert(state.view(0), 0)).move
            state = state.after(move)
        scores.append(round(state.view(0).margin))
    return scores


def share_lines(
    date: str, own: Sequence[int], best: Sequence[int], streak: int, note: str
) -> list[str]:
    """Each round is only compared with best play, so no bid or card is given away."""
    marks = [
        "=" if mine == ideal else "+" if mine > ideal else "-"
        for mine, ideal in zip(own, best, strict=True)
    ]
    return [
        f"Oneonta daily {date}",
        f"Score {sum(own)}, best play {sum(best)}",
        " ".join(f"[{mark}]" for mark in marks),
        note or f"Streak: {counted(streak, 'day')}",
    ]
