"""A way to start a game: some of its options settled, and the rest on offer."""

from collections.abc import Callable, Mapping
from itertools import chain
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


class Preset(Struct, frozen=True):
    """Rules with a name. A record holds the options, and never the name."""

    name: str
    summary: str  # Short enough to stand beside the name at set-up.
    options: Mapping[str, Value]  # Those that are not at their defaults.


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
    daily_cast: tuple[str, ...] = ()  # Who plays it with you, from your left.
    # Given all the choices at set-up, the values that it proposes for some of them.
    propose: Callable[[Mapping[str, Value]], Mapping[str, Value]] = lambda _: {}
    example: str = ""  # Flags to show after its name in the program's help.
    presets: tuple[Preset, ...] = ()  # Set-up leads with these. The first has the defaults.
    pages: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # The options behind them.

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
        """The options that a player may choose, in the order of their pages."""
        declared = options_of(self.game.rules_type)
        declared = {name: declared[name] for name in chain(*self.pages.values(), declared)}
        return {
            name: replace(option, values=self.limits.get(name, option.values))
            for name, option in declared.items()
            if name not in self.fixed
        }

    def changes(self, rules: Rules) -> dict[str, Value]:
        """The choices that are not the defaults."""
        usual = self.rules({})
        chosen = {name: getattr(rules, name) for name in self.options}
        return {name: value for name, value in chosen.items() if value != getattr(usual, name)}

    def in_effect(self, rules: Rules) -> dict[str, Value]:
        """The choices that the others leave some effect."""
        return {
            name: getattr(rules, name)
            for name, option in self.options.items()
            if option.applies is None or option.applies(rules)
        }

    def in_force(self, rules: Rules) -> dict[str, Option]:
        """What to tell a player: the options in effect, less the house rules that are unused."""
        options, changes = self.options, self.changes(rules)
        return {
            name: options[name]
            for name in self.in_effect(rules)
            if name in changes or not options[name].is_optional
        }

    def plays_as(self, preset: Preset, rules: Rules) -> bool:
        try:
            return self.in_effect(self.rules(preset.options)) == self.in_effect(rules)
        except RuleError:
            return False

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
