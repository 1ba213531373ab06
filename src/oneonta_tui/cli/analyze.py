"""`oneonta analyze`: replay records and report on each last position."""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from select import select

from oneonta_tui.bots.bot import EXPERT, LEVELS
from oneonta_tui.causes import cause
from oneonta_tui.cli.command import Command, Parser, UsageError, parse_seed
from oneonta_tui.cli.output import say, warn
from oneonta_tui.play.record_files import read_records, stream_records
from oneonta_tui.play.records import RecordError
from oneonta_tui.text import counted

_MOST_FAULTS_TOLD = 10  # To a person. A program gets an answer for every line.
_LONGEST_WAIT = 0.25  # In seconds.
_NO_LEVEL = "none"
_LEVELS = (*LEVELS, _NO_LEVEL)


def _add_options(parser: Parser) -> None:
    parser.description = (
        "Replay game records and report on the position after each one's last move.\n"
        "FILE holds one record, or one on each line. With - or no FILE, each line of\n"
        "standard input is answered at once."
    )
    parser.add_argument("--json", action="store_true", help="answer with one line of JSON each")
    parser.add_argument(
        "--why", action="store_true", help="say what each other move loses, and why"
    )
    parser.add_argument(
        "--level",
        type=str.lower,
        choices=_LEVELS,
        default=EXPERT,
        metavar="LEVEL",
        help=f"who suggests a move: {', '.join(LEVELS)} or {_NO_LEVEL} (default {EXPERT})",
    )
    parser.add_argument(
        "--seed", type=parse_seed, default=0, metavar="N", help="that player's luck (default 0)"
    )


def _run(options: Namespace) -> int:
    from oneonta_tui.cli.report import describe, report_on  # Late, since it loads the coach.

    level = None if options.level == _NO_LEVEL else options.level
    if options.why and level != EXPERT:
        raise UsageError(f"--why needs --level {EXPERT}, since the other levels value no moves")
    faults = 0
    try:
        from_input = options.file in (None, "-")
        records = stream_records(_input()) if from_input else read_records(options.file)
        for number, record in enumerate(records, 1):
            if isinstance(record, RecordError):
                faults += 1
                if faults > _MOST_FAULTS_TOLD and not options.json:
                    continue
                answer = json.dumps({"error": str(record)}) if options.json else f"Error: {record}"
            else:
                report = report_on(record.log, level, options.seed, options.why, options.json)
                answer = json.dumps(report) if options.json else describe(record.log, report)
            if number > 1 and not options.json:
                answer = f"\nRecord {number}\n{answer}"
            say(answer, ascii_only=options.ascii)
    except RecordError as error:
        warn(str(error))
        if options.json:
            say(json.dumps({"error": str(error)}))
        return 1
    if faults > _MOST_FAULTS_TOLD and not options.json:
        more = counted(faults - _MOST_FAULTS_TOLD, "more record")
        say(f"\nError: {more} could not be read either. --json lists every fault.")
    return 1 if faults else 0


def _input() -> Iterator[bytes]:
    """Whatever has arrived on standard input, as it arrives."""
    if os.isatty(0):
        warn("reading records from the keyboard, one on each line (Ctrl-C stops)")
    try:
        while sys.stdin is not None and (chunk := _read(sys.stdin.fileno())):
            yield chunk
    except OSError as error:
        raise RecordError(f"standard input cannot be read ({cause(error)})") from None


def _read(source: int) -> bytes:
    os.read(source, 0)  # Fails if it is open only for writing, when the wait would never end.
    # A Ctrl-C that comes just before a wait does not interrupt it, and is heeded only at its end.
    # Windows can select only sockets.
    while sys.platform != "win32" and not select([source], [], [], _LONGEST_WAIT)[0]:
        pass
    return os.read(source, 2**20)


COMMAND = Command(
    "analyze",
    "Report on a record's last position, and suggest a move",
    _add_options,
    _run,
    "[FILE]",
)
