"""The games, and the ways to start them.

A game's bots and its table layout are found by its name, in `bots/` and `ui/layouts/`.
"""

from collections.abc import Mapping

from msgspec import Struct

from oneonta_tui.rules.errors import RuleError
from oneonta_tui.rules.euchre import EUCHRE
from oneonta_tui.rules.game import Game, Rules
from oneonta_tui.rules.oneonta import ONEONTA
from oneonta_tui.rules.options import Option, Value, options_of


class Mode(Struct, frozen=True, eq=False):
    """A command, and an entry on the title menu."""

    name: str
    title: str
    summary: str
    game: Game
    fixed: Mapping[str, Value]  # Options that the mode settles.

    @property
    def options(self) -> dict[str, Option]:
        """The options that a player may choose."""
        declared = options_of(self.game.rules_type)
        return {name: option for name, option in declared.items() if name not in self.fixed}

    def rules(self, chosen: Mapping[str, object]) -> Rules:
        for name, value in self.fixed.items():
            if chosen.get(name, value) != value:
                shown = options_of(self.game.rules_type)[name].show(value).lower()
                raise RuleError(f"{self.name} is always played with {name} set to {shown}")
        return self.game.fit_rules({**chosen, **self.fixed})


GAMES = {game.name: game for game in [ONEONTA, EUCHRE]}

MODES = {
    mode.name: mode
    for mode in [
        Mode(
            "solitaire",
            "Solitaire",
            "Bid your tricks, then take exactly that many from the dummy",
            ONEONTA,
            {"players": 1, "open_hands": False},
        ),
        Mode(
            "versus",
            "Against the computer",
            "Make your own bid, and spoil the computer's",
            ONEONTA,
            {"players": 2, "exposed": False},
        ),
        Mode("euchre", "Euchre", "Name trump and take three tricks, with a partner", EUCHRE, {}),
    ]
}


def mode_of(game: Game, rules: Rules) -> Mode | None:
    """The mode that plays by these rules, if there is one."""
    for mode in MODES.values():
        if mode.game is game and all(getattr(rules, k) == v for k, v in mode.fixed.items()):
            return mode
    return None
