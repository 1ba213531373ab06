"""Which lessons have been played to their end."""

from typing import Any

from msgspec import Struct, convert

from oneonta_tui.storage.home import Home
from oneonta_tui.storage.json_file import FileType, JsonFile


class _Stored(Struct, frozen=True):
    done: dict[str, tuple[str, ...]]  # The last studied comes last.


class Lessons:
    def __init__(self, home: Home) -> None:
        self._file = JsonFile(LESSONS_FILE, home)

    def done(self) -> dict[str, tuple[str, ...]]:
        """The lessons' names, by their game's. The game last studied comes last."""
        return self._file.read().done

    def add(self, game: str, lesson: str) -> None:
        def added(stored: _Stored) -> _Stored:
            others = dict(stored.done)
            names = dict.fromkeys((*others.pop(game, ()), lesson))
            return _Stored({**others, game: tuple(names)})

        self._file.update(added)


def _parse(document: dict[str, Any]) -> _Stored:
    return convert(document or {"done": {}}, _Stored)


LESSONS_FILE = FileType(
    "lessons.json", "data", "finished lessons", 1, _parse, ("done.*.*", "done.*")
)
