"""What the command line asks of a server."""

from pathlib import Path

from msgspec import Struct

from oneonta_tui.net.links.link import Route


class ServerLimits(Struct, frozen=True, kw_only=True):
    visitors: int = 300
    per_address: int = 10
    login_seconds: int = 20
    idle_minutes: int = 30
    columns: int = 240
    rows: int = 70
    input_rate: int = 200  # Bytes a second.
    unread_kb: int = 256
    profile_mb: int = 10
    profiles: int = 2000


class Serving(Struct, frozen=True, kw_only=True):
    folder: Path  # All that the server keeps.
    route: Route = Route()
    code: str = ""  # Empty for a server that anyone may visit.
    public_address: Route | None = None  # How it is reached from outside, if not directly.
    workers: int = 1
    limits: ServerLimits = ServerLimits()
