"""Who sits at a table."""

from msgspec import Struct

from oneonta_tui.bots.bot import DEFAULT_LEVEL
from oneonta_tui.rules.game import Rules


class Player(Struct, frozen=True):
    name: str
    level: str | None = None  # None for a person, and for a dummy.


def against_computer(rules: Rules, level: str = DEFAULT_LEVEL) -> tuple[Player, ...]:
    """One person in seat 0, and the computer in every other seat that plays."""
    dummies = [Player("Dummy")] * (rules.seats - rules.players)
    return (Player("You"), *[Player("Vera", level)] * (rules.players - 1), *dummies)
