"""The game's menu."""

from collections.abc import Callable, Sequence
from functools import partial

from oneonta_tui.table.table import Table
from oneonta_tui.ui.app import App
from oneonta_tui.ui.dialogs import Dialog, MenuDialog
from oneonta_tui.ui.widgets.menu import Entry

# What can be looked at from the table at any time: its route, by its key.
VIEWS = {"t": "tricks", "v": "score", "l": "rules"}


def game_menu(
    app: App,
    table: Table,
    press: Callable[[str], None],
    own_entries: Sequence[Entry],
    play_again: Callable[[], None] | None,
) -> MenuDialog:
    def leaving(label: str, then: Callable[[], None]) -> Entry:
        return Entry(label, partial(_leave, app, table, then))

    entries = [
        Entry("Back to the table", lambda: None),
        *(Entry(f"{VIEWS[key].title()} ({key.upper()})", partial(press, key)) for key in VIEWS),
        *own_entries,
        Entry("Options", partial(app.open, "options")),
        *([leaving(f"New {table.game.game_word}", play_again)] if play_again else []),
        *([leaving("Title menu", partial(app.open, "title"))] if app.may_open("title") else []),
        leaving("Quit", app.quit),
    ]
    return MenuDialog(app, "Menu", entries)


def _leave(app: App, table: Table, then: Callable[[], None]) -> None:
    def answered(keep: bool | None) -> None:
        if keep is False:
            table.abandon()
        if keep is not None:
            then()

    if question := table.leaving_question():
        app.push(Dialog(app, question, answered))
    else:
        then()
