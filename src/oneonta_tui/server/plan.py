"""What the command line asks of a server."""

from pathlib import Path

from msgspec import Struct

from oneonta_tui.net.links.link import Route
from oneonta_tui.net.plans import ServerLimits


class ServerError(Exception):
    """It cannot start. The message says why, and what to do."""


class Serving(Struct, frozen=True, kw_only=True):
    folder: Path  # All that the server keeps.
    route: Route = Route()
    code: str = ""  # Empty for a server that anyone may visit.
    workers: int = 1
    limits: ServerLimits = ServerLimits()
