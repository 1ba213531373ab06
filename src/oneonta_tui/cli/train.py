"""`oneonta train`: solve puzzles."""

from argparse import Namespace

from oneonta_tui.cli.command import Command, Parser
from oneonta_tui.cli.screen import show_screen
from oneonta_tui.frontends.launch import Puzzles
from oneonta_tui.registry import MODES


def _add_options(parser: Parser) -> None:
    parser.add_argument(
        "--game", type=str.lower, choices=MODES, help="default: the one you last trained at"
    )
    parser.add_argument("--theme", metavar="NAME", help="one of those that 'oneonta puzzles' lists")
    parser.set_defaults(delay=None, demo=False)


def _run(options: Namespace) -> int:
    from oneonta_tui.cli.puzzle_list import find_theme  # Late, since it loads the coach.

    mode = MODES[options.game] if options.game else None
    modes = [mode] if mode else [*MODES.values()]
    theme = None if options.theme is None else find_theme(options.theme, modes)
    return show_screen(options, Puzzles(mode, theme))


COMMAND = Command("train", "Solve puzzles, your own past mistakes among them", _add_options, _run)
