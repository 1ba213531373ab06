"""`oneonta` alone: the start-up show and the menu."""

from oneonta_tui.cli.command import Command
from oneonta_tui.cli.screen import add_screen_options, show_screen
from oneonta_tui.registry import GAMES
from oneonta_tui.text import listed


def command() -> Command:
    games = listed([game.title for game in GAMES.values()])
    summary = f"{games}: trick-taking card games of skill"
    return Command("", summary, add_screen_options, show_screen)
