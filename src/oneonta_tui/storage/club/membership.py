"""One visitor's standing on a server: their number, and their tries at its daily deals."""

import hmac
from datetime import date
from typing import Any

from oneonta_tui.storage.club.database import Database, DatabaseError
from oneonta_tui.storage.dailies import DailyBoard, Placing
from oneonta_tui.storage.home import Warn
from oneonta_tui.text import clean_name

NAMELESS = "Player"
BOARD_ROWS = 100


class Membership:
    def __init__(self, database: Database, key: str, name: str, warn: Warn) -> None:
        """`key` is whatever the server knows this visitor by. A guest's is empty."""
        self._database, self._key, self._warn = database, key, warn
        self._name = name
        self._fault = ""
        self._number = 0
        if self.number:
            self.rename(name)

    @property
    def number(self) -> int:
        """0 until the first score or try. Unlike a name, it cannot be chosen."""
        if self._key and not self._number:
            found = self.ask("SELECT number FROM members WHERE key = ?", self._key)
            self._number = found[0][0] if found else 0
        return self._number

    @property
    def is_guest(self) -> bool:
        return not self._key

    def ask(self, statement: str, *parameters: object) -> list[Any]:
        """No rows if the database fails. Each cause gets one warning."""
        try:
            return self._database.run(statement, *parameters)
        except DatabaseError as error:
            self._report(error)
            return []

    def enrol(self) -> bool:
        """Returns whether this visitor has a number now."""
        if self._key and not self.number:
            self.ask("INSERT OR IGNORE INTO members VALUES (NULL, ?, ?)", self._key, self._name)
        return bool(self.number)

    def rename(self, name: str) -> None:
        self._name = name
        self.ask("UPDATE members SET name = ?1 WHERE key = ?2 AND name != ?1", name, self._key)

    def deal_daily(self, mode: str, day: date, is_late: bool) -> int:
        """The one way to a day's seed, and it counts each time. Raises DatabaseError."""
        if not self.enrol():
            raise DatabaseError(self._fault or "A guest is not dealt the server's cards")
        self._database.run(
            "INSERT INTO tries VALUES (?, ?, ?, ?, NULL)"
            " ON CONFLICT (mode, day, member) DO UPDATE SET dealt = dealt + 1",
            *(mode, str(day), self.number, 1 + is_late),
        )
        return self._seed(mode, day)

    def is_only_try(self, mode: str, day: date, seed: int) -> bool:
        """Whether these are the server's cards, dealt to this key once, and on their day."""
        dealt = "SELECT dealt FROM tries WHERE mode = ? AND day = ? AND member = ?"
        once = self.ask(dealt, mode, str(day), self.number) == [(1,)]
        return once and seed == self._seed(mode, day)

    def finish_daily(self, mode: str, day: date, score: int) -> None:
        self.ask(
            "UPDATE tries SET score = ?"
            " WHERE mode = ? AND day = ? AND member = ? AND dealt = 1 AND score IS NULL",
            *(score, mode, str(day), self.number),
        )

    def board(self, mode: str, day: date) -> DailyBoard:
        rows = self.ask(
            """SELECT place, name, member, score, entrants FROM (
                SELECT member, score, rank() OVER (ORDER BY score DESC) AS place,
                    row_number() OVER (ORDER BY score DESC, rowid) AS line,
                    count(*) OVER () AS entrants
                FROM tries WHERE mode = ? AND day = ? AND typeof(score) = 'integer'
            ) JOIN members ON number = member WHERE line <= ? OR member = ? ORDER BY line""",
            *(mode, str(day), BOARD_ROWS, self.number),
        )
        placings = (
            Placing(place, shown_name(name), member, score, member == self.number)
            for place, name, member, score, _ in rows
        )
        return DailyBoard((*placings,), rows[0][-1] if rows else 0)

    def _seed(self, mode: str, day: date) -> int:
        """Twice as long as the longest that a challenge code can carry."""
        return int.from_bytes(
            hmac.digest(self._database.secret, f"{mode}/{day}".encode(), "sha512")
        )

    def _report(self, error: DatabaseError) -> None:
        if str(error) != self._fault:
            self._fault = str(error)
            self._warn(f"{error}, so the shared scores may lack yours.")


def shown_name(name: object) -> str:
    """Only the number beside a name may begin with #."""
    return clean_name(str(name).replace("#", "")) or NAMELESS
