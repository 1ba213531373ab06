"""Starts the program on the terminal, at the screen that the command line asked for."""

import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING

from msgspec import Struct, field

from oneonta_tui.cards.options import Value
from oneonta_tui.frontends.terminal import Interrupted, NoTerminalError, Terminal, loop
from oneonta_tui.sound.speaker import Speaker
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


def launch(wanted: Launch) -> int:
    """Play until the player quits. Returns the exit status."""
    try:
        terminal = Terminal(color=wanted.color, ascii=wanted.ascii, mouse=wanted.mouse)
    except NoTerminalError as error:
        print(f"oneonta: {error}", file=sys.stderr)
        return 1
    speaker = Speaker()
    app = App(terminal.look, speaker, wanted.overrides)
    try:
        open_first_screen(app, wanted)
        with terminal:
            loop.run(app, terminal)
    except Interrupted as interruption:
        return interruption.status
    finally:
        app.quit()
        speaker.close()
        if app.farewell:
            with suppress(OSError):
                print(app.farewell, flush=True)
    return 0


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
