"""`oneonta daily`: today's cards, the same for everyone."""

from argparse import Namespace

from oneonta_tui.cli.command import Command
from oneonta_tui.cli.game import chosen_mode
from oneonta_tui.cli.screen import add_screen_options, show_screen
from oneonta_tui.frontends.launch import TodaysDeal
from oneonta_tui.registry import DAILY_MODES

_MODES = {mode.name: mode for mode in DAILY_MODES}


def _run(options: Namespace) -> int:
    mode = DAILY_MODES[0] if options.file is None else chosen_mode(options, "daily", _MODES)
    return show_screen(options, TodaysDeal(mode))


COMMAND = Command(
    "daily",
    f"Play today's {' or '.join(_MODES)}, the same for everyone",
    add_screen_options,
    _run,
    "[GAME]",
)
