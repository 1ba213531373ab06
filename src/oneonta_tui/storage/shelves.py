"""The folders of games: unfinished ones, those saved by name, and finished ones."""

import os
from datetime import datetime
from enum import Enum
from pathlib import Path

from msgspec import DecodeError, Struct, field, json
from msgspec.structs import replace

from oneonta_tui.encoding import decode_text
from oneonta_tui.storage import disk
from oneonta_tui.storage.folders import HOME_VARIABLE, folder
from oneonta_tui.text import printable

# Only as much is read for a list as the largest record that would open.
_MOST_BYTES = 32 * 2**20
_UNSAFE_IN_NAMES = '%/\\:*?"<>|.'


class Shelf(Enum):
    UNFINISHED = ("games", ".journal")
    SAVED = ("saves", ".json")
    FINISHED = ("history", ".json")

    def path(self, name: str) -> Path:
        """Raises OSError if there is nowhere to keep files."""
        safe = "".join(f"%{ord(char):02X}" if char in _UNSAFE_IN_NAMES else char for char in name)
        return self._folder() / f"{safe}{self.value[1]}"

    def files(self) -> list["Filed"]:
        """The newest first."""
        found = []
        try:
            for entry in os.scandir(self._folder()):
                if entry.name.endswith(self.value[1]) and entry.is_file():
                    found.append(Filed(self, Path(entry.path), entry.stat().st_mtime))
        except OSError:
            pass  # No folder yet, or a file that another copy has just removed.
        return sorted(found, key=lambda filed: -filed.changed)

    def put(self, name: str, text: str) -> Path:
        """Raises OSError."""
        path = self.path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        disk.write_whole(path, f"{text}\n".encode())
        return path

    def _folder(self) -> Path:
        try:
            return folder("data") / self.value[0]
        except RuntimeError:
            raise OSError(f"There is no home folder (set {HOME_VARIABLE})") from None


class _Named(Struct, frozen=True):
    name: str


class _Table(Struct, frozen=True):
    players: tuple[_Named, ...] = ()
    seat: int = 0
    points: tuple[int, ...] = ()
    daily: str = ""
    hosted: bool = False


class _Line(Struct, frozen=True):
    points: tuple[int, ...] | None = None
    turned: str | None = None


class Glance(Struct):
    """What a list shows of a game. It is read without replaying the moves."""

    game: str
    deals: list[_Line]
    rules: dict[str, bool | int | str] = field(default_factory=dict)
    table: _Table = _Table()


class _Head(Struct, frozen=True):
    record: Glance


class Filed(Struct, frozen=True):
    shelf: Shelf
    path: Path
    changed: float

    @property
    def name(self) -> str:
        name = self.path.stem
        for char in reversed(_UNSAFE_IN_NAMES):
            name = name.replace(f"%{ord(char):02X}", char)
        return printable(name)

    @property
    def date(self) -> str:
        try:
            return datetime.fromtimestamp(self.changed).strftime("%Y-%m-%d %H:%M")
        except (OverflowError, OSError, ValueError):
            return ""

    def glance(self) -> Glance | None:
        """None if it makes no sense at a glance. Opening it says why."""
        try:
            text = decode_text(disk.read_start(self.path, _MOST_BYTES) or b"")
            if self.shelf is Shelf.UNFINISHED:
                return _glance_at_journal(text)
            return json.decode(text, type=Glance)
        except (OSError, ValueError, DecodeError, RecursionError):
            return None


def _glance_at_journal(text: str) -> Glance:
    head, *lines = text.split("\n")[:-1]
    glance = json.decode(head, type=_Head).record
    for line in (json.decode(line, type=_Line) for line in lines if line.startswith("{")):
        if line.turned:
            glance.deals.append(line)
        if line.points:
            glance.table = replace(glance.table, points=line.points)
    return glance
