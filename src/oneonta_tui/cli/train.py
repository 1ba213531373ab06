"""`oneonta train`: solve puzzles."""

from argparse import Namespace

from oneonta_tui.cards.mode import Mode
from oneonta_tui.cli.command import Command, Parser, UsageError
from oneonta_tui.cli.screen import show_screen
from oneonta_tui.frontends.launch import Puzzles
from oneonta_tui.registry import MODES
from oneonta_tui.text import listed, quoted


def _add_options(parser: Parser) -> None:
    parser.add_argument(
        "--game", type=str.lower, choices=MODES, help="default: the one you last trained at"
    )
    parser.add_argument("--theme", metavar="NAME", help="one of those that 'oneonta puzzles' lists")
    parser.set_defaults(delay=None, demo=False)


def _run(options: Namespace) -> int:
    mode = MODES[options.game] if options.game else None
    theme = None if options.theme is None else _theme(options.theme, mode)
    return show_screen(options, Puzzles(mode, theme))


def _theme(typed: str, mode: Mode | None) -> str:
    from oneonta_tui.coach.puzzles import shipped  # Late, since it loads the coach.

    known = sorted({p.theme for each in ([mode] if mode else MODES) for p in shipped(each)})
    if (theme := " ".join(typed.lower().split())) not in known:
        raise UsageError(
            f"--theme must be {listed([*map(quoted, known)], 'or')}, not {quoted(typed)}"
        )
    return theme


COMMAND = Command("train", "Solve puzzles, your own past mistakes among them", _add_options, _run)
