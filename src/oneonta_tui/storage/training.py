"""The first try at each puzzle, and the rating that they have led to, for each mode."""

from collections.abc import Callable
from datetime import date
from typing import Annotated, Any

from msgspec import Meta, Struct, convert
from msgspec.structs import replace

from oneonta_tui.storage.home import Home
from oneonta_tui.storage.json_file import FileType, JsonFile

FIRST_RATING, FIRST_DOUBT = 1000, 250.0
LOWEST_RATING, HIGHEST_RATING = 100, 4000
MOST_TRIES = 1500  # For each mode. The oldest go first.

Rating = Annotated[int, Meta(ge=LOWEST_RATING, le=HIGHEST_RATING)]
Count = Annotated[int, Meta(ge=0, le=10**6)]


class PuzzleTry(Struct, frozen=True):
    puzzle: str
    day: date
    theme: str
    solved: bool
    rating: Rating  # The player's, after it.


class ThemeTally(Struct, frozen=True):
    solved: int = 0
    tried: int = 0


class PuzzleForm(Struct, frozen=True):
    """How the player is doing at one mode's puzzles."""

    tries: tuple[PuzzleTry, ...] = ()  # Oldest first, and so the rating's history too.
    doubt: Annotated[float, Meta(ge=1, le=1000)] = FIRST_DOUBT  # The rating's standard deviation.
    streak: Count = 0
    best_streak: Count = 0

    @property
    def rating(self) -> int:
        return self.tries[-1].rating if self.tries else FIRST_RATING

    @property
    def by_theme(self) -> dict[str, ThemeTally]:
        tallies: dict[str, ThemeTally] = {}
        for each in self.tries:
            tally = tallies.get(each.theme, ThemeTally())
            tallies[each.theme] = ThemeTally(tally.solved + each.solved, tally.tried + 1)
        return tallies


class _Stored(Struct, frozen=True):
    modes: dict[str, PuzzleForm]  # The one last trained comes last.


class Training:
    def __init__(self, home: Home) -> None:
        self._file = JsonFile(TRAINING_FILE, home)

    def forms(self) -> dict[str, PuzzleForm]:
        """By the name of the mode. The one last trained comes last."""
        return self._file.read().modes

    def form(self, mode: str) -> PuzzleForm:
        return self.forms().get(mode, PuzzleForm())

    def change(self, mode: str, change: Callable[[PuzzleForm], PuzzleForm]) -> None:
        def changed(stored: _Stored) -> _Stored:
            others = dict(stored.modes)
            form = change(others.pop(mode, PuzzleForm()))
            return _Stored({**others, mode: replace(form, tries=form.tries[-MOST_TRIES:])})

        self._file.update(changed)


def _parse(document: dict[str, Any]) -> _Stored:
    return convert(document or {"modes": {}}, _Stored)


_ROWS = ("modes.*", "modes.*.*", "modes.*.tries.*")
TRAINING_FILE = FileType("puzzles.json", "data", "puzzle results", 1, _parse, _ROWS)
