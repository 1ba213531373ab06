"""A versioned JSON file that several copies of the game share, and whose troubles never raise."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, Generic, TypeVar

from msgspec import DecodeError, Struct, json, to_builtins

from oneonta_tui.cards.options import describe_value
from oneonta_tui.encoding import decode_text
from oneonta_tui.storage import disk
from oneonta_tui.storage.bad_rows import without_bad_rows
from oneonta_tui.storage.home import TRIED_AGAIN, Home, Kind
from oneonta_tui.text import printable

T = TypeVar("T")

LARGEST_FILE = 4_000_000  # Bytes: several times every score table, full and in UTF-16.
LOCK_WAIT = 5.0
RETRY_LOCK_WAIT = 0.1  # A stuck lock must not hold up every key that changes a setting.


class FileType(Struct, Generic[T], frozen=True):
    name: str
    kind: Kind
    contents: str  # A plural, for messages: "high scores".
    format: int
    parse: Callable[[dict[str, Any]], T]  # Gets {} for no file. Raises ValueError for damage.
    # The ways to its rows: the parts that can be left out if they alone are damaged.
    # `*` stands for every item of a list or an object.
    rows: tuple[str, ...] = ()
    is_private: bool = False  # Whether only its owner may read it.


class _DamagedError(Exception):
    pass


class JsonFile(Generic[T]):
    def __init__(self, file_type: FileType[T], home: Home) -> None:
        self._type = file_type
        self._home = home
        self.has_failed = False  # Whether a read has found nothing that it could use.
        self.has_lost_rows = False
        self._said: set[str] = set()
        self._unsaved: list[Callable[[T], T]] = []

    def read(self) -> T:
        """What is on disk now, with any changes that could not be written."""
        try:
            try:
                value = self._load(self._path())
            except _DamagedError:
                # Look again under the lock: another copy may have just replaced the file.
                with disk.locked(self._path(), self._lock_wait):
                    value = self._load_or_set_aside(self._path())
        except OSError as error:
            self.has_failed = True
            self._say_once(self._trouble(error, "read"))
            value = self._type.parse({})
        return self._with_unsaved(value)

    def update(self, change: Callable[[T], T]) -> None:
        """Change what is on disk now. A change that fails is tried again with the next."""
        wait = self._lock_wait
        self._unsaved.append(change)
        try:
            self._write(wait)
        except OSError as error:
            retry, cause = partial(self._write, RETRY_LOCK_WAIT), disk.cause_of(error)
            if self._home.backlog.add(self._type.contents, "", retry, cause):
                self._home.warn(f"{self._trouble(error, 'saved')} {TRIED_AGAIN}")

    def erase(self) -> bool:
        """Remove the file, and say whether it is gone."""
        self._said.clear()  # Each attempt gets its answer.
        try:
            path = self._path()
            if path.exists():
                with disk.locked(path, self._lock_wait):
                    self._load_or_set_aside(path)  # A newer or damaged file is not ours to drop.
                    path.unlink(missing_ok=True)
        except OSError as error:
            self._say_once(self._trouble(error, "erased"))
            return False
        self._unsaved.clear()
        self._home.backlog.settle(self._type.contents, "")
        return True

    @property
    def shown_path(self) -> str:
        try:
            return printable(str(self._path()))
        except OSError:
            return self._type.name

    @property
    def _lock_wait(self) -> float:
        return RETRY_LOCK_WAIT if self._unsaved else LOCK_WAIT

    def _path(self) -> Path:
        return self._home.folder(self._type.kind) / self._type.name

    def _write(self, wait: float) -> None:
        path = self._path()
        with disk.locked(path, wait):
            data = self._encode(self._with_unsaved(self._load_or_set_aside(path)))
            self._home.quota.spend(path, len(data))
            disk.write_whole(path, data, self._type.is_private)
        self._unsaved.clear()
        self._said.clear()
        self._home.backlog.settle(self._type.contents, "")

    def _with_unsaved(self, value: T) -> T:
        for change in self._unsaved:
            value = change(value)
        return value

    def _load(self, path: Path) -> T:
        data = disk.read_start(path, LARGEST_FILE + 1)
        if data is None:
            return self._type.parse({})
        try:
            return self._type.parse(self._decode(data))
        except (ValueError, DecodeError) as error:
            raise _DamagedError(printable(str(error)[:100]).rstrip(".")) from None
        except RecursionError:
            raise _DamagedError("it is nested too deeply") from None

    def _load_or_set_aside(self, path: Path) -> T:
        try:
            return self._load(path)
        except _DamagedError as damage:
            rest = self._without_bad_rows(path)
            kept = disk.set_aside(path, keep=rest is not None)
            if rest is None:
                self.has_failed = True
                rest, outcome = self._type.parse({}), "The file is"
            else:
                disk.write_whole(path, self._encode(rest), self._type.is_private)
                self.has_lost_rows = True
                outcome = "Only that is left out. The old file is"
            self._home.warn(
                f"Damaged {self._type.contents} in {self.shown_path} ({damage}). "
                f"{outcome} set aside as {kept.name}."
            )
            return rest

    def _without_bad_rows(self, path: Path) -> T | None:
        """None if more is wrong than some rows."""
        try:
            document = self._decode(disk.read_start(path, LARGEST_FILE + 1) or b"")
            ways = [tuple(way.split(".")) for way in self._type.rows]
            return self._type.parse(without_bad_rows(document, ways, self._type.parse))
        except (ValueError, RecursionError):
            return None

    def _decode(self, data: bytes) -> dict[str, Any]:
        if len(data) > LARGEST_FILE:
            raise ValueError("it is far too large")
        if not data:
            raise ValueError("it is empty")
        try:
            document = json.decode(text := decode_text(data))
        except DecodeError as error:
            raise ValueError(_with_line_and_column(error, text)) from None
        version = document.pop("format", None) if isinstance(document, dict) else None
        if version is None:
            raise ValueError("it has no format number")
        if type(version) is not int or version < 1:
            raise ValueError(
                f"its format must be a number such as 1, not {describe_value(version)}"
            )
        if version > self._type.format:
            raise OSError("A newer version of Oneonta wrote the file")
        _check_depth(document)
        return dict(document)

    def _encode(self, value: T) -> bytes:
        document = {"format": self._type.format, **to_builtins(value)}
        return json.format(json.encode(document)) + b"\n"

    def _trouble(self, error: OSError, verb: str) -> str:
        cause = disk.cause_of(error)
        if isinstance(error.__context__, _DamagedError):
            cause += " and the file is damaged"
        return f"{cause}, so the {self._type.contents} in {self.shown_path} cannot be {verb}."

    def _say_once(self, message: str) -> None:
        if message not in self._said:
            self._said.add(message)
            self._home.warn(message)


def _with_line_and_column(error: DecodeError, text: str) -> str:
    """msgspec counts the bytes of the text as UTF-8, which is no help in an editor."""
    fault, _, byte = str(error).removeprefix("JSON is malformed: ").partition(" (byte ")
    data = text.rstrip().encode(errors="replace")
    before = data[: int(byte.rstrip(")") or len(data))].decode(errors="ignore")
    *earlier, last = re.split("\r\n?|\n", before)
    return f"line {len(earlier) + 1}, column {len(last) + 1}: {fault[0].lower()}{fault[1:]}"


def _check_depth(value: object, room: int = 20) -> None:
    """What can just be read at one depth of the call stack may not be writable at another."""
    if not room:
        raise RecursionError
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            _check_depth(inner, room - 1)
