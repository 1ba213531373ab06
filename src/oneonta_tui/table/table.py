"""One person's place at one game. It needs no front end, and every front end goes through it."""

from collections import deque
from pathlib import Path
from time import time

from oneonta_tui.bots.bot import Decision, Thinking
from oneonta_tui.cards.game import Move, View
from oneonta_tui.coach.advice import advise
from oneonta_tui.coach.review import Review, summed
from oneonta_tui.play.records import Record
from oneonta_tui.play.seat import Seat, Unranked, Update
from oneonta_tui.play.tasks import Tasks
from oneonta_tui.storage.profile import Profile
from oneonta_tui.table.coaching.coaching import Coaching
from oneonta_tui.table.duplicate.challenges import Sheet, sheet_of
from oneonta_tui.table.duplicate.comparison import SideBySide
from oneonta_tui.table.news import News, Weighed
from oneonta_tui.table.progress.assessing import OwnReviews, assess
from oneonta_tui.table.questions import Question, questions_of
from oneonta_tui.table.refusals import RefusedError, UnconfirmedError, Why
from oneonta_tui.table.results import Results
from oneonta_tui.table.shortcuts import Shortcuts
from oneonta_tui.table.words import Moment


class Table:
    """A request that cannot be met raises `RefusedError`. What happens comes in two queues.

    A front end may show `updates` at its own pace, behind the true game. `news` has no pace.
    """

    closing_question = "Play again?"
    no_help: Why | None = None  # Why there are no hints and no undo, if there are none.

    def __init__(self, seat: Seat, profile: Profile, tasks: Tasks, game_id: str) -> None:
        self.seat = seat
        self.game = seat.game
        self.profile = profile
        self.game_id = game_id
        self.updates = seat.updates
        self.news: deque[News] = deque()
        self.latest = seat.updates[-1]
        self.is_answered = False  # Over a link, the reply to a request takes a while.
        self.coaching = Coaching(seat, tasks, self.news)
        self._own_reviews = OwnReviews(self.coaching.own_seats)
        self.coaching.reviews.when_done = self._own_reviews.keep
        self.shortcuts = Shortcuts(profile, self.view)
        self.results: Results | None = None
        self._finished: Record | None = None
        self._tasks = tasks
        self._thoughts: list[Thinking[None]] = []

    @property
    def view(self) -> View:
        return self.latest.view

    @property
    def number(self) -> int | None:
        """The seed that deals this game again."""
        return None

    def moment(self, update: Update) -> Moment[View]:
        return Moment(
            game=self.game, view=update.view, event=update.event, players=self.seat.players
        )

    def move(self, move: Move, serial: int | None = None, by_computer: bool = False) -> None:
        """`serial` is that of the update being answered, if it may not be the latest."""
        if not self.view.legal or serial not in (None, self.latest.serial):
            raise RefusedError(Why.OUT_OF_TURN)
        if move not in self.view.legal:
            why_not = questions_of(self.game).why_not(self.view, move)
            raise RefusedError(Why.ILLEGAL, detail=why_not)
        if by_computer:
            self.seat.forfeit_rank(Unranked.DEMO)
        self.is_answered = True
        self.seat.submit(move, self.latest.serial)

    def next_deal(self) -> None:
        if self.view.scored is None or self.view.winners:
            raise RefusedError(Why.OUT_OF_TURN)
        self.is_answered = True
        self.seat.ask_for_deal()

    def demo_move(self, view: View) -> Thinking[Decision]:
        """What the computer would do in the player's place. Make it with `by_computer`."""
        return advise(self.game, view)

    def hint(self, sure: bool = False, other: Move | None = None) -> None:
        """The answer is the news `Hint`, which sets `other` beside the best move."""
        if self.no_help:
            raise RefusedError(self.no_help)
        if not self.view.legal:
            raise RefusedError(Why.HINT_OUT_OF_TURN)
        if not (sure or self.seat.unranked):
            raise UnconfirmedError(Why.HINT_COSTS_RANK, self.game)
        self.seat.forfeit_rank(Unranked.HINT)
        self.coaching.give_hint(self.view, other)

    def review(self, number: int) -> Review:
        """Of a finished deal. It fills in as the tasks run."""
        if not 0 < number <= self.view.deals_finished:
            raise RefusedError(Why.NOTHING_TO_REVIEW, self.game)
        return self.coaching.reviews.of(number, self.view.seat)

    @property
    def has_rival(self) -> bool:
        """Whether someone else's scores on these cards are set beside the player's."""
        return False

    def comparison(self, view: View) -> SideBySide | None:
        """Of the deals that are finished in this view. None until the rival has played them."""
        return None

    def sheet(self, view: View) -> Sheet:
        """The comparison so far. Once the game is over, the code that challenges a friend."""
        if not (view.winners and self._finished):
            raise RefusedError(Why.NO_CODE_YET, self.game)
        return sheet_of(self._finished)

    def undo(self, sure: bool = False) -> None:
        raise RefusedError(self.no_help or Why.NOTHING_TO_UNDO, self.game)

    def save(self, name: str, sure: bool = False) -> Path:
        raise RefusedError(Why.NOT_SAVABLE)

    def question_after_deal(self) -> Question | None:
        """To put in place of the offer of another deal or game, if need be."""
        return None

    def leaving_question(self) -> Question | None:
        """To put before leaving, if need be. True keeps the game, False abandons it, None stays."""
        return None

    def leaving_warning(self) -> Question | None:
        """That question, if it must be put even to someone who means to keep the game."""
        question = self.leaving_question()
        is_due = question and (question.is_grave or question.way_to(True) is None)
        return question if is_due else None

    def abandon(self) -> None:
        """The game will not be continued."""

    def close(self) -> None:
        """An unfinished game is kept, unless it was abandoned. Closing twice does no harm."""
        if self.seat.watcher:
            self.seat.watcher = None
            self.coaching.stop()
            while self._thoughts:
                self._thoughts.pop().close()
            self.seat.leave()

    def _begin(self) -> None:
        """The last step of a subclass's `__init__`."""
        self.seat.watcher = self._take
        self._take(self.latest)

    def _take(self, update: Update) -> None:
        self.latest, self.is_answered = update, False
        self.shortcuts.follow(update)
        self.coaching.follow(update.view)
        if update.view.winners and not self.results:
            self._finish()

    def _finish(self) -> None:
        raise NotImplementedError

    def _keep_results(self, record: Record, is_new: bool = True) -> Results:
        """At once, however far behind the front end is, so that leaving early loses nothing."""
        self._finished = record
        self.results = Results(self.profile, self.game_id, record, is_new)
        self._think(self._weigh(self.results, record), urgent=False)
        return self.results

    def _think(self, thinking: Thinking[None], urgent: bool = True) -> None:
        self._thoughts.append(thinking)
        self._tasks.start(thinking, urgent)

    def _weigh(self, results: Results, record: Record) -> Thinking[None]:
        accounts = yield from self.coaching.weigh_all(self.view)
        results.add_accounts(accounts)
        if results.is_kept:
            reviews = yield from self._own_reviews.of(record)
            yield from assess(self.profile, self.game_id, record, reviews, time())
        self.news.append(Weighed("The coach has weighed your play", summed(accounts)))
