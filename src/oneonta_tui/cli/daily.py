"""`oneonta daily`: today's solitaire partie."""

from functools import partial

from oneonta_tui.cli.command import Command
from oneonta_tui.cli.screen import add_screen_options, show_screen
from oneonta_tui.frontends.launch import TodaysDeal

COMMAND = Command(
    "daily",
    "Play today's solitaire, the same for everyone",
    add_screen_options,
    partial(show_screen, start=TodaysDeal()),
)
