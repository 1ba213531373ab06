"""The characters that have been beaten, in each way to play."""

from collections.abc import Collection, Mapping
from typing import Any

from msgspec import Struct, convert

from oneonta_tui.storage.home import Home
from oneonta_tui.storage.json_file import FileType, JsonFile


class Climbed(Struct, frozen=True):
    beaten: dict[str, tuple[str, ...]]  # By mode. The one last climbed is last.
    has_history: bool = False  # Whether the wins from before there was a ladder are in.


class Ladders:
    def __init__(self, home: Home) -> None:
        self._file = JsonFile(LADDER_FILE, home)

    def read(self) -> Climbed:
        return self._file.read()

    def add(self, wins: Mapping[str, Collection[str]], is_history: bool = False) -> None:
        def change(stored: Climbed) -> Climbed:
            beaten = dict(stored.beaten)
            for mode, names in wins.items():
                if names:
                    beaten[mode] = (*dict.fromkeys((*beaten.pop(mode, ()), *sorted(names))),)
            return Climbed(beaten, stored.has_history or is_history)

        self._file.update(change)


def _parse(document: dict[str, Any]) -> Climbed:
    return convert(document or {"beaten": {}}, Climbed)


_ROWS = ("beaten.*", "beaten.*.*", "has_history")
LADDER_FILE = FileType("ladder.json", "data", "ladder wins", 1, _parse, _ROWS)
