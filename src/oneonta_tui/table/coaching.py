"""The coach's work for one seat: a hint when asked, and a review of every finished deal."""

from collections import deque

from oneonta_tui.bots.bot import Thinking
from oneonta_tui.cards.game import View
from oneonta_tui.coach.advice import advise, explain
from oneonta_tui.coach.review import Account, Review, summed
from oneonta_tui.play.seat import Seat
from oneonta_tui.play.tasks import Tasks
from oneonta_tui.table.news import Hint, News

_MOST_CAUGHT_UP = 40


class Coaching:
    def __init__(self, seat: Seat, tasks: Tasks, news: deque[News]) -> None:
        self._seat = seat
        self._tasks = tasks
        self._news = news
        self._reviews: dict[int, tuple[Review, Thinking[None]]] = {}  # By deal number.
        self._hinting: Thinking[None] | None = None
        self.hint: Hint | None = None

    @property
    def is_hinting(self) -> bool:
        """From the request until the next update."""
        return self._hinting is not None

    def follow(self, view: View) -> None:
        self.drop_hint()
        if view.scored is None:
            self._reviews.pop(view.number, None)  # It has been taken back.
        else:
            # A game that was opened part-way has earlier deals to catch up on at its end.
            for number in range(view.number, 0, -1)[: _MOST_CAUGHT_UP if view.winners else 1]:
                self.review(number, view.seat)

    def review(self, number: int, seat: int) -> Review:
        """After a change of seats, a deal is reviewed afresh from the new one."""
        if number not in self._reviews or self._reviews[number][0].final.seat != seat:
            review = Review(self._seat.game, self._seat.finished_deal(number), seat)
            self._reviews[number] = review, review.think()
            self._tasks.start(self._reviews[number][1], urgent=False)
        return self._reviews[number][0]

    def account(self, view: View) -> Account | None:
        """Of the view's deal, or of the whole game at its end. None until it is weighed."""
        numbers = self._reviews.keys() & (self._reviews if view.winners else {view.number})
        accounts = [self._reviews[number][0].account for number in numbers]
        return summed(filter(None, accounts)) if accounts and all(accounts) else None

    def weigh_all(self) -> Thinking[list[Account]]:
        reviews = [self._reviews[number] for number in sorted(self._reviews)]
        for _, thinking in reviews:
            yield from thinking
        return [review.account for review, _ in reviews if review.account]

    def give_hint(self, view: View) -> None:
        self.drop_hint()
        self._hinting = self._think(view)
        self._tasks.start(self._hinting)

    def drop_hint(self) -> None:
        if self._hinting:
            self._hinting.close()
        self.hint = self._hinting = None

    def stop(self) -> None:
        self.drop_hint()
        for _, thinking in self._reviews.values():
            thinking.close()

    def _think(self, view: View) -> Thinking[None]:
        advice = yield from advise(self._seat.game, view)
        self.hint = Hint(explain(self._seat.game, view, advice), advice)
        self._news.append(self.hint)
