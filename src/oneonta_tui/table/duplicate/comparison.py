"""A player's deals beside a rival's on the same cards, and the words for them."""

from collections.abc import Sequence

from msgspec import Struct

from oneonta_tui.cards.game import Rules, View
from oneonta_tui.play.challenge.boards import Redeals, boards, redeals_in
from oneonta_tui.play.log import Log
from oneonta_tui.text import counted, signed


class RivalScores(Struct, frozen=True):
    name: str
    title: str  # As the subject of a sentence.
    scores: Sequence[int]
    redeals: Redeals = ()
    helped: bool = False


class PairedScores(Struct, frozen=True):
    """Each is None for a deal that this player did not have."""

    number: int | None
    own: int | None
    theirs: int | None

    @property
    def lead(self) -> int | None:
        return None if self.own is None or self.theirs is None else self.own - self.theirs


class SideBySide(Struct, frozen=True):
    rival: RivalScores
    deal_word: str
    rows: Sequence[PairedScores]
    margin_over: str  # Whose points count against a score, if anyone's do.
    is_final: bool

    @property
    def totals(self) -> tuple[int, int]:
        """Over the deals that both played."""
        both = [row for row in self.rows if row.lead is not None]
        return sum(row.own or 0 for row in both), sum(row.theirs or 0 for row in both)

    @property
    def latest(self) -> str:
        """The last deal played."""
        row = next(row for row in reversed(self.rows) if row.number)
        if row.own is None or row.theirs is None:
            return f"{self.rival.title} has no score for these cards."
        start = "Margins on" if self.margin_over else "On"
        return f"{start} these cards: {self._pair(row.own, row.theirs)}."

    @property
    def standing(self) -> str:
        return f"{'In all' if self.is_final else 'So far'}: {self._pair(*self.totals)}."

    @property
    def verdict(self) -> str:
        own, theirs = self.totals
        if own == theirs:
            return "A dead heat." if self.is_final else "You are level."
        verb, gap = "win" if self.is_final else "lead", counted(abs(own - theirs), "point")
        if own > theirs:
            return f"You {verb} by {gap}{'!' if self.is_final else '.'}"
        return f"{self.rival.title} {verb}s by {gap}."

    @property
    def notes(self) -> list[str]:
        shared = counted(sum(row.lead is not None for row in self.rows), self.deal_word)
        notes = (
            (self.margin_over, f"Each score is your side's points less {self.margin_over}'s."),
            (any(row.lead is None for row in self.rows), f"Totals are of the {shared} in common."),
            (self.rival.helped, f"{self.rival.title} had help: a hint, an undo or demo mode."),
        )
        return [note for applies, note in notes if applies]

    @property
    def in_full(self) -> list[str]:
        return [*map(self._in_words, self.rows), self.standing, self.verdict, *self.notes]

    def _in_words(self, row: PairedScores) -> str:
        label = f"{self.deal_word.title()} {row.number}" if row.number else "Not dealt to you"
        scores = (("you", row.own), (self.rival.name.lower(), row.theirs))
        told = (f"{who} {signed(score)}" for who, score in scores if score is not None)
        return f"{label}: {', '.join(told)}."

    def _pair(self, own: int, theirs: int) -> str:
        return f"you {signed(own)}, {self.rival.name.lower()} {signed(theirs)}"


def compare(log: Log, seat: int, rival: RivalScores, deals: int) -> SideBySide:
    """Of the first deals, which are finished. The rival's others show once the game is over."""
    own = boards(redeals_in(log, deals), deals)
    theirs = dict(zip(boards(rival.redeals, len(rival.scores)), rival.scores, strict=True))
    rows = {
        board: PairedScores(deal.opening.view(seat).shown_number, score, theirs.get(board))
        for board, deal, score in zip(own, log.deals, scores_of(log, seat), strict=False)
    }
    is_final = bool(log.deals[deals - 1].latest.winners)
    if is_final:
        rows = {board: PairedScores(None, None, score) for board, score in theirs.items()} | rows
    ordered = [rows[board] for board in sorted(rows)]
    return SideBySide(rival, log.game.deal_word, ordered, _margin_over(log.rules), is_final)


def scores_of(log: Log, seat: int) -> list[int]:
    """In each finished deal."""
    views = (deal.latest.view(seat) for deal in log.deals)
    return [_score(view, view.scored) for view in views if view.scored]


def _score(view: View, scored: Sequence[int]) -> int:
    if not _margin_over(view.rules):
        return scored[view.seat]
    return scored[view.seat] - max(gain for at, gain in enumerate(scored) if not view.is_ally(at))


def _margin_over(rules: Rules) -> str:
    if len({rules.side(seat) for seat in range(rules.players)}) == 2:
        return "the other side"
    return "the best opponent" if rules.failure_pays_others else ""
