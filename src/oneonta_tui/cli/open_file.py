"""`oneonta open FILE` plays on from a record, and `oneonta replay FILE` steps through it."""

from argparse import Namespace
from typing import TYPE_CHECKING

from msgspec.structs import replace

from oneonta_tui.cli.command import Command, Parser, parse_seed
from oneonta_tui.cli.output import warn
from oneonta_tui.cli.screen import add_screen_options, show_screen

if TYPE_CHECKING:
    from oneonta_tui.play.records import Record


def _add_options(parser: Parser) -> None:
    parser.add_argument(
        "--seed", type=parse_seed, metavar="N", help="the seed of the deals still to come"
    )
    add_screen_options(parser)


def _read(options: Namespace) -> "Record | None":
    from oneonta_tui.play.record_files import read_record
    from oneonta_tui.play.records import RecordError

    try:
        record = read_record(options.file)
    except RecordError as error:
        warn(str(error))
        return None
    return record if options.seed is None else replace(record, seed=options.seed)


def _open(options: Namespace) -> int:
    record = _read(options)
    return show_screen(options, record) if record else 1


def _replay(options: Namespace) -> int:
    if not (record := _read(options)):
        return 1
    from oneonta_tui.ui.screens.replay import ReplayScreen

    return show_screen(options, lambda app: app.push(ReplayScreen(app, record)))


COMMANDS = [
    Command("open", "Play on from a game record's last position", _add_options, _open, "FILE"),
    Command(
        "replay", "Step through a game record, with all hands shown", _add_options, _replay, "FILE"
    ),
]
