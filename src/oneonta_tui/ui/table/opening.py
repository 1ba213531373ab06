"""Sits the player down at a new game, or at one from a record."""

from typing import TYPE_CHECKING

from oneonta_tui.play.session import NewGame, Session
from oneonta_tui.ui.table.screen import TableScreen

if TYPE_CHECKING:
    from oneonta_tui.play.records import Record
    from oneonta_tui.ui.app import App


def open_table(app: "App", start: "NewGame | Record") -> TableScreen:
    run = app.tasks.start
    session = Session.new(start, run) if isinstance(start, NewGame) else Session.opened(start, run)
    table = TableScreen(
        app, session.sit(0), lambda: app.show_only(open_table(app, session.rematch))
    )
    session.go_on()
    return table
