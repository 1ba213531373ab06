"""`oneonta` alone: the start-up show and the menu."""

from oneonta_tui.cli.command import Command
from oneonta_tui.cli.screen import add_screen_options, show_screen
from oneonta_tui.registry import GAMES
from oneonta_tui.text import listed

_SUMMARY = f"{listed([game.title for game in GAMES.values()])}: trick-taking card games of skill"

COMMAND = Command("", _SUMMARY, add_screen_options, show_screen)
