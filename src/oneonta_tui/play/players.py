"""Who sits at a table."""

from collections.abc import Sequence

from msgspec import Struct

from oneonta_tui.bots.bot import DEFAULT_LEVEL
from oneonta_tui.bots.characters import CHARACTERS, Character, at_level
from oneonta_tui.cards.game import Rules

# The order in which characters are seated when nobody has chosen.
USUAL_CAST = sorted(CHARACTERS, key=lambda name: CHARACTERS[name].level != DEFAULT_LEVEL)


class Player(Struct, frozen=True, omit_defaults=True):
    name: str
    character: str | None = None  # None for a person, and for a dummy.
    face: str = ""  # A person's portrait.

    @property
    def portrait(self) -> str:
        is_twin = self.bot and self.name == self.bot.twin
        return self.name if is_twin else self.character or self.face

    @property
    def bot(self) -> Character | None:
        return CHARACTERS[self.character] if self.character else None


def against(rules: Rules, characters: Sequence[str]) -> tuple[Player, ...]:
    """One person in seat 0, and these characters in the other seats that play."""
    players = [Player("You")]
    for at, name in enumerate(characters):
        players.append(Player(CHARACTERS[name].twin if name in characters[:at] else name, name))
    return (*players, *[Player("Dummy")] * (rules.seats - rules.players))


def with_stand_ins(players: Sequence[Player], rules: Rules, seat: int) -> list[Player]:
    """The same table with only `seat` played by a person: characters take the others' places."""
    taken = {player.character for player in players}
    free = [name for name in USUAL_CAST if name not in taken]
    seated = []
    for at, player in enumerate(players):
        if at == seat:
            seated.append(Player(player.name, None, player.face))
        elif at >= rules.players:
            seated.append(Player(player.name))
        else:
            seated.append(player if player.character else Player(free[0], free.pop(0)))
    return seated


def against_computer(rules: Rules, level: str = DEFAULT_LEVEL) -> tuple[Player, ...]:
    """A level has three characters, so a larger table of one level seats their twins too."""
    cast = [character.name for character in at_level(level)]
    return against(rules, [cast[at % len(cast)] for at in range(rules.players - 1)])


def names_seen_by(seat: int | None, players: Sequence[Player]) -> list[str]:
    return ["You" if at == seat else each.name for at, each in enumerate(players)]
