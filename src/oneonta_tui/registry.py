"""The games: the one place outside `games/` that names one.

A game is a package with `GAME` and `MODES`. Its other parts are loaded when they are first needed.
"""

from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Literal, TypeVar

from oneonta_tui.cards.game import Game, Rules
from oneonta_tui.cards.mode import Mode

GAMES: dict[str, Game] = {}
MODES: dict[str, Mode] = {}
DAILY_MODES: list[Mode] = []  # The first is the one meant by "the daily deal".
_PACKAGES: dict[Game, str] = {}

Part = Literal[
    "bots",
    "board",
    "words",
    "questions",
    "reasons",
    "explanations",
    "imagining",
    "themes",
    "lesson",
]
T = TypeVar("T")


def register(package: str) -> None:
    module = import_module(package)
    GAMES[module.GAME.name], _PACKAGES[module.GAME] = module.GAME, package
    MODES.update({mode.name: mode for mode in module.MODES})
    DAILY_MODES.extend(mode for mode in module.MODES if mode.daily is not None)


def part_of(game: Game, part: Part) -> Any:
    """A module of the game's package. docs/architecture.md says what each must provide."""
    return import_module(f"{_PACKAGES[game]}.{part}")


def folder_of(game: Game) -> Path:
    return Path(import_module(_PACKAGES[game]).__path__[0])


def has_part(game: Game, part: Part) -> bool:
    return find_spec(f"{_PACKAGES[game]}.{part}") is not None


def part_over(game: Game, part: Part, usual: type[T]) -> T:
    """An object of the class `usual`, with each method that the game's module has in its place."""
    merged = usual()
    if has_part(game, part):
        vars(merged).update(vars(part_of(game, part)))
    return merged


def mode_of(game: Game, rules: Rules) -> Mode:
    """The first mode that plays by these rules. Every setting has one."""
    return next(
        mode
        for mode in MODES.values()
        if mode.game is game and all(getattr(rules, k) == v for k, v in mode.fixed.items())
    )


register("oneonta_tui.games.oneonta")
register("oneonta_tui.games.euchre")
