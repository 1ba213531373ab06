"""The game's menu."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from oneonta_tui.ui.keys import HELP, QUIT
from oneonta_tui.ui.screens.dialogs import Confirm, MenuDialog
from oneonta_tui.ui.widgets.menu import Entry

if TYPE_CHECKING:
    from oneonta_tui.ui.app import App
    from oneonta_tui.ui.table.screen import TableScreen


def show_title(app: "App") -> None:
    from oneonta_tui.ui.screens.title import TitleScreen

    app.demo = False
    app.show_only(TitleScreen(app))


def game_menu(table: "TableScreen") -> MenuDialog:
    app, word = table.app, table.layout.GAME_WORD

    def leaving(act: Callable[[], None]) -> Callable[[], None]:
        if table.playback.view.winners:
            return act
        return lambda: app.push(Confirm(app, f"Give up this {word}?", act))

    def show_scores() -> None:
        from oneonta_tui.ui.screens.scores import ScoresScreen

        app.push(ScoresScreen(app, table.seat.rules))

    entries = [
        Entry("Back to the table", lambda: None),
        Entry("Tricks", table.show_tricks),
        Entry("Review", partial(table.press, "r")),
        Entry("How to play", partial(HELP.act, app)),
        Entry("High scores", show_scores),
        Entry(f"New {word}", leaving(table.play_again)),
        Entry("Title menu", leaving(partial(show_title, app))),
        Entry("Quit", partial(QUIT.act, app)),
    ]
    return MenuDialog(app, "Menu", entries)
