"""`oneonta` alone: the start-up show and the menu."""

from oneonta_tui.cli.command import Command
from oneonta_tui.cli.screen import add_screen_options, show_screen

COMMAND = Command(
    "", "Oneonta Whist, a trick-taking card game of skill", add_screen_options, show_screen
)
