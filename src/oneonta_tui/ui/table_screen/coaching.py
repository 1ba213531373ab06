"""The coach at the table: a hint when asked, and a review of every finished deal."""

from typing import TYPE_CHECKING

from oneonta_tui.bots.bot import Decision, Thinking
from oneonta_tui.cards.game import View
from oneonta_tui.coach.advice import advise
from oneonta_tui.coach.review import Account, Review, summed
from oneonta_tui.play.seat import Unranked
from oneonta_tui.table.questions import yes_or_no
from oneonta_tui.ui.screens.dialogs import Dialog

if TYPE_CHECKING:
    from oneonta_tui.ui.table_screen.screen import TableScreen

_MOST_CAUGHT_UP = 40


class Coaching:
    def __init__(self, table: "TableScreen") -> None:
        self._table = table
        self._app = table.app
        self.reviews: dict[int, Review] = {}  # By deal number.
        self._reviewing: list[Thinking[None]] = []
        self.hint: Decision | None = None
        self._hint_view: View | None = None
        self._hinting: Thinking[None] | None = None

    @property
    def account(self) -> Account | None:
        """Of the deal on show, or of the whole game once it is over. None until weighed."""
        view = self._table.playback.view
        if not view.winners:
            return self.reviews[view.number].account if view.number in self.reviews else None
        accounts = [review.account for review in self.reviews.values() if review.account]
        return summed(accounts) if accounts and len(accounts) == len(self.reviews) else None

    def update(self) -> None:
        view = self._table.playback.view
        if view is not self._hint_view:
            self._drop_hint()
        if view.scored is None:
            self.reviews.pop(view.number, None)  # It has been taken back.
            return
        # A game that was opened part-way has earlier deals to catch up on at its end.
        for number in range(view.number, 0, -1)[: _MOST_CAUGHT_UP if view.winners else 1]:
            self.review_of(number)

    def review_of(self, number: int) -> Review:
        # After a change of seats, the deal is reviewed afresh from the new one.
        old = self.reviews.get(number)
        if not old or old.final.seat != self._table.playback.view.seat:
            seat = self._table.seat
            review = Review(seat.game, seat.finished_deal(number), self._table.playback.view.seat)
            self.reviews[number] = review
            self._reviewing.append(review.think())
            self._app.tasks.start(self._reviewing[-1], urgent=False)
        return self.reviews[number]

    def show_review(self) -> None:
        from oneonta_tui.ui.screens.review import ReviewScreen

        table = self._table
        finished = table.playback.view.number - (0 if table.scene().is_scored else 1)
        if finished:
            self._app.push(ReviewScreen(table, finished))
        else:
            self._app.announce(f"The review comes after the {table.seat.game.deal_word}")

    def toggle_hint(self) -> None:
        table = self._table
        if self._hint_view:
            self._drop_hint()
        elif not (table.playback.view.legal and table.playback.caught_up):
            self._app.announce("Hints are for your own turn")
        elif table.seat.unranked:
            self._give_hint()
        else:
            warning = f"A {table.seat.game.game_word} with hints is not ranked.\nShow the hint?"
            self._app.push(Dialog(self._app, yes_or_no(warning), self._after_warning))

    def stop(self) -> None:
        self._drop_hint()
        for thinking in self._reviewing:
            thinking.close()

    def _after_warning(self, goes_on: bool) -> None:
        if goes_on:
            self._give_hint()

    def _give_hint(self) -> None:
        self._table.seat.forfeit_rank(Unranked.HINT)
        self._hint_view = self._table.playback.view
        self._hinting = self._think(self._hint_view)
        self._app.announce("The coach is thinking...")
        self._app.tasks.start(self._hinting)

    def _think(self, view: View) -> Thinking[None]:
        self.hint = yield from advise(self._table.seat.game, view)
        self._app.announce("")
        if prompt := self._table.asking.prompt:
            prompt.point_at(self.hint.move)

    def _drop_hint(self) -> None:
        if self._hinting:
            self._hinting.close()
        self.hint = self._hint_view = self._hinting = None
