"""The order in which games to continue were last used, which holds if the clock goes back."""

from typing import Any

from msgspec import Struct, convert

from oneonta_tui.storage.home import Home
from oneonta_tui.storage.json_file import FileType, JsonFile

_MOST_NAMES = 50


class _Stored(Struct, frozen=True):
    names: tuple[str, ...]


class RecentGames:
    def __init__(self, home: Home) -> None:
        self._file = JsonFile(RECENT_FILE, home)

    def names(self) -> tuple[str, ...]:
        """The latest first."""
        return self._file.read().names

    def note(self, name: str) -> None:
        def change(stored: _Stored) -> _Stored:
            return _Stored((*dict.fromkeys((name, *stored.names)),)[:_MOST_NAMES])

        if self.names()[:1] != (name,):
            self._file.update(change)


def _parse(document: dict[str, Any]) -> _Stored:
    return convert(document or {"names": []}, _Stored)


RECENT_FILE = FileType("recent.json", "data", "recent games", 1, _parse, ("names.*",))
