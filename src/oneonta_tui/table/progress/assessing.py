"""Turns a finished game's reviews into progress figures and puzzles, once for each game."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from time import time

from oneonta_tui.bots.bot import Thinking
from oneonta_tui.coach.puzzles import theme_of
from oneonta_tui.coach.review import Review, summed
from oneonta_tui.play.records import Record
from oneonta_tui.play.seat import Unranked
from oneonta_tui.registry import mode_of
from oneonta_tui.storage.mistakes import Mistake
from oneonta_tui.storage.profile import Profile
from oneonta_tui.storage.progress import Assessment
from oneonta_tui.table.training.mistakes import mistakes_in

_MOST_DEALS = 40


def reviews_of(record: Record, done: Mapping[int, Review] = {}) -> Thinking[list[Review]]:
    """Of the deals that count. A very long game is judged by its end."""
    # The moves of an opened file may be anyone's, or those of a game that counts already.
    if Unranked.FILE in record.unranked or not record.log.state.winners:
        return []
    reviews = []
    for number, deal in [*enumerate(record.log.deals, 1)][-_MOST_DEALS:]:
        review = done.get(number)
        if not (review and (review.final.seat, review.deal.moves) == (record.seat, deal.moves)):
            yield
            review = Review(record.log.game, deal, record.seat)
            yield from review.think()
        reviews.append(review)
    return reviews


class OwnReviews:
    """Those that a table has made already, kept until its game ends."""

    def __init__(self) -> None:
        self._done: dict[int, Review] = {}

    def keep(self, review: Review) -> None:
        """The first for each deal is the player's own. A partner's comes on request."""
        self._done.setdefault(review.final.number, review)
        self._done.pop(review.final.number - _MOST_DEALS, None)

    def of(self, record: Record) -> Thinking[list[Review]]:
        return reviews_of(record, self._done)


def assess(
    profile: Profile, game_id: str, record: Record, reviews: Sequence[Review], ended: float
) -> Thinking[None]:
    """`reviews` are those of `reviews_of`."""
    if profile.progress.has(game_id):
        return
    when, mistakes = int(min(max(ended, 0), time())), list[Mistake]()
    for review in reviews:
        mistakes += mistakes_in(record.log, review, datetime.fromtimestamp(when, UTC))
        yield
    profile.mistakes.add(mistakes)
    yield
    # Demo mode makes the coach's own moves. They are never mistakes, but would flatter the figures.
    rated = () if Unranked.DEMO in record.unranked else reviews
    accuracy = summed(review.account for review in rated if review.account).accuracy
    losses = yield from _losses_by_theme(rated)
    mode = mode_of(record.log.game, record.log.rules).name
    # Last, so that a game whose assessment was cut short is taken up again.
    profile.progress.add(
        game_id, Assessment(mode, when, accuracy and int(accuracy * 10 + 1e-8) / 10, losses)
    )


def _losses_by_theme(reviews: Sequence[Review]) -> Thinking[dict[str, float]]:
    losses = defaultdict[str, float](float)
    for review in reviews:
        for verdict in review.verdicts:
            if verdict.given_away:
                theme = theme_of(verdict.game, verdict.view, verdict.advice, verdict.move)
                losses[theme] += verdict.given_away
                yield
    return {theme: round(points, 2) for theme, points in losses.items()}
