"""The first try at each daily deal."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import Any

from msgspec import Struct, convert, field
from msgspec.structs import replace

from oneonta_tui.registry import DAILY_MODES
from oneonta_tui.storage.home import Home
from oneonta_tui.storage.json_file import FileType, JsonFile


class Try(Struct, frozen=True):
    game_id: str
    score: int | None = None  # None until it is finished.
    best_play: int | None = None
    helped: bool = False  # By a hint, an undo or demo mode.
    by_deal: tuple[tuple[int, int], ...] = ()  # The player's score and that of best play.


class Placing(Struct, frozen=True):
    place: int  # Equal scores share one.
    name: str
    member: int
    score: int
    is_own: bool


class DailyBoard(Struct, frozen=True):
    """Everyone's first tries on a server."""

    rows: tuple[Placing, ...]  # The best, and the reader's own wherever it stands.
    entrants: int

    @property
    def own(self) -> Placing | None:
        return next((row for row in self.rows if row.is_own), None)


class _Stored(Struct, frozen=True):
    days: dict[date, Try]
    late: dict[date, int] = field(default_factory=dict)  # First scores made after their day.


class Dailies:
    def __init__(self, home: Home, mode: str = DAILY_MODES[0].name) -> None:
        """Each mode has a file of its own, which a version that lacks the mode leaves alone."""
        name = DAILIES_FILE.name if mode == DAILY_MODES[0].name else f"daily-{mode}.json"
        self._file = JsonFile(replace(DAILIES_FILE, name=name), home)

    @property
    def has_failed(self) -> bool:
        return self._file.has_failed

    def days(self) -> dict[date, Try]:
        return self._file.read().days

    def late_scores(self) -> dict[date, int]:
        return self._file.read().late

    def begin(self, day: date, game_id: str) -> bool:
        """Returns whether this game is the day's first try."""
        if day not in self.days():
            self._file.update(lambda old: replace(old, days={day: Try(game_id), **old.days}))
        return self.days().get(day, Try("")).game_id == game_id

    def finish(
        self,
        day: date,
        game_id: str,
        score: int,
        best_play: int | None,
        helped: bool = False,
        by_deal: Sequence[tuple[int, int]] = (),
    ) -> None:
        def change(stored: _Stored) -> _Stored:
            first = stored.days.get(day)
            if not first or first.game_id != game_id:
                return stored
            finished = Try(game_id, score, best_play, helped, (*by_deal,))
            return replace(stored, days={**stored.days, day: finished})

        self._file.update(change)

    def finish_late(self, day: date, score: int) -> None:
        self._file.update(lambda old: replace(old, late={day: score, **old.late}))

    def streak(self, today: date) -> int:
        """Days in a row with a finished first try. Today's may still be to come."""
        done = {day for day, first in self.days().items() if first.score is not None}
        last = today if today in done else today - timedelta(1)
        days = 0
        while last - timedelta(days) in done:
            days += 1
        return days


def _parse(document: dict[str, Any]) -> _Stored:
    return convert(document or {"days": {}}, _Stored, str_keys=True)


_ROWS = ("days.*", "late", "late.*")
DAILIES_FILE = FileType("daily.json", "data", "daily results", 1, _parse, _ROWS)
