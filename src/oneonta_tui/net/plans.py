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
