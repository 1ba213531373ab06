"""The first try at each daily deal."""

from datetime import date, timedelta
from typing import Any

from msgspec import Struct, convert
from msgspec.structs import replace

from oneonta_tui.storage.home import Home
from oneonta_tui.storage.json_file import FileType, JsonFile


class Try(Struct, frozen=True):
    game_id: str
    score: int | None = None  # None until it is finished.
    best_play: int | None = None
    helped: bool = False  # By a hint, an undo or demo mode.


class _Stored(Struct, frozen=True):
    days: dict[date, Try]


class Dailies:
    def __init__(self, home: Home) -> None:
        self._file = JsonFile(DAILIES_FILE, home)

    @property
    def has_failed(self) -> bool:
        return self._file.has_failed

    def days(self) -> dict[date, Try]:
        return self._file.read().days

    def begin(self, day: date, game_id: str) -> bool:
        """Returns whether this game is the day's first try."""
        if day not in self.days():
            self._file.update(lambda stored: _Stored({day: Try(game_id), **stored.days}))
        return self.days().get(day, Try("")).game_id == game_id

    def finish(
        self, day: date, game_id: str, score: int, best_play: int | None, helped: bool = False
    ) -> None:
        def change(stored: _Stored) -> _Stored:
            first = stored.days.get(day)
            if not first or first.game_id != game_id:
                return stored
            return _Stored(
                {
                    **stored.days,
                    day: replace(first, score=score, best_play=best_play, helped=helped),
                }
            )

        self._file.update(change)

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


DAILIES_FILE = FileType("daily.json", "data", "daily results", 1, _parse, ("days.*",))
