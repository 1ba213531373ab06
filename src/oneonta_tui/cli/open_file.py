"""`oneonta open FILE`: go on from a record's last position."""

from argparse import Namespace

from msgspec.structs import replace

from oneonta_tui.cli.command import Command, Parser, parse_seed
from oneonta_tui.cli.output import warn
from oneonta_tui.cli.screen import add_screen_options, show_screen
from oneonta_tui.rules.registry import mode_of


def _add_options(parser: Parser) -> None:
    parser.add_argument(
        "--seed", type=parse_seed, metavar="N", help="the seed of the deals still to come"
    )
    add_screen_options(parser)


def _run(options: Namespace) -> int:
    from oneonta_tui.play.record_files import read_record
    from oneonta_tui.play.records import RecordError

    try:
        record = read_record(options.file)
    except RecordError as error:
        warn(str(error))
        return 1
    if mode_of(record.log.game, record.log.rules) is None:
        warn(f"the table cannot seat the {record.log.rules.players} players of this record")
        return 1
    if options.seed is not None:
        record = replace(record, seed=options.seed)
    return show_screen(options, record)


COMMAND = Command("open", "Play on from a game record's last position", _add_options, _run, "FILE")
