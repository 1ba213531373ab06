"""The daily deal: one game that is the same for everyone on a date."""

from collections.abc import Sequence

from oneonta_tui.bots.bot import EXPERT, Thinking, bot_for
from oneonta_tui.cards.chance import draw
from oneonta_tui.cards.mode import Mode
from oneonta_tui.play.log import Log
from oneonta_tui.play.session import NewGame
from oneonta_tui.registry import DAILY_MODES


def daily_game(date: str, mode: Mode = DAILY_MODES[0]) -> NewGame:
    seed = draw(daily_name(mode), date) % 10**9
    return NewGame(mode.game, mode.rules(mode.daily or {}), seed, daily=date)


def daily_name(mode: Mode) -> str:
    """As the command that plays it. The cards are drawn from it too, so it must never change."""
    return "daily" if mode is DAILY_MODES[0] else f"daily {mode.name}"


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
    mode: Mode, date: str, score: int, best: int, by_deal: Sequence[tuple[int, int]], note: str
) -> list[str]:
    """Each round is only compared with best play, so no bid or card is given away."""
    marks = ("=" if mine == ideal else "+" if mine > ideal else "-" for mine, ideal in by_deal)
    lines = (
        f"Oneonta {daily_name(mode)} {date}",
        f"Score {score}, best play {best}",
        " ".join(f"[{mark}]" for mark in marks),
        note,
    )
    return [*filter(None, lines)]
