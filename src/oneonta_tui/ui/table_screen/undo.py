"""Undo, Replay Trick and Replay Hand."""

from functools import partial
from typing import TYPE_CHECKING

from oneonta_tui.play.rewinding import last_choice, trick_starts
from oneonta_tui.play.seat import Unranked
from oneonta_tui.play.session import Session
from oneonta_tui.table.questions import Choice, Question, digit_key
from oneonta_tui.ui.screens.dialogs import Confirm, Dialog, MenuDialog
from oneonta_tui.ui.widgets.menu import Entry

if TYPE_CHECKING:
    from oneonta_tui.ui.table_screen.screen import TableScreen


class Replaying:
    def __init__(self, table: "TableScreen", session: Session) -> None:
        self._app = table.app
        self._seat = table.playback.view.seat
        self._session = session
        self._deal = session.log.deals[-1]

    def show_menu(self) -> None:
        entries = [
            Entry("Undo your last move (U)", self.undo),
            Entry("Replay Trick", self._ask_which_trick),
            Entry("Replay Hand", partial(self._go_back, 0 if self._deal.moves else None)),
        ]
        self._app.push(MenuDialog(self._app, "Undo and replay", entries))

    def undo(self) -> None:
        self._go_back(last_choice(self._deal, self._seat))

    def _ask_which_trick(self) -> None:
        starts = trick_starts(self._deal)
        if not starts:
            self._app.announce("No trick has been led yet")
            return
        choices = tuple(Choice(digit_key(number), at) for number, at in enumerate(starts, 1))
        question = Question("Replay from which trick?", choices, start=len(choices) - 1)
        self._app.push(Dialog(self._app, question, self._go_back))

    def _go_back(self, moves: int | None) -> None:
        word = self._session.log.game.game_word
        if self._session.log.state.winners:
            self._app.announce(f"The {word} is over: replay it from the history")
        elif moves is None:
            self._app.announce(f"Nothing to take back in this {self._session.log.game.deal_word}")
        elif Unranked.REPLAY in self._session.unranked:
            self._rewind(moves)
        else:
            warning = f"A {word} with a move taken back is not ranked.\nGo back anyway?"
            self._app.push(Confirm(self._app, warning, partial(self._rewind, moves)))

    def _rewind(self, moves: int) -> None:
        self._app.demo = False
        # The computer plays on behind a dialog, and may have ended the game meanwhile.
        if not self._session.log.state.winners:
            self._session.rewind(moves)
