"""A server's SQLite file. See docs/files.md."""

import os
import secrets
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

from oneonta_tui.storage.disk import cause_of
from oneonta_tui.text import printable

FORMAT = 1
FILE_NAME = "club.db"

_APPLICATION_ID = int.from_bytes(b"Onta")
_SECRET_BYTES = 32
_BUSY_SECONDS = 0.25  # Every visitor waits meanwhile.
_SCHEMA = (
    "CREATE TABLE secret (value BLOB NOT NULL)",
    """CREATE TABLE members (
        number INTEGER PRIMARY KEY AUTOINCREMENT, key TEXT NOT NULL UNIQUE, name TEXT NOT NULL)""",
    """CREATE TABLE scores (
        id INTEGER PRIMARY KEY, setting TEXT NOT NULL, member INTEGER NOT NULL REFERENCES members,
        points INTEGER NOT NULL, day TEXT NOT NULL, game TEXT NOT NULL, skill REAL, luck REAL,
        UNIQUE (setting, member))""",
    "CREATE INDEX best_scores ON scores (setting, points DESC, id)",
    """CREATE TABLE tries (
        mode TEXT NOT NULL, day TEXT NOT NULL, member INTEGER NOT NULL REFERENCES members,
        dealt INTEGER NOT NULL, score INTEGER, PRIMARY KEY (mode, day, member))""",
)


class DatabaseError(OSError):
    """The message names the cause."""


class Database:
    def __init__(self, path: Path) -> None:
        """Makes it if there is none. Raises DatabaseError, and leaves a bad file as it is."""
        self.path = path
        try:
            path.parent.mkdir(0o700, parents=True, exist_ok=True)
            if not path.exists():
                os.close(os.open(path, os.O_CREAT, 0o600))  # It holds the secret.
            self._link = sqlite3.connect(path, timeout=_BUSY_SECONDS, isolation_level=None)
        except (OSError, sqlite3.Error) as error:
            raise self._unusable(error) from None
        try:
            self.secret = self._prepare()
        except (sqlite3.Error, DatabaseError) as error:
            self.close()
            raise self._unusable(error) from None

    def run(self, statement: str, *parameters: object) -> list[Any]:
        """One statement, which has outlasted the program once it returns. Raises DatabaseError."""
        try:
            return self._link.execute(statement, parameters).fetchall()
        except sqlite3.Error as error:
            raise DatabaseError(f"The server's database failed ({printable(str(error))})") from None

    def close(self) -> None:
        self._link.close()

    def _prepare(self) -> bytes:
        ask = self._link.execute
        (application,), (version,) = (
            ask("PRAGMA application_id").fetchone(),
            ask("PRAGMA user_version").fetchone(),
        )
        if not (application or version or _layout(self._link)):
            self._create()
        elif application != _APPLICATION_ID:
            raise DatabaseError("It is another program's database. Move it away.")
        elif version > FORMAT:
            raise DatabaseError(
                f"Its format is {version}, and this Oneonta reads only format {FORMAT}. "
                "Upgrade Oneonta."
            )
        if ask("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("it fails SQLite's own check")
        if not _layout(self._link) >= _expected_layout():
            raise sqlite3.DatabaseError("a table or a column is missing")
        (secret,) = ask("SELECT value FROM secret").fetchone() or (None,)
        if not isinstance(secret, bytes) or len(secret) < _SECRET_BYTES:
            raise sqlite3.DatabaseError("its secret is missing")
        # A backup can then read while we write, and no visitor waits for the disk to sync.
        ask("PRAGMA journal_mode = WAL")
        ask("PRAGMA synchronous = NORMAL")
        return secret

    def _create(self) -> None:
        with self._link as link:
            link.execute("BEGIN IMMEDIATE")
            for statement in _SCHEMA:
                link.execute(statement)
            link.execute("INSERT INTO secret VALUES (?)", [secrets.token_bytes(_SECRET_BYTES)])
            link.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
            link.execute(f"PRAGMA user_version = {FORMAT}")

    def _unusable(self, error: Exception) -> DatabaseError:
        if isinstance(error, DatabaseError):
            why = str(error)
        elif isinstance(error, OSError):
            why = f"{cause_of(error)}."
        elif isinstance(error, sqlite3.OperationalError):
            why = f"SQLite says: {error}."
        else:
            why = f"It is damaged ({error}). Restore a backup, or move it away to start afresh."
        return DatabaseError(printable(f"{self.path} cannot be used, and is left as it is. {why}"))


def _layout(link: sqlite3.Connection) -> set[tuple[str, str]]:
    columns = "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
    return {*link.execute(columns)}


def _expected_layout() -> set[tuple[str, str]]:
    with closing(sqlite3.connect(":memory:")) as link:
        link.executescript(";".join(_SCHEMA))
        return _layout(link)
