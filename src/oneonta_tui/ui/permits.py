"""What the person at a screen may do. A visitor may do only what is listed for them."""

from collections.abc import Container

from msgspec import Struct

from oneonta_tui.ui.router import ROUTES


class Permits(Struct, frozen=True):
    routes: Container[str] = frozenset()  # Without "title", to go there is to leave.
    files: bool = False  # Whether they may name this machine's files, or see its folders.


EVERYTHING = Permits(ROUTES, files=True)

# For someone who has come over ssh to one host's table.
ONE_TABLE = Permits(
    frozenset(("party", "help", "options", "rules", "tricks", "score", "review", "show me"))
)
