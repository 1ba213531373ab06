"""The game that a server's visitor has open, so that a broken visit can go on where it was."""

from typing import Any

from msgspec import Struct, convert

from oneonta_tui.storage.home import Home
from oneonta_tui.storage.json_file import FileType, JsonFile


class _Stored(Struct, frozen=True):
    game: str


class Whereabouts:
    def __init__(self, home: Home) -> None:
        self._file = JsonFile(WHEREABOUTS_FILE, home)
        self.game = self._file.read().game  # Empty if they are at no table.

    def note(self, game: str) -> None:
        if game != self.game:
            self.game = game
            self._file.update(lambda _: _Stored(game))


def _parse(document: dict[str, Any]) -> _Stored:
    return convert(document or {"game": ""}, _Stored)


WHEREABOUTS_FILE = FileType("whereabouts.json", "data", "whereabouts", 1, _parse)
