"""Turns a finished game's reviews into progress figures and puzzles, once for each game."""

from collections import defaultdict
from collections.abc import Sequence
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
from oneonta_tui.table.coaching.own_seats import OwnSeats
from oneonta_tui.table.coaching.reviews import MOST_CAUGHT_UP
from oneonta_tui.table.training.mistakes import mistakes_in


class OwnReviews:
    """Of the deals as one person played them. It keeps those that a table has made already."""

    def __init__(self, seats: OwnSeats) -> None:
        self._seats = seats
        self._done: dict[int, Review] = {}

    def keep(self, review: Review) -> None:
        number = review.final.number
        if review.final.seat == self._seats.in_deal(number):
            self._done[number] = review
            self._done.pop(number - MOST_CAUGHT_UP, None)

    def of(self, record: Record) -> Thinking[list[Review]]:
        """Of the deals that count. A very long game is judged by its end."""
        # The moves of an opened file may be anyone's, or those of a game that counts already.
        if Unranked.FILE in record.unranked or not record.log.state.winners:
            return []
        reviews = []
        for number, deal in [*enumerate(record.log.deals, 1)][-MOST_CAUGHT_UP:]:
            review = self._done.get(number)
            if not (review and review.deal.moves == deal.moves):
                yield
                review = Review(record.log.game, deal, self._seats.in_deal(number))
                yield from review.think()
            reviews.append(review)
        return reviews


def assess(
    profile: Profile, game_id: str, record: Record, reviews: Sequence[Review], ended: float
) -> Thinking[None]:
    """`reviews` are those of `OwnReviews`."""
    if profile.progress.has(game_id):
        return
    when, mistakes = int(min(max(ended, 0), time())), list[Mistake]()
    is_helped = Unranked.DEMO in record.unranked
    people = sum(not player.character for player in record.players[: record.log.rules.players])
    # Alone, the help is the coach's, which makes no mistakes. Among friends it is a character's.
    for review in () if is_helped and people > 1 else reviews:
        mistakes += mistakes_in(record.log, review, datetime.fromtimestamp(when, UTC))
        yield
    profile.mistakes.add(mistakes)
    yield
    rated = () if is_helped else reviews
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
