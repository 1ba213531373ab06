"""A way to start a game: some of its options settled, and the rest on offer."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from oneonta_tui.cards.errors import RuleError
from oneonta_tui.cards.game import Game, Rules
from oneonta_tui.cards.options import Option, Value, options_of


class Scoring(Struct, frozen=True):
    """How a solitaire keeps high scores: a list for each setting of these options."""

    options: tuple[str, ...]
    describe: Callable[[Any], str]  # The rules, in a few words.


class Mode(Struct, frozen=True, eq=False):
    """A command, and an entry on the title menu."""

    name: str
    title: str
    summary: str
    game: Game
    fixed: Mapping[str, Value] = field(default_factory=dict)  # Options that the mode settles.
    limits: Mapping[str, range] = field(default_factory=dict)  # Narrowed; the first is the default.
    peeking: tuple[str, ...] = ()  # Options that show another's cards, and so are off with friends.
    scoring: Scoring | None = None
    daily: Mapping[str, Value] | None = None  # The rules of its daily deal, if it has one.
    example: str = ""  # Flags to show after its name in the program's help.

    @property
    def is_solitaire(self) -> bool:
        return self.rules({}).players == 1

    @property
    def shared(self) -> "Mode":
        """As it is played with friends."""
        return replace(self, fixed={**self.fixed, **dict.fromkeys(self.peeking, False)})

    @property
    def standings_title(self) -> str:
        """Games with friends count here too, so it must not speak of the computer."""
        return self.title if self.is_solitaire else self.game.title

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
