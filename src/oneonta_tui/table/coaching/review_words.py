"""What a review says, for every front end."""

from collections.abc import Sequence

from oneonta_tui.cards.game import View
from oneonta_tui.coach.advice import explain
from oneonta_tui.coach.marks import Mark, seems_to_lose
from oneonta_tui.coach.review import Account, Verdict
from oneonta_tui.play.players import against_computer, names_seen_by
from oneonta_tui.play.records import Record
from oneonta_tui.text import listed

LUCK_AND_SKILL = (
    "Skill is what the moves gave away against the best ones, so 0 is perfect. "
    "Luck is the rest of the gap between what the cards promise and the result: "
    "how the unseen cards lay and were played."
)


def partner(view: View) -> int | None:
    seats = range(view.rules.players)
    return next((seat for seat in seats if seat != view.seat and view.is_ally(seat)), None)


def comment(verdict: Verdict, names: Sequence[str]) -> str:
    """The move that was made, beside the best one."""
    return explain(verdict.game, verdict.view, verdict.fair_advice, verdict.move, names)


def is_doubted(verdict: Verdict) -> bool:
    return seems_to_lose(verdict.game, verdict.advice, verdict.move)


def acquittal(verdict: Verdict) -> str:
    """Of a move that gave nothing away."""
    if is_doubted(verdict):
        return "The coach has its doubts."
    is_best = verdict.move == verdict.fair_advice.move
    return "Nothing was better." if is_best else "Nothing was clearly better."


def cost(verdict: Verdict) -> str:
    about = "" if verdict.advice.exact else "about "
    mark = f": {_counted(verdict.mark, 1)}" if verdict.mark else ""
    return f"That gave away {about}{verdict.given_away:.2f} points{mark}."


def accuracy(account: Account) -> str:
    """`Accuracy 71%, with a blunder and 2 mistakes`. Nothing if no decision mattered."""
    if account.accuracy is None:
        return ""
    marks = [_counted(mark, account.marks.count(mark)) for mark in Mark if mark in account.marks]
    return f"Accuracy {percentage(account)}" + (f", with {listed(marks)}" if marks else "")


def percentage(account: Account | None) -> str:
    """Rounded down, so that 100% means no slip."""
    return f"{int(account.accuracy + 1e-9)}%" if account and account.accuracy is not None else ""


def _counted(mark: Mark, count: int) -> str:
    if mark is Mark.INACCURACY:
        return "an inaccuracy" if count == 1 else f"{count} inaccuracies"
    return f"a {mark.word}" if count == 1 else f"{count} {mark.word}s"


def names_in(record: Record) -> list[str]:
    return names_seen_by(record.seat, record.players or against_computer(record.log.rules))
