"""Starts plain mode where the command line asked, and ends it with the game kept."""

import sys
from contextlib import suppress
from typing import TextIO

from oneonta_tui.causes import is_broken_pipe
from oneonta_tui.frontends.interrupted import Interrupted
from oneonta_tui.frontends.launch import Launch
from oneonta_tui.frontends.plain.console import Console, OutputLostError
from oneonta_tui.frontends.plain.dialogue import Dialogue, Quit
from oneonta_tui.frontends.plain.menu import MainMenu
from oneonta_tui.frontends.waiting import run_loop
from oneonta_tui.storage.profile import Profile

_BROKEN_PIPE = 141


def launch_plain(wanted: Launch) -> int:
    """Play until the player quits or the input ends. Returns the exit status."""
    return run_loop(_converse(wanted))


async def _converse(wanted: Launch) -> int:
    profile = Profile.of_this_user(wanted.overrides)
    console = Console(_descriptor(sys.stdin), _descriptor(sys.stdout), profile.warnings)
    with console.catching_signals():
        try:
            with suppress(Quit, EOFError):
                console.say("Welcome to Oneonta. Type help at any question.")
                dialogue = Dialogue(console, profile, wanted.demo)
                dialogue.equip_host = wanted.equip_host
                await MainMenu(dialogue).run(wanted.start)
        except Interrupted as interruption:
            return interruption.status
        except OutputLostError as error:
            if is_broken_pipe(error.__cause__):
                return _BROKEN_PIPE
            with suppress(OSError):
                print(f"oneonta: the output cannot be written ({error})", file=sys.stderr)
            return 1
        finally:
            console.say_last(f"{profile.close()} Goodbye.".strip())
    return 0


def _descriptor(stream: TextIO | None) -> int | None:
    return stream.fileno() if stream else None
