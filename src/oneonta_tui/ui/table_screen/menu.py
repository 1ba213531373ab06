"""The game's menu."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from oneonta_tui.ui.screen import Screen
from oneonta_tui.ui.screens.dialogs import MenuDialog
from oneonta_tui.ui.widgets.menu import Entry

if TYPE_CHECKING:
    from oneonta_tui.ui.app import App
    from oneonta_tui.ui.table_screen.screen import TableScreen


def show_title(app: "App") -> None:
    from oneonta_tui.ui.screens.title import TitleScreen

    app.demo = False
    app.show_only(TitleScreen(app))


def _tricks(table: "TableScreen") -> Screen:
    from oneonta_tui.ui.screens.tricks import TricksScreen

    scene, cards = table.scene(), table.seat.rules.cards
    views = [*scene.earlier, scene.view]
    return TricksScreen(table.app, views, scene.names, table.seat.game.deal_word, cards)


def _score(table: "TableScreen") -> Screen:
    from oneonta_tui.ui.screens.score_view import ScoreScreen

    scene = table.scene()
    names = scene.names[: table.seat.rules.players]
    return ScoreScreen(table.app, [*scene.earlier, scene.view], names, table.seat.game)


def _rules(table: "TableScreen") -> Screen:
    from oneonta_tui.ui.screens.rules_view import RulesScreen

    return RulesScreen(table.app, table.seat.game, table.seat.rules)


# What can be looked at from the table at any time, by its key.
VIEWS = {"t": _tricks, "v": _score, "l": _rules}


def game_menu(table: "TableScreen") -> MenuDialog:
    app, word = table.app, table.seat.game.game_word

    def leaving(then: Callable[[], None]) -> Callable[[], None]:
        return partial(table.custody.leave, table, then)

    def show_options() -> None:
        from oneonta_tui.ui.screens.options import OptionsScreen

        app.push(OptionsScreen(app))

    new_game = Entry(f"New {word}", leaving(table.custody.play_again))
    entries = [
        Entry("Back to the table", lambda: None),
        Entry("Tricks (T)", partial(table.press, "t")),
        Entry("Score (V)", partial(table.press, "v")),
        Entry("Rules (L)", partial(table.press, "l")),
        *table.custody.entries(table),
        Entry("Options", show_options),
        *([new_game] if table.custody.starts_games else []),
        Entry("Title menu", leaving(partial(show_title, app))),
        Entry("Quit", leaving(app.quit)),
    ]
    return MenuDialog(app, "Menu", entries)
