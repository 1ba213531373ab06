"""The order in which games to continue were last used, which holds if the clock goes back."""

from contextlib import suppress
from pathlib import Path
from typing import Literal

from msgspec import DecodeError, Struct, json

from oneonta_tui.storage import disk
from oneonta_tui.storage.home import Home

_MOST_NAMES = 50
_LARGEST_FILE = 2**16


class _Stored(Struct, frozen=True):
    format: Literal[1]
    names: list[str]


class RecentGames:
    """Not a `JsonFile`: it holds nothing of the player's, so no trouble with it is worth a word."""

    def __init__(self, home: Home) -> None:
        self._home = home

    def names(self) -> list[str]:
        """The latest first."""
        try:
            data = disk.read_start(self._path(), _LARGEST_FILE) or b""
            return json.decode(data, type=_Stored).names
        except (OSError, ValueError, DecodeError, RecursionError):
            return []

    def note(self, name: str) -> None:
        with suppress(OSError):
            if (earlier := self.names())[:1] != [name]:
                names = [*dict.fromkeys((name, *earlier))][:_MOST_NAMES]
                disk.write_whole(self._path(), json.encode(_Stored(1, names)) + b"\n")

    def _path(self) -> Path:
        return self._home.folder("data") / "recent.json"
