"""Starts the program on the terminal, at the screen that the command line asked for."""

import sys
from contextlib import suppress

from oneonta_tui.frontends.launch import Launch, open_first_screen
from oneonta_tui.frontends.terminal import Interrupted, NoTerminalError, Terminal, loop
from oneonta_tui.sound.speaker import Speaker
from oneonta_tui.storage.profile import Profile
from oneonta_tui.ui.app import App


def launch(wanted: Launch) -> int:
    """Play until the player quits. Returns the exit status."""
    try:
        terminal = Terminal(color=wanted.color, ascii=wanted.ascii, mouse=wanted.mouse)
    except NoTerminalError as error:
        print(f"oneonta: {error}", file=sys.stderr)
        return 1
    speaker = Speaker()
    app = App(terminal.look, speaker, Profile.of_this_user(wanted.overrides))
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
