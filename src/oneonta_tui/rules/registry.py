"""The games, and the ways to start them.

A game's bots and its table layout are found by its name, in `bots/` and `ui/layouts/`.
"""

from collections.abc import Mapping

from msgspec import Struct, field
from msgspec.structs import replace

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
    limits: Mapping[str, range] = field(default_factory=dict)  # Narrowed; the first is the default.

    @property
    def standings_title(self) -> str:
        """Games with friends count here too, so it must not speak of the computer."""
        return self.title if self.fixed.get("players") == 1 else self.game.title

    @property
    def short_title(self) -> str:
        return self.name.title()

    @property
    def options(self) -> dict[str, Option]:
        """The options that a player may choose."""
        declared = options_of(self.game.rules_type)
        return {
            name: replace(option, values=self.limits.get(name, option.values))
            for name, option in declared.items()
            if name not in self.fixed
        }

    def rules(self, chosen: Mapping[str, object]) -> Rules:
        for name, value in self.fixed.items():
            if chosen.get(name, value) != value:
                shown = options_of(self.game.rules_type)[name].show(value).lower()
                raise RuleError(f"{self.name} is always played with {name} set to {shown}")
        for name, values in self.limits.items():
            if not self.options[name].allows(chosen.get(name, values[0])):
                raise RuleError(
                    f"in {self.name}, {name} must be {self.options[name].describe_values()}"
                )
        defaults = {name: values[0] for name, values in self.limits.items()}
        return self.game.fit_rules({**defaults, **chosen, **self.fixed})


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
            {"exposed": False},
            {"players": range(2, 8)},
        ),
        Mode("euchre", "Euchre", "Name trump and take three tricks, with a partner", EUCHRE, {}),
    ]
}


def mode_of(game: Game, rules: Rules) -> Mode:
    """The first mode that plays by these rules. Every setting has one."""
    return next(
        mode
        for mode in MODES.values()
        if mode.game is game and all(getattr(rules, k) == v for k, v in mode.fixed.items())
    )
