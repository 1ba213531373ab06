"""`oneonta daily`: today's solitaire partie."""

from argparse import Namespace

from oneonta_tui.cli.command import Command
from oneonta_tui.cli.screen import add_screen_options, show_screen


def _run(options: Namespace) -> int:
    from oneonta_tui.ui.table_screen.opening import start_daily

    return show_screen(options, start_daily)


COMMAND = Command(
    "daily", "Play today's solitaire, the same for everyone", add_screen_options, _run
)
