"""The ways into a shared game."""

from oneonta_tui.net.host import Host, open_room, reopen_room
from oneonta_tui.net.links.link import LinkError
from oneonta_tui.net.plans import Hosting, Joining
from oneonta_tui.net.visit import LONGEST_CODE, revisit, visit
from oneonta_tui.table.autosave import Unfinished
from oneonta_tui.ui.app import App
from oneonta_tui.ui.dialogs import TextDialog
from oneonta_tui.ui.widgets.field import TextField


def host_table(app: App, wanted: Hosting) -> None:
    """Raises LinkError."""
    _preside(app, open_room(app.profile, app.tasks, wanted))


def reopen_table(app: App, left: Unfinished) -> None:
    try:
        _preside(app, reopen_room(app.profile, app.tasks, left))
    except LinkError as error:
        app.warn(str(error))


def _preside(app: App, host: Host) -> None:
    app.equip_host(host, app.profile)
    app.open("party", host)


def join_table(app: App, wanted: Joining) -> None:
    if not wanted.route:
        app.open("browse", wanted)
    elif guest := visit(app.profile, app.tasks, wanted.route, wanted.code, wanted.name):
        app.open("party", guest)
    else:
        ask_for_code(app, wanted)


def rejoin_table(app: App) -> None:
    try:
        app.open("party", revisit(app.profile, app.tasks))
    except LinkError as error:
        app.warn(str(error))


def ask_for_code(app: App, wanted: Joining, why: str = "") -> None:
    def answered(code: str) -> None:
        if code:
            join_table(app, Joining(wanted.route, code, wanted.name))

    question = f"{why}The table's code, from the host's screen?"
    app.push(TextDialog(app, question, TextField(LONGEST_CODE, ""), answered))
