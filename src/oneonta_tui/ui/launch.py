"""Starts the program on the terminal, at the screen that the command line asked for."""

import sys
from collections.abc import Mapping
from typing import TYPE_CHECKING

from msgspec import Struct, field

from oneonta_tui.rules.options import Value
from oneonta_tui.sound.speaker import Speaker
from oneonta_tui.ui import loop
from oneonta_tui.ui.app import App
from oneonta_tui.ui.screen import Screen
from oneonta_tui.ui.terminal import Interrupted, NoTerminalError, Terminal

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
    start: "NewGame | Record | None" = None


def launch(wanted: Launch) -> int:
    """Play until the player quits. Returns the exit status."""
    try:
        terminal = Terminal(color=wanted.color, ascii=wanted.ascii, mouse=wanted.mouse)
    except NoTerminalError as error:
        print(f"oneonta: {error}", file=sys.stderr)
        return 1
    speaker = Speaker()
    app = App(terminal.look, speaker, wanted.overrides)
    app.demo = wanted.demo
    app.push(first_screen(app, wanted))
    try:
        with terminal:
            loop.run(app, terminal)
    except Interrupted as interruption:
        return interruption.status
    finally:
        speaker.close()
    return 0


def first_screen(app: App, wanted: Launch) -> Screen:
    if wanted.start is not None:
        from oneonta_tui.ui.table.opening import open_table

        return open_table(app, wanted.start)
    from oneonta_tui.ui.screens.intro import IntroScreen
    from oneonta_tui.ui.screens.title import TitleScreen

    return IntroScreen(app) if wanted.intro else TitleScreen(app)
