"""The daily deal: one game that is the same for everyone on a date."""

from collections.abc import Sequence
from itertools import count

from oneonta_tui.bots.bot import EXPERT, Thinking, bot_for
from oneonta_tui.cards.chance import draw
from oneonta_tui.cards.mode import Mode
from oneonta_tui.play.dealing import bot_seed, deal
from oneonta_tui.play.players import against, against_computer
from oneonta_tui.play.records import Record
from oneonta_tui.play.session import NewGame
from oneonta_tui.registry import DAILY_MODES


def daily_game(date: str, mode: Mode = DAILY_MODES[0], seed: int | None = None) -> NewGame:
    """A server gives a seed of its own."""
    seed = draw(daily_name(mode), date) % 10**9 if seed is None else seed
    rules = mode.rules(mode.daily or {})
    return NewGame(mode.game, rules, seed, against(rules, mode.daily_cast), date)


def daily_name(mode: Mode) -> str:
    """As the command that plays it. The cards are drawn from it too, so it must never change."""
    return "daily" if mode is DAILY_MODES[0] else f"daily {mode.name}"


def standard_of(mode: Mode) -> str:
    """What a score is set beside. Only in a solitaire is the expert perfect."""
    return "best play" if mode.is_solitaire else "expert"


class ExpertGame:
    """The expert's own game in seat 0, seeing no more than the player. It is one for everyone."""

    def __init__(self, record: Record) -> None:
        self.scores: list[int] = []  # It grows as the deals are played.
        self._playing = self._play(record)

    def through(self, deals: int) -> Thinking[list[int]]:
        """Several tasks may be at this at once, and any of them may be dropped."""
        while len(self.scores) < deals and next(self._playing, True) is None:
            yield
        return self.scores[:deals]

    def _play(self, record: Record) -> Thinking[None]:
        game, rules, seed = record.log.game, record.log.rules, record.seed or 0
        players, state = record.players or against_computer(rules), record.log.deals[0].opening
        for number in count(1):
            while state.to_move is not None:
                moves, seat = state.legal_moves(), state.chooser
                if len(moves) == 1 or seat is None:
                    move = moves[0]
                elif other := players[seat].bot:
                    bot = bot_for(game, other.level, other.boldness)
                    move = (yield from bot(state.view(seat), bot_seed(seed, number, seat))).move
                else:
                    # With the seed of the coach, so that its hints would score the same.
                    move = (yield from bot_for(game, EXPERT)(state.view(seat), number)).move
                state = state.after(move)
            self.scores.append(round(state.view(0).margin))
            if state.winners:
                return
            yield
            state = state.after_deal(deal(seed, number + 1, rules, state.next_dealer))


def share_lines(
    mode: Mode, date: str, score: int, best: int, by_deal: Sequence[tuple[int, int]], note: str
) -> list[str]:
    """Each deal is only compared with the expert's, so no bid or card is given away."""
    marks = ("=" if mine == ideal else "+" if mine > ideal else "-" for mine, ideal in by_deal)
    lines = (
        f"Oneonta {daily_name(mode)} {date}",
        f"Score {score}, {standard_of(mode)} {best}",
        " ".join(f"[{mark}]" for mark in marks),
        note,
    )
    return [*filter(None, lines)]
