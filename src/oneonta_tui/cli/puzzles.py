"""`oneonta puzzles`: list the shipped puzzles."""

from argparse import Namespace

from oneonta_tui.cli.command import Command, Parser
from oneonta_tui.cli.output import say
from oneonta_tui.registry import MODES


def _add_options(parser: Parser) -> None:
    parser.add_argument("--game", type=str.lower, choices=MODES, help="only this game's")
    parser.add_argument("--theme", metavar="NAME", help="only those with this theme")
    parser.add_argument("--json", action="store_true", help="print each as a record on one line")


def _run(options: Namespace) -> int:
    from oneonta_tui.cli import puzzle_list  # Late, since it loads the coach.

    modes = [MODES[options.game]] if options.game else [*MODES.values()]
    theme = None if options.theme is None else puzzle_list.find_theme(options.theme, modes)
    lines = puzzle_list.as_records if options.json else puzzle_list.as_counts
    for line in lines(modes, theme):
        say(line, ascii_only=options.ascii)
    return 0


COMMAND = Command("puzzles", "List the puzzles by theme, or as records", _add_options, _run)
