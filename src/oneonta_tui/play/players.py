"""Who sits at a table."""

from collections.abc import Sequence

from msgspec import Struct

from oneonta_tui.bots.bot import DEFAULT_LEVEL
from oneonta_tui.bots.characters import CHARACTERS, Character, at_level
from oneonta_tui.rules.game import Rules


class Player(Struct, frozen=True):
    name: str
    character: str | None = None  # None for a person, and for a dummy.
    face: str = ""  # A person's portrait.

    @property
    def bot(self) -> Character | None:
        return CHARACTERS[self.character] if self.character else None


def against(rules: Rules, characters: Sequence[str]) -> tuple[Player, ...]:
    """One person in seat 0, and these characters in the other seats that play."""
    players = [Player("You")]
    for at, name in enumerate(characters):
        twins = characters[:at].count(name)
        players.append(Player(f"{name[:5]}{twins + 1}" if twins else name, name))
    return (*players, *[Player("Dummy")] * (rules.seats - rules.players))


def against_computer(rules: Rules, level: str = DEFAULT_LEVEL) -> tuple[Player, ...]:
    cast = at_level(level)
    return against(rules, [cast[at % len(cast)].name for at in range(rules.players - 1)])
