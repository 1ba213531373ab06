"""How well each finished game was played."""

from collections.abc import Sequence
from typing import Annotated, Any

from msgspec import Meta, Struct, convert, field

from oneonta_tui.storage.game_store import GameFile
from oneonta_tui.storage.home import Home
from oneonta_tui.storage.json_file import FileType, JsonFile

MOST_GAMES = 1000

_Time = Annotated[int, Meta(ge=0, le=2**32)]  # Seconds since 1970.
_Points = Annotated[float, Meta(ge=0, le=10**6)]


class Assessment(Struct, frozen=True, omit_defaults=True):
    mode: str
    ended: _Time
    accuracy: Annotated[float, Meta(ge=0, le=100)] | None = None  # None if it is left out.
    losses: dict[str, _Points] = field(default_factory=dict)  # Points given away, by theme.


class _Stored(Struct, frozen=True):
    games: dict[str, Assessment]  # By id, the latest last.
    dropped: _Time = 0  # The end of the latest game that had to make room.


class Progress:
    def __init__(self, home: Home) -> None:
        self._file = JsonFile(PROGRESS_FILE, home)

    def games(self, mode: str) -> list[Assessment]:
        """Those with an accuracy, the latest last."""
        games = self._file.read().games.values()
        return [game for game in games if game.mode == mode and game.accuracy is not None]

    def has(self, game_id: str) -> bool:
        return game_id in self._file.read().games

    def lacking(self, history: Sequence[GameFile]) -> list[GameFile]:
        stored = self._file.read()
        return [
            file
            for file in history[:MOST_GAMES]
            if file.name not in stored.games and int(file.changed) > stored.dropped
        ]

    def add(self, game_id: str, played: Assessment) -> None:
        def change(stored: _Stored) -> _Stored:
            known = {**stored.games, game_id: stored.games.get(game_id, played)}
            games = sorted(known.items(), key=lambda game: game[1].ended)
            ends = [game.ended for _, game in games[:-MOST_GAMES]]
            return _Stored(dict(games[-MOST_GAMES:]), max([stored.dropped, *ends]))

        self._file.update(change)


def _parse(document: dict[str, Any]) -> _Stored:
    return convert(document or {"games": {}}, _Stored)


_ROWS = ("games.*", "dropped")
PROGRESS_FILE = FileType("progress.json", "data", "progress figures", 1, _parse, _ROWS)
