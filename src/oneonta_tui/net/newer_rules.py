"""Rules that are newer than the protocol. A guest declares those that it knows."""

from oneonta_tui.cards.game import Rules
from oneonta_tui.cards.options import as_written, optional_in
from oneonta_tui.net.messages import VERSION, Refused
from oneonta_tui.registry import GAMES


def known_here() -> str:
    return " ".join(name for game in GAMES.values() for name in optional_in(game.rules_type))


def unknown_to(knows: str | None, rules: Rules) -> list[str]:
    """None stands for someone at this machine, who knows them all."""
    if knows is None:
        return []
    written, known = as_written(rules), knows.split()
    return [name for name in optional_in(type(rules)) if name in written and name not in known]


def too_old(unknown: list[str]) -> Refused:
    """Only a higher version makes the first release tell its player to upgrade their own copy."""
    return Refused("version", VERSION + 1, " ".join(unknown))
