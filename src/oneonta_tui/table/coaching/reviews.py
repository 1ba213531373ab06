"""The reviews of one game's deals. However long it is, only a few are held or waiting."""

from collections.abc import Callable

from oneonta_tui.bots.bot import Thinking
from oneonta_tui.cards.game import Game
from oneonta_tui.coach.review import Account, Review
from oneonta_tui.play.log import Log, LoggedDeal
from oneonta_tui.play.tasks import Tasks
from oneonta_tui.table.coaching.own_seats import OwnSeats

MOST_HELD = 6
MOST_CAUGHT_UP = 40


class Reviews:
    """The one asked for last is worked on first. An older one gives way, but its account stays."""

    def __init__(
        self, game: Game, deal: Callable[[int], LoggedDeal], tasks: Tasks, own: OwnSeats | None
    ) -> None:
        self.game = game
        self.when_done: Callable[[Review], None] | None = None  # Once for each deal and seat.
        self._deal = deal
        self._tasks = tasks
        self._own = own
        self._held: dict[tuple[int, int], tuple[Review, Thinking[None]]] = {}  # By deal and seat.
        self._accounts: dict[int, dict[int, Account]] = {}  # The same.
        self._due: list[tuple[int, int]] = []
        self._worker: Thinking[None] | None = None

    @classmethod
    def of_log(cls, log: Log, tasks: Tasks) -> "Reviews":
        return cls(log.game, lambda number: log.deals[number - 1], tasks, None)

    @property
    def is_busy(self) -> bool:
        return self._worker is not None

    def of(self, number: int, seat: int) -> Review:
        """It fills in as the tasks run."""
        if not (held := self._held.pop((number, seat), None)):
            review = Review(self.game, self._deal(number), seat)
            held = review, review.think()
        self._held[number, seat] = held
        if len(self._held) > MOST_HELD:
            del self._held[next(iter(self._held))]
        if not held[0].account:
            self._wake()
        return held[0]

    def account(self, number: int, seat: int) -> Account | None:
        return self._accounts.get(number, {}).get(seat)

    def catch_up(self, last: int, seat: int) -> None:
        """On the latest deals that have no account, once nothing else is wanted."""
        self._due = self._lacking(last, seat)
        if self._due:
            self._wake()

    def accounts(self, last: int, seat: int) -> list[Account] | None:
        """Of the deals up to this one. None until they are caught up on."""
        if self._lacking(last, seat):
            return None
        numbers = (number for number in sorted(self._accounts) if number <= last)
        each = (self.account(number, self._seat_in(number, seat)) for number in numbers)
        return [account for account in each if account]

    def forget(self, number: int) -> None:
        """For a deal that has been taken back."""
        self._accounts.pop(number, None)
        self._held = {key: held for key, held in self._held.items() if key[0] != number}
        self._due = [key for key in self._due if key[0] != number]

    def work(self) -> Thinking[None]:
        """Until nothing is left to do. Several may run at once."""
        while held := self._next():
            review, thinking = held
            next(thinking, None)
            if review.account:
                self._enter(review, review.account)
            yield

    def stop(self) -> None:
        if self._worker:
            self._worker.close()
        self._held, self._due, self._worker, self.when_done = {}, [], None, None

    def _lacking(self, last: int, seat: int) -> list[tuple[int, int]]:
        latest = range(1, last + 1)[-MOST_CAUGHT_UP:]
        keys = ((number, self._seat_in(number, seat)) for number in latest)
        return [key for key in keys if not self.account(*key)]

    def _seat_in(self, number: int, seat: int) -> int:
        """A sum over the game follows the player from one seat to another."""
        return self._own.in_deal(number) if self._own and seat == self._own.now else seat

    def _next(self) -> tuple[Review, Thinking[None]] | None:
        for held in reversed(self._held.values()):
            if not held[0].account:
                return held
        self._due = [key for key in self._due if not self.account(*key)]
        if not self._due:
            return None
        self.of(*self._due[-1])
        return self._held[self._due[-1]]

    def _enter(self, review: Review, account: Account) -> None:
        by_seat = self._accounts.setdefault(review.final.number, {})
        is_new = review.final.seat not in by_seat
        by_seat[review.final.seat] = account
        if is_new and self.when_done:
            self.when_done(review)

    def _wake(self) -> None:
        if not self._worker:
            self._worker = self._work_and_rest()
            self._tasks.start(self._worker, urgent=False)

    def _work_and_rest(self) -> Thinking[None]:
        yield from self.work()
        self._worker = None
