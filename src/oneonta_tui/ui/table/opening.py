"""Sits the player down at a new game, or at one from a record."""

from typing import TYPE_CHECKING

from oneonta_tui.play import dealing
from oneonta_tui.play.seat import Unranked
from oneonta_tui.play.session import NewGame, Session
from oneonta_tui.ui.table.scene import layout_for
from oneonta_tui.ui.table.screen import TableScreen

if TYPE_CHECKING:
    from oneonta_tui.play.records import Record
    from oneonta_tui.ui.app import App


def open_table(app: "App", start: "NewGame | Record") -> TableScreen:
    if isinstance(start, NewGame):
        players = layout_for(start.game).players(start.rules)
        session = Session.new(start, players, app.tasks.start)
    else:
        players = layout_for(start.log.game).players(start.log.rules)
        seed = dealing.new_seed() if start.seed is None else start.seed
        session = Session(start.log, seed, players, app.tasks.start)
        session.forfeit_rank(Unranked.FILE)
    rematch = NewGame(session.log.game, session.log.rules)
    table = TableScreen(app, session.sit(0), lambda: app.show_only(open_table(app, rematch)))
    session.go_on()
    return table
