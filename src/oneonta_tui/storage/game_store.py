"""The folders of games: unfinished ones, those saved by name, and finished ones."""

import errno
import os
import re
from contextlib import suppress
from datetime import datetime
from enum import Enum
from pathlib import Path

from msgspec import DecodeError, Struct, field, json
from msgspec.structs import replace

from oneonta_tui.cards.deck import find_card
from oneonta_tui.encoding import SIZE_LIMIT, decode_journal, decode_text
from oneonta_tui.registry import GAMES
from oneonta_tui.storage import disk
from oneonta_tui.storage.home import Home
from oneonta_tui.storage.recent_games import RecentGames
from oneonta_tui.text import printable

# What some system forbids in a name, and the first letter of what Windows takes for a device.
_UNSAFE = r'(?i)[%/\\:*?"<>|.]|^(?=(?:con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[\d¹²³])$).'


class Folder(Enum):
    UNFINISHED = ("games", ".journal")
    SAVED = ("saves", ".json")
    FINISHED = ("history", ".json")
    HOSTED = ("hosted", ".json")
    TICKETS = ("tickets", ".json")


class _Named(Struct, frozen=True):
    name: str


class _Table(Struct, frozen=True):
    players: tuple[_Named, ...] = ()
    seat: int = 0
    points: tuple[int, ...] = ()
    daily: str = ""
    hosted: bool = False
    challenge: str = ""


class _Line(Struct, frozen=True):
    points: tuple[int, ...] | None = None
    hands: object = None
    moves: list[object] | None = None
    back: int | None = None  # How many of the deal's moves an undo left.

    @property
    def is_played(self) -> bool:
        return any(isinstance(move, str) and find_card(move) for move in self.moves or ())


class Glance(Struct):
    """What a list shows of a game. It is read without replaying the moves."""

    game: str
    deals: list[_Line]
    rules: dict[str, bool | int | str] = field(default_factory=dict)
    table: _Table = _Table()


class _Head(Struct, frozen=True):
    record: Glance


class GameFile(Struct, frozen=True):
    folder: Folder
    path: Path
    changed: float

    @property
    def name(self) -> str:
        name = re.sub("%([2-7][0-9A-F])", lambda code: chr(int(code[1], 16)), self.path.stem)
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
            data = disk.read_start(self.path, SIZE_LIMIT) or b""
            if self.folder is Folder.UNFINISHED:
                glance = _glance_at_journal(decode_journal(data))
            else:
                glance = json.decode(decode_text(data), type=Glance)
        except (OSError, ValueError, DecodeError, RecursionError):
            return None
        glance.game = glance.game.strip().lower()  # As the record's reader takes it.
        return glance if glance.game in GAMES else None


class GameStore:
    def __init__(self, home: Home) -> None:
        self._home = home
        self.warn = home.warn
        self.quota = home.quota
        self.recent = RecentGames(home)
        self.faults: dict[Folder, str] = {}  # Why each could not be listed, when last tried.
        self._said: set[str] = set()

    def path(self, folder: Folder, name: str) -> Path:
        """Raises OSError if there is nowhere to keep files."""
        safe = re.sub(_UNSAFE, lambda char: f"%{ord(char[0]):02X}", name)
        return self._place(folder) / f"{safe}{folder.value[1]}"

    def files(self, *folders: Folder, quietly: bool = False) -> list[GameFile]:
        """The newest first. A folder that cannot be read gets a warning, once."""
        found = [file for folder in folders for file in self._list(folder, quietly)]
        found.sort(key=lambda file: -file.changed)
        if len(found) > 1 and {*folders} <= {Folder.UNFINISHED, Folder.TICKETS}:
            places = {name: at for at, name in enumerate(self.recent.names())}
            found.sort(key=lambda file: places.get(file.path.stem, len(places)))
        return found

    def fault_in(self, *folders: Folder) -> str:
        """Why one of them could not be listed when last tried, if so."""
        return next((self.faults[folder] for folder in folders if folder in self.faults), "")

    def repeat_warnings(self) -> None:
        self._said.clear()

    def find(self, folder: Folder, name: str) -> GameFile | None:
        return next((file for file in self.files(folder) if file.name == name), None)

    def put(self, folder: Folder, name: str, text: str) -> Path:
        """Raises OSError."""
        path = self.path(folder, name)
        path.parent.mkdir(0o700, parents=True, exist_ok=True)  # Some hold seeds and tokens.
        self.quota.spend(path, len(data := f"{text}\n".encode()))
        disk.write_whole(path, data)
        return path

    def drop(self, folder: Folder, name: str) -> None:
        """With its lock, if it can be."""
        with suppress(OSError):
            self.path(folder, name).unlink(missing_ok=True)
            self.path(folder, name).with_suffix(".lock").unlink(missing_ok=True)

    def _list(self, folder: Folder, quietly: bool) -> list[GameFile]:
        found, place = [], None
        self.faults.pop(folder, None)
        try:
            with os.scandir(place := self._place(folder)) as entries:
                for entry in entries:
                    with suppress(FileNotFoundError):  # It has just been removed.
                        if entry.name.endswith(folder.value[1]) and _is_file(entry):
                            found.append(GameFile(folder, Path(entry.path), entry.stat().st_mtime))
        except OSError as error:
            if place and os.path.lexists(place):
                # Of a file in the folder's place, Wine says only that the path is not found.
                fault = OSError(errno.ENOTDIR, "") if os.path.isfile(place) else error  # noqa: PTH113
                why = printable(f"{disk.cause_of(fault)}, so {place} cannot be listed.")
                self.faults[folder] = why
                if not (quietly or str(place) in self._said):
                    self._said.add(str(place))
                    self.warn(why)
        return found

    def _place(self, folder: Folder) -> Path:
        return self._home.folder("data") / folder.value[0]


def _is_file(entry: "os.DirEntry[str]") -> bool:
    """A link that leads nowhere, or in a circle, is only not a game."""
    return os.path.isfile(entry) if entry.is_symlink() else entry.is_file()  # noqa: PTH113


def whole_lines(journal: str) -> list[str]:
    """Without a damaged tail: a torn last line, or the zeros and rubbish of a power cut."""
    lines = re.split("\r\n?|\n", journal.partition("\0")[0])
    while lines:
        with suppress(ValueError, DecodeError, RecursionError):
            if isinstance(json.decode(lines[-1]), str | dict):
                break
        lines.pop()
    return lines


def _glance_at_journal(text: str) -> Glance:
    head, *lines = whole_lines(text)
    glance = json.decode(head, type=_Head).record
    moves = (glance.deals[-1].moves if glance.deals else None) or []
    if glance.deals:
        glance.deals[-1] = _Line(moves=moves)
    for line in (json.decode(line, type=_Line | str) for line in lines if line[:1] in ("{", '"')):
        if isinstance(line, str):
            moves.append(line)
            continue
        if line.back is not None:
            del moves[line.back :]
        if line.hands:
            glance.deals.append(_Line(moves=(moves := [])))
        if line.points:
            glance.table = replace(glance.table, points=line.points)
    return glance
