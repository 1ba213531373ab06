"""All of a server's tables, behind its one door."""

import secrets
from collections.abc import Callable, Sequence
from pathlib import Path

from oneonta_tui.cards.game import Game, Rules
from oneonta_tui.cards.options import as_written
from oneonta_tui.net.admission import Admission, new_code, refuse, same_secret
from oneonta_tui.net.club.club_table import ClubTable
from oneonta_tui.net.club.table_file import TableFile, read_table_file
from oneonta_tui.net.connection import Connection
from oneonta_tui.net.links.addresses import household
from oneonta_tui.net.links.door import Door
from oneonta_tui.net.messages import Hello
from oneonta_tui.play.records import RecordError
from oneonta_tui.storage.game_store import Folder, GameStore
from oneonta_tui.storage.home import Home, Warn
from oneonta_tui.table.refusals import RefusedError, Why
from oneonta_tui.text import counted

CODE_LENGTH = 6  # One more than a host's, since a guess is tried against every table.


class Tables:
    """Its `admission` and each table are to be serviced, each when its own wait is over."""

    def __init__(self, folder: Path, door: Door, most: int, most_each: int, note: Warn) -> None:
        """`most_each` is for one address. `note` is never told a code or a card."""
        self.door = door
        # The door has no code of its own, but an empty one would let anybody in.
        self.admission = Admission(
            door, secrets.token_hex(), self._knows_token, self._admit, self._knows_code
        )
        self.when_opened: Callable[[ClubTable], object] = lambda table: None
        self.has_room_for: Callable[[str], bool] = lambda peer: True  # One more joiner.
        self._store = GameStore(Home(folder, note))
        self._most, self._most_each, self._note = most, most_each, note
        self._tables: list[ClubTable] = []

    @property
    def all(self) -> list[ClubTable]:
        """The oldest first."""
        self._tables = [table for table in self._tables if table.is_open]
        return [*self._tables]

    @property
    def joiners(self) -> list[str]:
        """The address of each person whose screen is not drawn here."""
        links = (remote.connection for table in self.all for remote in table.remotes.values())
        return [link.peer for link in links if not link.is_in_memory]

    def restore(self, now: float) -> None:
        """Those of the last run. One that cannot be read is left as it is."""
        is_whole = True
        for file in reversed(self._store.files(Folder.HOSTED)):
            try:
                self._add(ClubTable(self._store, file.name, read_table_file(file), now))
            except RecordError as error:
                is_whole = False
                self._note(f"the table in {file.path} is left as it is: {error}")
        in_play = {table.room.session.id for table in self._tables if table.room.session}
        for file in self._store.files(Folder.UNFINISHED):
            if is_whole and file.name not in in_play and not self._store.faults:
                self._store.drop(Folder.UNFINISHED, file.name)  # Killed between two games.

    def open(
        self,
        game: Game,
        rules: Rules,
        characters: Sequence[str],
        *,
        is_private: bool,
        peer: str,
        now: float,
    ) -> ClubTable:
        """Whoever comes first owns it. Raises RefusedError."""
        own = [table for table in self.all if table.household == household(peer)]
        self._make_room(own, self._most_each, Why.TOO_MANY_OWN_TABLES, now)
        self._make_room(self.all, self._most, Why.TOO_MANY_TABLES, now)
        while self.with_code(code := (new_code() + new_code())[:CODE_LENGTH]):
            pass
        stored = TableFile(
            code=code, is_private=is_private, game=game.name, rules=as_written(rules), places=()
        )
        table = ClubTable(self._store, secrets.token_hex(4), stored, now)
        for seat, character in enumerate(characters[: rules.players - 1], 1):
            table.room.place(seat, character)
        table.household = household(peer)
        self._note(f"table {table.room.name} is opened from {peer}")
        self._add(table)
        return table

    def with_code(self, typed: str) -> ClubTable | None:
        """A table's code or a seat's. What a stranger typed goes through `admission` first."""
        code = "".join(typed.upper().split())
        return next(
            (t for t in self.all if same_secret(code, t.room.code) or t.is_seat_code(code)), None
        )

    def close(self) -> None:
        """They come back at the next start."""
        for table in self.all:
            table.close(for_good=False)
        self.admission.close()

    def _add(self, table: ClubTable) -> None:
        self._tables.append(table)
        self.when_opened(table)

    def _make_room(self, tables: list[ClubTable], most: int, why: Why, now: float) -> None:
        if len(tables) < most:
            return
        spare = [table for table in tables if table.is_spare(now)]
        if not spare:
            self._note(f"a table is refused: {len(tables)} open, and the limit is {most}")
            raise RefusedError(why, detail=counted(most, "table"))
        min(spare, key=lambda t: (t.room.is_playing, -t.empty_for(now))).close(for_good=True)

    def _knows_code(self, typed: str) -> bool:
        return bool(self.with_code(typed))

    def _with_token(self, token: str) -> ClubTable | None:
        return next((table for table in self.all if table.knows_token(token)), None)

    def _knows_token(self, token: str) -> bool:
        return bool(token and self._with_token(token))

    def _admit(self, connection: Connection, hello: Hello) -> None:
        # A known token has skipped the wait for guessers, so the code beside it counts for nothing.
        table, peer = self._with_token(hello.token) or self.with_code(hello.code), connection.peer
        if not table:
            refuse(connection, "code")
        elif connection.is_in_memory or table.replaces_a_joiner(hello) or self.has_room_for(peer):
            table.admit(connection, hello)
        else:
            self._note(f"{peer} was turned away from table {table.room.name}: too many visitors")
            refuse(connection, "busy")
