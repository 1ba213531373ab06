"""What is done for the player, after a pause: demo mode, a shortcut, a deal that is due."""

from oneonta_tui.bots.bot import Thinking
from oneonta_tui.cards.game import Move, View
from oneonta_tui.table.table import Table
from oneonta_tui.ui.app import App
from oneonta_tui.ui.table_screen.playback import Playback

# In demo mode, a deal's result stays on show for this many delays.
_RESULT_DELAYS = 3


class Autoplay:
    def __init__(self, app: App, table: Table, playback: Playback) -> None:
        self._app = app
        self._table = table
        self._playback = playback
        self._view: View | None = None
        self._move: Move | None = None
        self._thinking: Thinking[None] | None = None

    def advance(self) -> float | None:
        """Act if it is time. Returns how soon to be called again, if there is anything to do."""
        playback, view, in_demo = self._playback, self._playback.view, self._app.demo
        if view is not self._view or not in_demo:
            self.stop()
            if in_demo and view.legal:
                self._view, self._thinking = view, self._think(view)
                self._app.tasks.start(self._thinking)
        if not playback.caught_up or view.winners or (pause := self._pause(view)) is None:
            return None
        if pause > playback.since_move:
            return pause - playback.since_move
        if move := self._move or self._table.shortcuts.automatic_move:
            self._table.move(move, by_computer=in_demo)
        else:
            self._table.next_deal()
        return 0

    def stop(self) -> None:
        if self._thinking:
            self._thinking.close()
        self._view = self._move = self._thinking = None

    def _pause(self, view: View) -> float | None:
        """None if the next step is not ours to take."""
        settings, is_scored = self._app.settings, view.scored is not None
        if view.watching:
            return None
        if self._app.demo:
            pause = settings.delay * (_RESULT_DELAYS if is_scored else 1)
            return pause if is_scored or self._move else None
        if is_scored:
            # A deal that was not played has no score to study, so the next comes by itself.
            is_due = not view.tricks and settings.autotrick and settings.delay
            return max(2.5 * settings.delay, 1.5) if is_due else None
        if not self._table.shortcuts.automatic_move:
            return None
        return 0 if self._table.shortcuts.is_claimed else settings.delay / 2

    def _think(self, view: View) -> Thinking[None]:
        self._move = (yield from self._table.demo_move(view)).move
