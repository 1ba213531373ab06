"""`oneonta challenge`: the cards that a friend played."""

from argparse import Namespace

from oneonta_tui.cli.command import Command, UsageError
from oneonta_tui.cli.screen import add_screen_options, show_screen
from oneonta_tui.frontends.launch import Challenged
from oneonta_tui.play.challenge import spelling
from oneonta_tui.play.challenge.code import decode


def _run(options: Namespace) -> int:
    try:
        challenge = None if options.file is None else decode(options.file)
    except spelling.CodeError as error:
        message = str(error)
        raise UsageError(message[0].lower() + message[1:]) from None
    return show_screen(options, Challenged(challenge))


COMMAND = Command(
    spelling.COMMAND,
    "Play the cards that a friend played, and compare",
    add_screen_options,
    _run,
    "[CODE]",
)
