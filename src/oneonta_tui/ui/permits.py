"""What the person at a screen may do. A visitor may do only what is listed for them."""

from collections.abc import Container

from msgspec import Struct

from oneonta_tui.ui.router import ROUTES


class Permits(Struct, frozen=True):
    routes: Container[str] = frozenset()  # Without "title", to go there is to leave.
    paths: bool = False  # Whether they are shown where files lie on this machine.
    sound: bool = False  # Whether this machine's speakers are theirs.


EVERYTHING = Permits(ROUTES, paths=True, sound=True)

# For someone who has come over ssh to one host's table.
ONE_TABLE = Permits(
    frozenset(("party", "help", "options", "rules", "tricks", "score", "review", "show me"))
)
