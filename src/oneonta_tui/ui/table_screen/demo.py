"""Demo mode: a bot that looks at the view on show, and moves as the player would."""

from collections.abc import Callable

from oneonta_tui.bots.bot import Decision, Thinking
from oneonta_tui.cards.game import Move, View
from oneonta_tui.play.seat import Seat, Unranked
from oneonta_tui.play.tasks import Tasks
from oneonta_tui.ui.table_screen.playback import Playback

# A deal's result stays on show for this many delays.
_RESULT_DELAYS = 3


class Demo:
    def __init__(
        self,
        seat: Seat,
        playback: Playback,
        tasks: Tasks,
        advise: Callable[[View], Thinking[Decision]],
    ) -> None:
        self._advise = advise
        self._seat = seat
        self._playback = playback
        self._tasks = tasks
        self._view: View | None = None
        self._move: Move | None = None
        self._thinking: Thinking[None] | None = None

    def play(self, delay: float) -> float | None:
        """Act if it is time. Returns how soon to be called again, if there is anything to do."""
        playback, view = self._playback, self._playback.view
        if view is not self._view:
            self.stop()
            self._view = view
            if view.legal:
                self._thinking = self._think(view)
                self._tasks.start(self._thinking)
        is_between_deals = view.scored is not None and not view.winners
        if not playback.caught_up or not (self._move or is_between_deals):
            return None
        left = delay * (_RESULT_DELAYS if is_between_deals else 1) - playback.since_move
        if left > 0:
            return left
        playback.is_answered = True
        if self._move:
            self._seat.forfeit_rank(Unranked.DEMO)
            self._seat.submit(self._move, playback.update.serial)
        else:
            self._seat.ask_for_deal()
        return 0

    def stop(self) -> None:
        if self._thinking:
            self._thinking.close()
        self._view = self._move = self._thinking = None

    def _think(self, view: View) -> Thinking[None]:
        decision = yield from self._advise(view)
        self._move = decision.move
