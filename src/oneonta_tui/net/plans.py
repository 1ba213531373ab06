"""What someone wants of a shared game, before any link is made."""

from collections.abc import Sequence

from msgspec import Struct

from oneonta_tui.cards.game import Rules
from oneonta_tui.cards.mode import Mode
from oneonta_tui.net.links.link import Route


class Hosting(Struct, frozen=True, kw_only=True):
    mode: Mode
    rules: Rules
    route: Route
    code: str = ""
    name: str = ""
    start_at: int = 0  # Start as soon as this many people are seated; 0 waits for the host.
    characters: Sequence[str] = ()
    any_port: bool = False  # Whether another will do if the route's is taken.


class Joining(Struct, frozen=True):
    route: Route | None = None  # None to look for tables nearby.
    code: str = ""
    name: str = ""


class ServerLimits(Struct, frozen=True, kw_only=True):
    """Each has a flag of the same name. docs/serving.md says what happens past it."""

    visitors: int = 300
    per_address: int = 10
    login_seconds: float = 60
    idle_minutes: float = 30
    columns: int = 240
    rows: int = 70
    input_rate: int = 1000  # Bytes a second.
    unread_kb: int = 64
    unread_seconds: float = 60
    profile_mb: int = 10
    profiles: int = 2000
    guests: int = 1000
    guest_hours: float = 48
    tables: int = 100
