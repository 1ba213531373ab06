"""Keeps a game of this machine: in its journal while it lasts, and in the history after."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from oneonta_tui.play.session import Session
from oneonta_tui.table.questions import Choice, Question
from oneonta_tui.ui.screens.dialogs import Dialog
from oneonta_tui.ui.table_screen.custody import Custody
from oneonta_tui.ui.table_screen.filing import Filing
from oneonta_tui.ui.widgets.menu import Entry

if TYPE_CHECKING:
    from oneonta_tui.storage.journal import Journal
    from oneonta_tui.ui.app import App
    from oneonta_tui.ui.table_screen.screen import TableScreen
    from oneonta_tui.ui.table_screen.undo import Replaying


class Keeping(Custody):
    def __init__(
        self,
        app: "App",
        session: Session,
        play_again: Callable[[], None],
        journal: "Journal | None" = None,
    ) -> None:
        """`journal` is that of a game being continued."""
        super().__init__(play_again)
        self.app = app
        self.session = session
        self.game_id = journal.path.stem if journal else session.id
        self.number = session.number
        self._journal = journal
        # A game that was over when it was opened from a file has been kept once already.
        self._is_only_looked_at = bool(session.log.state.winners) and not journal
        self._has_begun = False
        self.is_discarded = False
        self._filing = Filing(app, self.game_id)

    def entries(self, table: "TableScreen") -> Sequence[Entry]:
        return (
            Entry("Undo and replay", lambda: self._replaying(table).show_menu()),
            Entry("Save", self._save),
        )

    def tend(self, table: "TableScreen") -> float | None:
        if self._is_only_looked_at:
            return None
        if not self._has_begun:
            self._has_begun = True
            self._follow()
        if table.playback.view.winners:
            self._file()
            self._filing.chart(table.coaching)
        return None

    def discarded(self) -> None:
        """Called once the game can no longer be continued."""

    def press(self, table: "TableScreen", key: str) -> bool:
        if key == "u":
            self._replaying(table).undo()
        return key == "u"

    def leave(self, table: "TableScreen", then: Callable[[], None]) -> None:
        if self.session.log.state.winners:
            then()
            return

        def answered(keep: bool | None) -> None:
            if keep is not None:
                self._close_journal(keep)
                then()

        abandon, cancel = Choice("2", False, "Abandon"), Choice("3", None, "Cancel")
        text = f"This {table.seat.game.game_word} is not finished."
        if self._journal and self._journal.is_safe:
            question = Question(text, (Choice("1", True, "Keep for later"), abandon, cancel))
        else:
            question = Question(f"{text} It cannot be kept.", (abandon, cancel), start=1)
        self.app.push(Dialog(self.app, question, answered))

    def close(self) -> None:
        # The game may have ended while its last cards were still being shown.
        if self._has_begun and self.session.log.state.winners:
            self._file()
        self._close_journal(keep=True)

    def _file(self) -> None:
        if self._filing.file(self.session.record()):
            self._close_journal(keep=False)

    def _follow(self) -> None:
        """After the first frame, which need not wait for the disk."""
        from oneonta_tui.storage.game_store import Folder
        from oneonta_tui.storage.journal import Journal

        try:
            self._journal = self._journal or Journal(
                self.app.profile.games.path(Folder.UNFINISHED, self.game_id), self.app.warn
            )
        except OSError as error:
            self.app.warn(f"{error}, so this game cannot be continued later.")
        else:
            self._journal.follow(self.session)

    def _close_journal(self, keep: bool) -> None:
        if self._journal:
            self._journal.close(keep)
            self._journal = None
        if not (keep or self.is_discarded):
            self.is_discarded = True
            self.discarded()

    def _replaying(self, table: "TableScreen") -> "Replaying":
        from oneonta_tui.ui.table_screen.undo import Replaying

        return Replaying(table, self.session)

    def _save(self) -> None:
        from oneonta_tui.ui.screens.saving import ask_to_save

        ask_to_save(self.app, self.session.record())
