"""The first try at each puzzle, and the rating that they have led to, for each mode."""

from collections.abc import Callable
from datetime import date
from typing import Annotated, Any

from msgspec import Meta, Struct, convert, field
from msgspec.structs import replace

from oneonta_tui.storage.home import Home
from oneonta_tui.storage.json_file import FileType, JsonFile

FIRST_RATING, FIRST_DOUBT = 1000, 250.0
LOWEST_RATING, HIGHEST_RATING = 100, 4000
MOST_TRIES = 1500  # For each mode. The oldest go first.

Rating = Annotated[int, Meta(ge=LOWEST_RATING, le=HIGHEST_RATING)]
Count = Annotated[int, Meta(ge=0, le=10**6)]


class Try(Struct, frozen=True):
    puzzle: str
    day: date
    theme: str
    solved: bool
    rating: Rating  # The player's, after it.


class Tally(Struct, frozen=True):
    solved: int = 0
    tried: int = 0


class Form(Struct, frozen=True):
    """How the player is doing at one mode's puzzles."""

    tries: tuple[Try, ...] = ()  # Oldest first, and so the rating's history too.
    doubt: Annotated[float, Meta(ge=1, le=1000)] = FIRST_DOUBT  # The rating's standard deviation.
    streak: Count = 0
    best_streak: Count = 0

    @property
    def rating(self) -> int:
        return self.tries[-1].rating if self.tries else FIRST_RATING

    @property
    def by_theme(self) -> dict[str, Tally]:
        tallies: dict[str, Tally] = {}
        for each in self.tries:
            tally = tallies.get(each.theme, Tally())
            tallies[each.theme] = Tally(tally.solved + each.solved, tally.tried + 1)
        return tallies


class _Stored(Struct, frozen=True):
    modes: dict[str, Form] = field(default_factory=dict)  # The one last trained comes last.


class Training:
    def __init__(self, home: Home) -> None:
        self._file = JsonFile(TRAINING_FILE, home)

    def forms(self) -> dict[str, Form]:
        """By the name of the mode. The one last trained comes last."""
        return self._file.read().modes

    def form(self, mode: str) -> Form:
        return self.forms().get(mode, Form())

    def change(self, mode: str, change: Callable[[Form], Form]) -> None:
        def changed(stored: _Stored) -> _Stored:
            others = dict(stored.modes)
            form = change(others.pop(mode, Form()))
            return _Stored({**others, mode: replace(form, tries=form.tries[-MOST_TRIES:])})

        self._file.update(changed)


def _parse(document: dict[str, Any]) -> _Stored:
    return convert(document, _Stored)


TRAINING_FILE = FileType(
    "puzzles.json", "data", "puzzle results", 1, _parse, ("modes.*.tries.*", "modes.*")
)
