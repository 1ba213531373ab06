"""The puzzles that ship with each game, and the theme of any decision."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import Any

from msgspec import Struct, json

from oneonta_tui.bots.bot import Decision
from oneonta_tui.cards.game import Game, Move, View
from oneonta_tui.cards.mode import Mode
from oneonta_tui.cards.options import Value
from oneonta_tui.coach.advice import runner_up
from oneonta_tui.play.dealing import first_log
from oneonta_tui.play.log import Log
from oneonta_tui.registry import MODES, folder_of, part_over

FORMAT = 1
LEAST_LOSS = 0.25  # What each move outside a puzzle's answer gives away.
_STEPS = (1100, 1300, 1500, 1800)  # The ratings at which the difficulty goes up.
_ANY_THEME = "best play"


class Puzzle(Struct, frozen=True, array_like=True):
    """A decision of seat 0 in a game's first deal. Its fields, in order, are a line of a file."""

    id: str
    mode: str
    options: dict[str, Value]  # The rules that differ from the mode's own.
    seed: int
    moves: tuple[Move, ...]
    answer: tuple[Move, ...]  # Every move that is as good as the best.
    theme: str
    rating: int  # An estimate, on a scale like Elo's, from 800 to 2,200.

    @property
    def difficulty(self) -> int:
        return 1 + sum(self.rating >= step for step in _STEPS)

    @property
    def log(self) -> Log:
        """Up to the decision. It is replayed on each use, so it is the caller's to change."""
        mode = MODES[self.mode]
        log = first_log(mode.game, mode.rules(self.options), self.seed)
        for move in self.moves:
            log.add_move(move)
        return log


class Header(Struct, frozen=True):
    """A file's first line. The counts outlive withdrawn puzzles, so no id is given twice."""

    format: int = FORMAT
    last_number: int = 0
    last_seed: int = 0


class Themes:
    """What a game's `themes` may define."""

    THEMES: Mapping[str, str] = MappingProxyType(
        {_ANY_THEME: "Find the move that earns the most points."}
    )

    def theme_for(self, view: Any, best: Move, other: Move) -> str:
        """The key of `THEMES` that tells `best` from `other`."""
        return _ANY_THEME


def file_of(mode: Mode) -> Path:
    return folder_of(mode.game) / "puzzles" / f"{mode.name}.jsonl"


def read_puzzles(path: Path) -> tuple[Header, list[Puzzle]]:
    if not path.exists():
        return Header(), []
    first, _, rest = path.read_bytes().partition(b"\n")
    return json.decode(first, type=Header), json.Decoder(Puzzle).decode_lines(rest)


def shipped(mode: Mode | str) -> tuple[Puzzle, ...]:
    """A mode's puzzles, in the order of their ids. It may have none."""
    return _shipped(mode if isinstance(mode, str) else mode.name)


@cache
def _shipped(name: str) -> tuple[Puzzle, ...]:
    return tuple(read_puzzles(file_of(MODES[name]))[1])


def themes(game: Game) -> Mapping[str, str]:
    """Each theme's name, and its idea in a line of plain words."""
    return part_over(game, "themes", Themes).THEMES


def theme_of(game: Game, view: View, advice: Decision, played: Move | None = None) -> str:
    """The idea that `played` missed. If it missed none, the idea that the runner-up misses."""
    best, values = advice.move, advice.values or {}
    if played is None or values.get(played) == values.get(best):
        played = runner_up(advice) or next((move for move in view.legal if move != best), best)
    return part_over(game, "themes", Themes).theme_for(view, best, played)
