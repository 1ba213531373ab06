"""The hint at the table: it follows the selection, and leads on to Show me."""

from typing import Any

from oneonta_tui.cards.game import Move
from oneonta_tui.table.news import Hint
from oneonta_tui.table.questions import Question
from oneonta_tui.table.refusals import Why
from oneonta_tui.table.table import Table
from oneonta_tui.ui.app import App
from oneonta_tui.ui.dialogs import attempt
from oneonta_tui.ui.table_screen.playback import Playback
from oneonta_tui.ui.table_screen.prompts import Prompts
from oneonta_tui.ui.table_screen.scene import Scene


class Hints:
    def __init__(self, app: App, table: Table, playback: Playback, prompts: Prompts) -> None:
        self._app = app
        self._table = table
        self._playback = playback
        self._prompts = prompts

    @property
    def text(self) -> str:
        coaching = self._table.coaching
        return coaching.beside(self._selected(coaching.hint)) if coaching.hint else ""

    def toggle(self) -> None:
        app, table = self._app, self._table
        if table.coaching.is_hinting:
            table.coaching.drop_hint()
        elif self._playback.caught_up or table.no_help:
            attempt(app, table.hint, lambda _: app.announce("The coach is thinking..."))
        else:
            app.announce(Why.HINT_OUT_OF_TURN.value)

    def hear(self, hint: Hint) -> None:
        self._app.announce("")
        if self._prompts.prompt and hint is self._table.coaching.hint:
            self._prompts.prompt.point_at(hint.advice.move)

    def show_me(self, scene: Scene[Any]) -> None:
        if hint := self._table.coaching.hint:
            other = self._selected(hint)
            self._app.open("show me", scene.game, scene.view, hint.advice, other, scene.names)
        else:
            self._app.announce("Show me follows a hint (H) or a review (R)")

    def _selected(self, hint: Hint) -> Move | None:
        """A choice that asks more stands for the best move that it leads to."""
        prompt, values = self._prompts.prompt, hint.advice.values or {}
        answer = prompt.choice.answer if prompt and prompt.choice else None
        if not isinstance(answer, Question):
            return answer if isinstance(answer, str) and answer in values else None
        if answer.way_to(hint.advice.move) is not None:
            return hint.advice.move
        moves = [move for move in values if answer.way_to(move) is not None]
        return max(moves, key=values.__getitem__, default=None)
