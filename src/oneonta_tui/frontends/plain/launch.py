"""Starts plain mode where the command line asked, and ends it with the game kept."""

import sys
from contextlib import suppress
from typing import TextIO

from oneonta_tui.frontends.interrupted import Interrupted
from oneonta_tui.frontends.launch import Launch, open_first_screen
from oneonta_tui.frontends.plain.console import Console, OutputLostError
from oneonta_tui.frontends.plain.dialogue import Dialogue, Quit
from oneonta_tui.frontends.plain.menu import Menu
from oneonta_tui.frontends.plain.sitting import Sitting, parting_words
from oneonta_tui.sound.speaker import Speaker
from oneonta_tui.storage.profile import Profile
from oneonta_tui.ui.app import App
from oneonta_tui.ui.colors import Look
from oneonta_tui.ui.table_screen.screen import TableScreen

# A listener sets the pace, so the table never pauses. None of these is stored.
_UNPACED = {"delay": 0.0, "autotrick": True, "autosort": True}
_BROKEN_PIPE = 141


class _PlainApp(App):
    """What the full screen would show in a window or in its frame is said instead."""

    def __init__(self, console: Console) -> None:
        self._console = console
        silent = Speaker()
        silent.close()  # Sounds would talk over a screen reader.
        super().__init__(Look(colors=0, ascii=True), silent, Profile.of_this_user(_UNPACED))

    def announce(self, text: str, seconds: float = 0) -> None:
        self._console.say_later(text and f"{text.rstrip('.')}.")

    @property
    def table(self) -> TableScreen | None:
        return next((each for each in self.screens if isinstance(each, TableScreen)), None)


def launch_plain(wanted: Launch) -> int:
    """Play until the player quits or the input ends. Returns the exit status."""
    console = Console(_descriptor(sys.stdin), _descriptor(sys.stdout))
    app = _PlainApp(console)
    console.unsaid = app.profile.warnings
    with console.catching_signals():
        try:
            with suppress(Quit, EOFError):
                _converse(app, Dialogue(console, app.tasks, {}), wanted)
        except Interrupted as interruption:
            return interruption.status
        except OutputLostError as error:
            if isinstance(error.__cause__, BrokenPipeError):
                return _BROKEN_PIPE
            with suppress(OSError):
                print(f"oneonta: the output cannot be written ({error})", file=sys.stderr)
            return 1
        finally:
            console.say_last(f"{_leave_table(app)} Goodbye.".strip())
    return 0


def _converse(app: _PlainApp, dialogue: Dialogue, wanted: Launch) -> None:
    dialogue.say("Welcome to Oneonta. Type help at any question.")
    app.demo = wanted.demo
    if wanted.start is not None:
        open_first_screen(app, wanted)
    while True:
        if not (table := app.table):
            Menu(app, dialogue).ask()
        elif Sitting(table, dialogue).play():
            table.custody.play_again()
        else:
            app.demo = False
            dialogue.say(_leave_table(app))


def _leave_table(app: _PlainApp) -> str:
    table = app.table
    app.quit()
    return parting_words(table) if table else ""


def _descriptor(stream: TextIO | None) -> int | None:
    return stream.fileno() if stream else None
