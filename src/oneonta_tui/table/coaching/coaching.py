"""The coach's work for one seat: a hint when asked, and a review of every finished deal."""

from collections import deque
from collections.abc import Callable
from functools import cache, partial

from oneonta_tui.bots.bot import Thinking
from oneonta_tui.cards.game import Move, View
from oneonta_tui.coach.advice import advise, explain
from oneonta_tui.coach.review import Account, summed
from oneonta_tui.play.players import names_seen_by
from oneonta_tui.play.seat import Seat
from oneonta_tui.play.tasks import Tasks
from oneonta_tui.table.coaching.own_seats import OwnSeats
from oneonta_tui.table.coaching.reviews import Reviews
from oneonta_tui.table.news import Hint, News


class Coaching:
    def __init__(self, seat: Seat, tasks: Tasks, news: deque[News]) -> None:
        self._seat = seat
        self._tasks = tasks
        self._news = news
        self.own_seats = OwnSeats(seat.updates[-1].view.seat)
        self.reviews = Reviews(seat.game, seat.finished_deal, tasks, self.own_seats)
        self._hinting: Thinking[None] | None = None
        self._wording: Callable[[Move | None], str] | None = None
        self.hint: Hint | None = None

    @property
    def is_hinting(self) -> bool:
        """From the request until the next update."""
        return self._hinting is not None

    def follow(self, view: View) -> None:
        self.drop_hint()
        self.own_seats.follow(view)
        if view.scored is None:
            self.reviews.forget(view.number)  # It may have been taken back.
            return
        self.reviews.of(view.number, view.seat)
        if view.winners:
            self.reviews.catch_up(view.number, view.seat)

    def account(self, view: View) -> Account | None:
        """Of the view's deal, or of the whole game at its end. None until it is weighed."""
        if not view.winners:
            return self.reviews.account(view.number, view.seat)
        accounts = self.reviews.accounts(view.number, view.seat)
        return summed(accounts) if accounts else None

    def weigh_all(self, view: View) -> Thinking[list[Account]]:
        while (accounts := self.reviews.accounts(view.number, view.seat)) is None:
            self.reviews.catch_up(view.number, view.seat)
            yield from self.reviews.work()
        return accounts

    def give_hint(self, view: View, other: Move | None = None) -> None:
        self.drop_hint()
        self._hinting = self._think(view, other)
        self._tasks.start(self._hinting)

    def beside(self, other: Move | None) -> str:
        """The hint that has been given, set beside this move."""
        assert self._wording
        return self._wording(other)

    def drop_hint(self) -> None:
        if self._hinting:
            self._hinting.close()
        self.hint = self._hinting = self._wording = None

    def stop(self) -> None:
        self.drop_hint()
        self.reviews.stop()

    def _think(self, view: View, other: Move | None) -> Thinking[None]:
        advice = yield from advise(self._seat.game, view)
        names = names_seen_by(view.seat, self._seat.players)
        self._wording = cache(partial(explain, self._seat.game, view, advice, names=names))
        self.hint = Hint(self._wording(other), advice)
        self._news.append(self.hint)
