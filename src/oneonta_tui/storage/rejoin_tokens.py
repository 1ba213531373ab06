"""What a host needs to reopen a table, and a guest to get a seat back. Both hold secrets."""

import os
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Any, Literal, TypeVar

from filelock import FileLock, Timeout
from msgspec import DecodeError, Meta, Struct, json

from oneonta_tui.storage import disk
from oneonta_tui.storage.game_store import Filed, Shelf
from oneonta_tui.storage.json_file import Warn
from oneonta_tui.text import printable

T = TypeVar("T")

_MOST_BYTES = 65_536
_MOST_TICKETS = 20

Word = Annotated[str, Meta(max_length=64)]


class Guestbook(Struct, frozen=True):
    """A host's. It is filed under its game's id."""

    format: Literal[1]
    route: dict[str, Any]
    code: Word
    tokens: dict[str, Word]  # By the guests' names.
    helped: tuple[str, ...]


class Ticket(Struct, frozen=True):
    """A guest's."""

    format: Literal[1]
    route: dict[str, Any]
    code: Word
    name: Word
    token: Word


def _read(filed: Filed, kind: type[T]) -> T | None:
    try:
        return json.decode(disk.read_start(filed.path, _MOST_BYTES) or b"", type=kind)
    except (OSError, DecodeError, UnicodeError, RecursionError):
        return None


def _write(shelf: Shelf, name: str, value: Struct, warn: Warn) -> None:
    try:
        shelf.put(name, json.encode(value).decode())
    except OSError as error:
        warn(f"{printable(disk.cause_of(error))}, so this table is lost if you restart.")


def guestbook_of(game_id: str) -> Guestbook | None:
    return next((_read(f, Guestbook) for f in Shelf.HOSTED.files() if f.name == game_id), None)


def keep_guestbook(game_id: str, book: Guestbook, warn: Warn) -> None:
    _write(Shelf.HOSTED, game_id, book, warn)


def drop_guestbook(game_id: str) -> None:
    with suppress(OSError):
        Shelf.HOSTED.path(game_id).unlink(missing_ok=True)


def _drop_ticket(name: str) -> None:
    path = Shelf.TICKETS.path(name)
    path.unlink(missing_ok=True)
    path.with_suffix(".lock").unlink(missing_ok=True)


def _drop_oldest_tickets() -> None:
    """A guest never hears of a game that was abandoned while they were away."""
    for filed in Shelf.TICKETS.files()[_MOST_TICKETS:]:
        if _read(filed, Ticket):
            with suppress(OSError):
                _drop_ticket(filed.name)


class Wallet:
    """Holds at most one ticket, under a lock, so that two windows never claim one seat."""

    def __init__(self, warn: Warn) -> None:
        self.ticket: Ticket | None = None
        self._warn = warn
        self._name = ""
        self._lock: FileLock | None = None

    def take_out(self, is_wanted: Callable[[Ticket], bool]) -> Ticket | None:
        """The newest that is wanted and free. One that cannot be read is left as it is."""
        for filed in Shelf.TICKETS.files():
            ticket = _read(filed, Ticket)
            if ticket and is_wanted(ticket) and self._claim(filed.name):
                self.ticket = ticket
                return ticket
        return None

    def keep(self, ticket: Ticket) -> None:
        if ticket == self.ticket:
            return
        self.ticket, name = ticket, self._name or os.urandom(8).hex()
        _write(Shelf.TICKETS, name, ticket, self._warn)
        if not self._lock:
            self._claim(name)
            _drop_oldest_tickets()

    def close(self, keep: bool) -> None:
        with suppress(OSError):
            if self._lock:
                self._lock.release(force=True)
            if self._name and not keep:
                _drop_ticket(self._name)
        self.ticket, self._lock, self._name = None, None, ""

    def _claim(self, name: str) -> bool:
        try:
            lock = FileLock(Shelf.TICKETS.path(name).with_suffix(".lock"))
            lock.acquire(timeout=0)
        except (Timeout, OSError, NotImplementedError):
            return False
        self._lock, self._name = lock, name
        return True
