"""A table whose game is on this machine: in its journal while it lasts, and the history after."""

from msgspec import Struct

from oneonta_tui.bots.bot import Thinking
from oneonta_tui.play.records import Record, RecordError
from oneonta_tui.play.seat import Seat
from oneonta_tui.play.session import Session
from oneonta_tui.play.tasks import Tasks
from oneonta_tui.storage.game_store import Folder, GameFile
from oneonta_tui.storage.journal import InUseError, Journal
from oneonta_tui.storage.profile import Profile
from oneonta_tui.table.questions import Choice, Question
from oneonta_tui.table.refusals import RefusedError, Why
from oneonta_tui.table.saves import unreadable
from oneonta_tui.table.table import Table


class Unfinished(Struct, frozen=True):
    """A game to continue, with its journal locked."""

    record: Record
    journal: Journal


def claim(profile: Profile, file: GameFile) -> Unfinished:
    journal = Journal(file.path, profile.warn, profile.games.quota)
    try:
        journal.claim()
        return Unfinished(journal.read(), journal)
    except InUseError as error:
        raise RefusedError(Why.FILE_TROUBLE, detail=str(error)) from None
    except RecordError as error:
        journal.close()
        raise unreadable(error) from None


class AutosavedTable(Table):
    number: int | None = None

    def __init__(
        self, session: Session, seat: Seat, profile: Profile, tasks: Tasks, journal: Journal | None
    ) -> None:
        """`journal` is that of a game being continued."""
        super().__init__(seat, profile, tasks, journal.path.stem if journal else session.id)
        self.session = session
        self.number = session.number
        self._journal = journal
        self._is_new = bool(journal) or not session.log.state.winners

    @property
    def is_safe(self) -> bool:
        """Whether the unfinished game is on disk."""
        return bool(self._journal and self._journal.flush())

    def leaving_question(self) -> Question | None:
        if self.view.winners:
            return None
        text = f"This {self.game.game_word} is not finished."
        choices = Choice("2", False, "Abandon"), Choice("3", None, "Cancel")
        if self.is_safe:
            return Question(text, (Choice("1", True, "Keep for later"), *choices))
        return Question(f"{text} It cannot be kept.", choices, start=1)

    def abandon(self) -> None:
        self._close_journal(keep=False)

    def close(self) -> None:
        super().close()
        self.write_now()
        self._close_journal(keep=True)

    def _begin(self) -> None:
        try:
            if self._is_new and not self._journal:
                path = self.profile.games.path(Folder.UNFINISHED, self.game_id)
                self._journal = Journal(path, self.profile.warn, self.profile.games.quota)
        except OSError as error:
            self.profile.warn(f"{error}, so this game cannot be continued later.")
        if self._journal:
            self._journal.follow(self.session)
            self._think(self._first_write())
        super()._begin()
        self.session.go_on()

    def _finish(self) -> None:
        if self._keep_results(self.session.record(), self._is_new).is_kept:
            self.abandon()

    def _close_journal(self, keep: bool) -> None:
        if self._journal:
            self._journal.close(keep)
            self._journal = None

    def _first_write(self) -> Thinking[None]:
        """A task, since the first frame need not wait for the disk."""
        yield
        self.write_now()

    def write_now(self) -> None:
        if self._journal and self._journal.flush():
            self.profile.games.recent.note(self.game_id)
