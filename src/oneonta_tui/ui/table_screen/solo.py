"""The screen of a table for one, with its undo and its saves, and the ways to it."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from oneonta_tui.play.records import Record
from oneonta_tui.play.session import NewGame
from oneonta_tui.storage.game_store import GameFile
from oneonta_tui.table.autosave import Unfinished, claim
from oneonta_tui.table.duplicate.challenges import Sheet
from oneonta_tui.table.opening import open_table
from oneonta_tui.table.questions import Choice, Question, digit_key
from oneonta_tui.table.saves import LONGEST_SAVE_NAME, free_name
from oneonta_tui.table.solo import SoloTable
from oneonta_tui.text import printable
from oneonta_tui.ui.app import App
from oneonta_tui.ui.dialogs import Dialog, MenuDialog, Notice, TextDialog, attempt
from oneonta_tui.ui.screen import Tip
from oneonta_tui.ui.table_screen.screen import TableScreen
from oneonta_tui.ui.widgets.daily_card import COPY_TIP
from oneonta_tui.ui.widgets.field import TextField
from oneonta_tui.ui.widgets.menu import Entry


class SoloScreen(TableScreen):
    table: SoloTable
    _has_cheered = _has_compared = False

    @property
    def own_tips(self) -> Sequence[Tip]:
        return [COPY_TIP] if self._daily else []

    @property
    def own_entries(self) -> Sequence[Entry]:
        save = partial(attempt, self.app, self.table.check_savable, lambda _: self._ask_for_name())
        return Entry("Undo and replay", self._offer_undo), Entry("Save", save)

    def advance(self, seconds: float) -> float | None:
        wait = super().advance(seconds)
        if self.playback.view.winners and self.playback.caught_up and not self._has_cheered:
            self._has_cheered = True
            if climb := self.table.ladder_win:
                self.app.open("rung", climb)
        is_ready = self._has_cheered and (self._daily or not self.table.session.daily)
        if self.table.has_rival and is_ready and not self._has_compared:
            self._has_compared = True
            self.show_sheet()
        return wait

    def show_sheet(self) -> None:
        view = self.playback.view
        if self._daily and view.winners and (comparison := self.table.comparison(view)):
            sheet = Sheet("The daily deal", comparison, "The lines to share:", self._daily.text)
            self.app.open("sheet", sheet)
        else:
            super().show_sheet()

    def press(self, key: str) -> None:
        if key == COPY_TIP.key and self._daily and not self.takes_text:
            self.app.copy(self._daily.text)
        else:
            super().press(key)

    def play_again(self) -> None:
        self.app.show_only(SoloScreen(self.app, self.table.rematch()))

    def _offer_undo(self) -> None:
        app, table = self.app, self.table
        entries = [
            Entry("Undo your last move (U)", partial(self.press, "u")),
            Entry("Replay Trick", partial(attempt, app, table.tricks_begun, self._ask_which_trick)),
            Entry("Replay Hand", partial(attempt, app, table.replay_deal, self.taken_back)),
        ]
        app.push(MenuDialog(app, "Undo and replay", entries))

    def _ask_which_trick(self, tricks: int) -> None:
        def replay(number: int) -> None:
            attempt(self.app, partial(self.table.replay_trick, number), self.taken_back)

        choices = tuple(Choice(digit_key(number), number) for number in range(1, tricks + 1))
        question = Question("Replay from which trick?", choices, start=tricks - 1)
        self.app.push(Dialog(self.app, question, replay))

    def _ask_for_name(self) -> None:
        def saved(path: Path) -> None:
            shown = str(path) if self.app.permits.paths else path.name
            self.app.push(Notice(self.app, f"Saved as\n{printable(shown)}"))

        def save(name: str) -> None:
            attempt(self.app, partial(self.table.save, name), saved)

        field = TextField(LONGEST_SAVE_NAME, free_name(self.app.profile.games, self.table.game))
        self.app.push(TextDialog(self.app, "Save this game as:", field, save))


def sit_down(app: App, start: NewGame | Record | Unfinished) -> None:
    if isinstance(start, Unfinished) and start.record.hosted:
        app.open("reopen", start)
    else:
        app.show_only(SoloScreen(app, open_table(app.profile, app.tasks, start)))


def continue_game(app: App, file: GameFile) -> None:
    attempt(app, partial(claim, app.profile, file), partial(sit_down, app))
