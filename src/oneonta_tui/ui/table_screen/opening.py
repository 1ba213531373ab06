"""Sits the player down: at a new game, at one from a record, or at one left unfinished."""

from typing import TYPE_CHECKING

from oneonta_tui.play.session import NewGame, Session
from oneonta_tui.ui.table_screen.keeping import Keeping
from oneonta_tui.ui.table_screen.screen import TableScreen

if TYPE_CHECKING:
    from oneonta_tui.play.records import Record
    from oneonta_tui.storage.game_store import GameFile
    from oneonta_tui.storage.journal import Journal
    from oneonta_tui.ui.app import App


def open_table(app: "App", start: "NewGame | Record") -> TableScreen:
    run = app.tasks.start
    return _sit(
        app, Session.new(start, run) if isinstance(start, NewGame) else Session.opened(start, run)
    )


def continue_game(app: "App", file: "GameFile") -> bool:
    """Returns False, after saying why, if the game cannot be continued."""
    from oneonta_tui.play.records import RecordError
    from oneonta_tui.storage.journal import InUseError, Journal

    journal = Journal(file.path, app.warn)
    try:
        journal.claim()
        record = journal.read()
    except InUseError as error:
        app.warn(str(error))
        return False
    except RecordError as error:
        journal.close()
        app.warn(f"{error}. The file is left as it is.")
        return False
    if record.hosted:
        return _reopen(app, record, journal)
    app.show_only(_sit(app, Session.resumed(record, app.tasks.start), journal))
    return True


def _reopen(app: "App", record: "Record", journal: "Journal") -> bool:
    from oneonta_tui.net.links.link import LinkError
    from oneonta_tui.ui.friends.hosting import reopen_table

    try:
        reopen_table(app, record, journal)
    except LinkError as error:
        journal.close()
        app.warn(str(error))
        return False
    return True


def start_daily(app: "App") -> None:
    """Today's partie: where it was left, if it was."""
    from datetime import date

    from oneonta_tui.play.daily import daily_game
    from oneonta_tui.storage.game_store import Folder

    today = date.today()
    first = app.profile.dailies.days().get(today)
    left = [
        file
        for file in app.profile.games.files(Folder.UNFINISHED)
        if first and file.name == first.game_id
    ]
    if not (left and continue_game(app, left[0])):
        app.show_only(open_table(app, daily_game(today.isoformat())))


def _sit(app: "App", session: Session, journal: "Journal | None" = None) -> TableScreen:
    def play_again() -> None:
        app.show_only(open_table(app, session.rematch))

    keeping: type[Keeping] = Keeping
    if session.daily:
        from oneonta_tui.ui.table_screen.daily import DailyKeeping

        keeping = DailyKeeping
    custody = keeping(app, session, play_again, journal)
    table = TableScreen(app, session.sit(session.seat), custody)
    session.go_on()
    return table
