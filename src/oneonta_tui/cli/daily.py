"""`oneonta daily`: today's solitaire partie."""

from argparse import Namespace

from oneonta_tui.cli.command import Command
from oneonta_tui.cli.screen import add_screen_options, show_screen
from oneonta_tui.frontends.launch import TodaysDeal


def _run(options: Namespace) -> int:

    return show_screen(options, TodaysDeal())


COMMAND = Command(
    "daily", "Play today's solitaire, the same for everyone", add_screen_options, _run
)
