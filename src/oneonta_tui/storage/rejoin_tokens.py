"""What a host needs to reopen a table, and a guest to get a seat back. Both hold secrets."""

import os
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Any, Literal, TypeVar

from filelock import FileLock, Timeout
from msgspec import DecodeError, Meta, Struct, json

from oneonta_tui.storage import disk
from oneonta_tui.storage.game_store import Folder, GameFile, GameStore

T = TypeVar("T")

_MOST_BYTES = 65_536
_MOST_TICKETS = 20

Word = Annotated[str, Meta(max_length=64)]


class Guestbook(Struct, frozen=True, omit_defaults=True):
    """A host's. It is filed under its game's id."""

    format: Literal[1]
    route: dict[str, Any]
    code: Word
    tokens: dict[str, Word]  # By the guests' names.
    helped: tuple[str, ...]
    tally: dict[str, Any] = {}  # Of the evening's earlier games.
    removed: dict[str, Word] = {}  # Tokens, by name.


class Ticket(Struct, frozen=True):
    """A guest's."""

    format: Literal[1]
    route: dict[str, Any]
    code: Word
    name: Word
    token: Word


def _read(file: GameFile, kind: type[T]) -> T | None:
    try:
        return json.decode(disk.read_start(file.path, _MOST_BYTES) or b"", type=kind)
    except (OSError, DecodeError, UnicodeError, RecursionError):
        return None


def _write(store: GameStore, folder: Folder, name: str, value: Struct) -> None:
    try:
        store.put(folder, name, json.encode(value).decode())
    except OSError as error:
        store.warn(f"{disk.cause_of(error)}, so this table is lost if you restart.")


def guestbook_of(store: GameStore, game_id: str) -> Guestbook | None:
    file = store.find(Folder.HOSTED, game_id)
    return _read(file, Guestbook) if file else None


def keep_guestbook(store: GameStore, game_id: str, book: Guestbook) -> None:
    _write(store, Folder.HOSTED, game_id, book)


class Wallet:
    """Holds at most one ticket, under a lock, so that two windows never claim one seat."""

    def __init__(self, store: GameStore) -> None:
        self.ticket: Ticket | None = None
        self._store = store
        self._name = ""
        self._lock: FileLock | None = None

    def take_out(self, is_wanted: Callable[[Ticket], bool]) -> Ticket | None:
        """The newest that is wanted and free. One that cannot be read is left as it is."""
        for file in self._store.files(Folder.TICKETS):
            ticket = _read(file, Ticket)
            if ticket and is_wanted(ticket) and self._claim(file.name):
                self.ticket = ticket
                self._store.recent.note(file.name)
                return ticket
        return None

    def keep(self, ticket: Ticket) -> None:
        if ticket == self.ticket:
            return
        self.ticket, name = ticket, self._name or os.urandom(8).hex()
        _write(self._store, Folder.TICKETS, name, ticket)
        self._store.recent.note(name)
        if not self._lock:
            self._claim(name)
            # A guest never hears of a game that was abandoned while they were away.
            for file in self._store.files(Folder.TICKETS)[_MOST_TICKETS:]:
                if _read(file, Ticket):
                    self._store.drop(Folder.TICKETS, file.name)

    def close(self, keep: bool) -> None:
        with suppress(OSError):
            if self._lock:
                self._lock.release(force=True)
            if self._name and not keep:
                self._store.drop(Folder.TICKETS, self._name)
        self.ticket, self._lock, self._name = None, None, ""

    def _claim(self, name: str) -> bool:
        try:
            lock = FileLock(self._store.path(Folder.TICKETS, name).with_suffix(".lock"))
            lock.acquire(timeout=0)
        except (Timeout, OSError, NotImplementedError):
            return False
        self._lock, self._name = lock, name
        return True
