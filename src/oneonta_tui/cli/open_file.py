"""`oneonta open FILE` plays on from a record, and `oneonta replay FILE` steps through it."""

from argparse import Namespace

from msgspec.structs import replace

from oneonta_tui.cli.command import Command, Parser, parse_seed
from oneonta_tui.cli.output import warn
from oneonta_tui.cli.screen import add_screen_options, show_screen
from oneonta_tui.frontends.launch import Replay
from oneonta_tui.play.record_files import read_record
from oneonta_tui.play.records import RecordError


def _add_options(parser: Parser) -> None:
    parser.add_argument(
        "--seed", type=parse_seed, metavar="N", help="the seed of the deals still to come"
    )
    add_screen_options(parser)


def _open(options: Namespace, is_replay: bool = False) -> int:
    try:
        record = read_record(options.file)
    except RecordError as error:
        warn(str(error))
        return 1
    if options.seed is not None:
        record = replace(record, seed=options.seed)
    return show_screen(options, Replay(record) if is_replay else record)


def _replay(options: Namespace) -> int:
    return _open(options, is_replay=True)


COMMANDS = [
    Command("open", "Play on from a game record's last position", _add_options, _open, "FILE"),
    Command(
        "replay", "Step through a game record, with all hands shown", _add_options, _replay, "FILE"
    ),
]
