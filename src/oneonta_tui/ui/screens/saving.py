"""Saving a game by name."""

from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from oneonta_tui.play.records import Record, encode
from oneonta_tui.storage.disk import cause_of
from oneonta_tui.storage.game_store import Folder
from oneonta_tui.text import printable
from oneonta_tui.ui.screens.dialogs import Confirm, Notice, TextDialog
from oneonta_tui.ui.widgets.field import TextField

if TYPE_CHECKING:
    from oneonta_tui.ui.app import App

_LONGEST_NAME = 24


def ask_to_save(app: "App", record: Record) -> None:
    taken = {file.name.casefold(): file.name for file in app.profile.games.files(Folder.SAVED)}
    stem = f"{record.log.game.title} {date.today()}"
    names = (f"{stem} {count}" if count > 1 else stem for count in range(1, len(taken) + 2))
    text = encode(record)

    def named(name: str) -> None:
        if name.casefold() in taken:
            name = taken[name.casefold()]
            app.push(
                Confirm(app, f"Replace the save called {name}?", partial(_save, app, name, text))
            )
        else:
            _save(app, name, text)

    field = TextField(_LONGEST_NAME, next(name for name in names if name.casefold() not in taken))
    app.push(TextDialog(app, "Save this game as:", field, named))


def _save(app: "App", name: str, text: str) -> None:
    try:
        path = app.profile.games.put(Folder.SAVED, name, text)
    except (OSError, UnicodeError) as error:
        cause = (
            cause_of(error) if isinstance(error, OSError) else "This system cannot spell that name"
        )
        app.warn(f"{printable(cause)}, so the game was not saved.")
    else:
        app.push(Notice(app, f"Saved as\n{printable(str(path))}"))
