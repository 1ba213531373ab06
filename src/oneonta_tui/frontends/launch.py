"""What the command line asks of a front end, and the screen at which that begins."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from msgspec import Struct, field

from oneonta_tui.cards.options import Value
from oneonta_tui.ui.app import App

if TYPE_CHECKING:
    from oneonta_tui.play.records import Record
    from oneonta_tui.play.session import NewGame


class Launch(Struct, frozen=True, kw_only=True):
    color: bool | None = None  # None leaves it to the terminal and NO_COLOR.
    ascii: bool = False
    mouse: bool = True
    intro: bool = True
    demo: bool = False
    overrides: Mapping[str, Value] = field(default_factory=dict)  # Settings for this run only.
    start: "NewGame | Record | Callable[[App], None] | None" = None


def open_first_screen(app: App, wanted: Launch) -> None:
    app.demo = wanted.demo
    if callable(wanted.start):
        wanted.start(app)
    elif wanted.start is not None:
        from oneonta_tui.ui.table_screen.opening import open_table

        app.push(open_table(app, wanted.start))
    else:
        from oneonta_tui.ui.screens.intro import IntroScreen
        from oneonta_tui.ui.screens.title import TitleScreen

        app.push(IntroScreen(app) if wanted.intro else TitleScreen(app))
