"""Starts the program on the terminal, at the screen that the command line asked for."""

import sys
from contextlib import suppress

from oneonta_tui.frontends.interrupted import Interrupted
from oneonta_tui.frontends.launch import Launch
from oneonta_tui.frontends.terminal import loop
from oneonta_tui.frontends.terminal.capabilities import NoTerminalError
from oneonta_tui.frontends.terminal.first_screen import open_first_screen
from oneonta_tui.frontends.terminal.local import local_viewer
from oneonta_tui.frontends.waiting import run_loop
from oneonta_tui.sound.speaker import Speaker
from oneonta_tui.storage.profile import Profile
from oneonta_tui.ui.app import App
from oneonta_tui.ui.shell import Shell


def launch(wanted: Launch) -> int:
    """Play until the player quits. Returns the exit status."""
    try:
        viewer, feeding = local_viewer(color=wanted.color, ascii=wanted.ascii, mouse=wanted.mouse)
    except NoTerminalError as error:
        print(f"oneonta: {error}", file=sys.stderr)
        return 1
    speaker = Speaker()
    app = App(viewer.look, speaker, Profile.of_this_user(wanted.overrides))
    app.equip_host = wanted.equip_host

    async def play() -> None:
        try:
            async with feeding:
                await loop.run(Shell(app), viewer)
        finally:
            app.quit()  # While the loop can still tell browsers that the table is closed.

    try:
        open_first_screen(app, wanted)
        run_loop(play())
    except Interrupted as interruption:
        return interruption.status
    finally:
        app.quit()
        speaker.close()
        lost = app.profile.close()
        with suppress(OSError):
            if app.farewell:
                print(app.farewell, flush=True)
            if lost:
                print(f"oneonta: {lost}", file=sys.stderr)
    return 0
