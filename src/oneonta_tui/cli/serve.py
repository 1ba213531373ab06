"""`oneonta serve`."""

import os
from argparse import Namespace
from pathlib import Path

from msgspec.structs import replace

from oneonta_tui.cli.command import Command, Parser, UsageError, whole_number
from oneonta_tui.cli.friends import add_encryption_option, parse_code
from oneonta_tui.cli.listening import add_listening_options, listening_route
from oneonta_tui.cli.output import say, warn
from oneonta_tui.net.links.link import LinkError
from oneonta_tui.net.plans import ServerLimits
from oneonta_tui.storage.home import user_home

# The least and the most of each, and what it limits.
_LIMITS = {
    "visitors": (1, 100_000, "visitors at once"),
    "per_address": (1, 100_000, "visitors at once from one address"),
    "login_seconds": (1, 3600, "time to log in"),
    "idle_minutes": (1, 100_000, "time without a key"),
    "columns": (80, 1000, "the widest window that is drawn"),
    "rows": (25, 1000, "the tallest window that is drawn"),
    "input_rate": (10, 1_000_000, "bytes typed each second"),
    "unread_kb": (16, 100_000, "output that a terminal may leave unread"),
    "unread_seconds": (1, 3600, "time for which it may"),
    "profile_mb": (1, 100_000, "disk for each profile"),
    "profiles": (0, 1_000_000, "profiles in all"),
    "guests": (0, 100_000, "guests whose games are kept"),
    "guest_hours": (1, 100_000, "time for which they are"),
    "tables": (1, 100_000, "tables open at once"),
}
_MOST_WORKERS = 60


def _add_options(parser: Parser) -> None:
    add_listening_options(parser)
    add_encryption_option(parser)
    parser.add_argument("--code", type=parse_code, help="let in only those who know this code")
    parser.add_argument("--folder", metavar="FOLDER", help="keep profiles and scores here")
    parser.add_argument(
        "--workers",
        type=whole_number(1, _MOST_WORKERS),
        metavar="N",
        help="processes for moves, and as many for reviews",
    )
    limits = parser.add_argument_group("limits")
    for name, (least, most, what) in _LIMITS.items():
        usual = getattr(ServerLimits(), name)
        limits.add_argument(
            f"--{name.replace('_', '-')}",
            type=whole_number(least, most),
            default=usual,
            metavar="N",
            help=f"{what} ({usual})",
        )


def _folder(given: str | None) -> Path:
    if given == "":
        raise UsageError("the name of the FOLDER is empty")
    try:
        return Path(given).expanduser() if given else user_home(warn).folder("data") / "server"
    except (OSError, RuntimeError):
        raise UsageError("there is no home folder, so give --folder its full path") from None


def _run(options: Namespace) -> int:
    from oneonta_tui.server.launch import ServerError, Serving, serve

    plan = Serving(
        folder=_folder(options.folder),
        route=replace(listening_route(options), encrypted_only=options.encrypted_only),
        code=options.code or "",
        workers=options.workers or _usual_workers(),
        limits=ServerLimits(**{name: getattr(options, name) for name in _LIMITS}),
    )
    try:
        serve(plan, say)
    except (ServerError, LinkError) as error:
        warn(str(error))
        return 1
    return 0


def _usual_workers() -> int:
    """One for each core that we may use. More than 8 would wait for the one loop."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, 8)


COMMAND = Command(
    "serve", "Run a card room that people visit by ssh or browser", _add_options, _run
)
