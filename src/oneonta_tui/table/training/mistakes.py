"""Finds the mistakes in a review that are worth setting again as puzzles."""

from collections.abc import Iterator
from datetime import datetime
from hashlib import sha256

from oneonta_tui.coach.marks import Mark
from oneonta_tui.coach.puzzles import theme_of
from oneonta_tui.coach.review import Review
from oneonta_tui.play import records
from oneonta_tui.play.log import Log
from oneonta_tui.registry import mode_of
from oneonta_tui.storage.mistakes import LONGEST_RECORD, Mistake


def mistakes_in(log: Log, review: Review, made: datetime) -> Iterator[Mistake]:
    """Of a finished review of one of its deals. The earlier ones can decide who bids and leads."""
    steps, seat = enumerate(review.deal.steps()), review.final.seat
    turns = [at for at, (state, _) in steps if state.chooser == seat]
    for at, verdict in zip(turns, review.verdicts, strict=True):
        game, view, advice = verdict.game, verdict.view, verdict.advice
        if verdict.mark not in (Mark.MISTAKE, Mark.BLUNDER):
            continue
        record = records.encode(records.Record(log.until(view.number, at)))
        if len(record) > LONGEST_RECORD:
            return
        yield Mistake(
            sha256(record.encode()).hexdigest()[:16],
            mode_of(game, view.rules).name,
            theme_of(game, view, advice, verdict.move),
            made,
            record,
            verdict.move,
            advice,
        )
