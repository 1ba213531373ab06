"""A room that is on the disk before anyone is shown it."""

from collections.abc import Callable

from msgspec import json
from msgspec.structs import replace

from oneonta_tui.bots.characters import CHARACTERS
from oneonta_tui.cards.errors import RuleError
from oneonta_tui.cards.options import as_written
from oneonta_tui.net.club.table_file import Attendee, TableFile
from oneonta_tui.net.gathering import Occupant
from oneonta_tui.net.hosted_session import HostedSession
from oneonta_tui.net.member import Member
from oneonta_tui.net.multiplayer import Remark
from oneonta_tui.net.room import Room
from oneonta_tui.net.seat_codes import lasting_part
from oneonta_tui.play.records import RecordError
from oneonta_tui.play.session import Runner
from oneonta_tui.registry import GAMES
from oneonta_tui.storage.disk import cause_of
from oneonta_tui.storage.game_store import Folder, GameStore
from oneonta_tui.storage.journal import InUseError, Journal


class KeptRoom(Room):
    def __init__(self, store: GameStore, name: str, stored: TableFile, run: Runner) -> None:
        """As it was stored, with everyone away. Raises RecordError."""
        self.name, self.code, self.is_private = name, stored.code, stored.is_private
        self.opener, self.keys, self.emptied = stored.opener, {**stored.keys}, stored.emptied
        self._store, self._stored = store, stored
        self._journal: Journal | None = None
        self._followed: HostedSession | None = None
        self._is_behind = False
        try:
            game = GAMES[stored.game]
            rules = game.make_rules(stored.rules)
        except (KeyError, RuleError):
            raise RecordError("this Oneonta does not know its rules") from None
        super().__init__(game, rules, [], run)
        self.tally = stored.tally
        try:
            self._restore(stored)
        except RecordError:
            self.close()
            raise

    @property
    def known(self) -> list[Member]:
        return [*self.people, *self.gone, *self.removed]

    def member_with(self, key: str) -> Member | None:
        wanted = self.keys.get(key)
        return next((each for each in self.known if lasting_part(each.token) == wanted), None)

    def arrive(self, member: Member, hear: Callable[[Remark], None], is_back: bool) -> None:
        """Whoever opened the table owns it again on coming back to a seat."""
        self.opener = self.opener or lasting_part(member.token)
        deputy = self.owner
        if self.opener == lasting_part(member.token) and member.can_own and member in self.places:
            self.owner = member
        super().arrive(member, hear, is_back)
        if deputy and deputy is not member and self.owner is member:
            self.announce(f"{member.player.name} is the host again.")

    def keep_time(self, now: float) -> float:
        """The last thing that a `RoomServer` does before it tells anyone anything."""
        deadline = super().keep_time(now)
        self.keep()
        return deadline

    def keep(self) -> None:
        """A new journal is whole before the file names it, and the old one goes last."""
        old = None
        if self.session is not self._followed:
            old, self._journal, self._followed = self._journal, None, self.session
            if self.session:
                self._journal = self._journal_of(self.session.id)
                self._journal.follow(self.session)
                self._journal.flush()
        if (stored := self._as_stored()) != self._stored or self._is_behind:
            self._write(stored)
        if old:
            old.close(keep=False)

    def close(self, for_good: bool = False) -> None:
        if self.session:
            self.session.stop()
        if for_good:
            self._store.drop(Folder.HOSTED, self.name)
        if self._journal:
            self._journal.close(keep=not for_good)
            self._journal = None

    def _write(self, stored: TableFile) -> None:
        was_behind, self._is_behind, self._stored = self._is_behind, False, stored
        try:
            self._store.put(Folder.HOSTED, self.name, json.encode(stored).decode())
        except OSError as error:
            self._is_behind = True
            if not was_behind:
                self._store.warn(f"{cause_of(error)}, so table {self.name} cannot be kept")
                self.announce("The server's disk refuses, so a restart would lose this table.")

    def _journal_of(self, game_id: str) -> Journal:
        return Journal(self._store.path(Folder.UNFINISHED, game_id), self._store.warn)

    def _as_stored(self) -> TableFile:
        tokens = {lasting_part(each.token) for each in self.known}
        self.keys = {key: token for key, token in self.keys.items() if token in tokens}
        return replace(
            self._stored,
            rules=as_written(self.rules),
            places=tuple(each.name for each in self.sitters),
            people=tuple(map(self._attendee, self.known)),
            opener=self.opener,
            keys={**self.keys},
            game_id=self.session.id if self.session else "",
            is_over=bool(self.session and self.session is self._tallied),
            tally=self.tally,
            emptied=self.emptied,
        )

    def _attendee(self, member: Member) -> Attendee:
        return Attendee(
            member.player.name,
            member.player.face or "",
            member.token,
            "removed" if member.is_removed else "seated" if member in self.places else "unseated",
            member.wants_seat,
            member.was_helped,
            member.has_stand_in,
        )

    def _restore(self, stored: TableFile) -> None:
        """The journal is never behind the file, so it says who sits where."""
        names, record = stored.places, None
        if stored.game_id:
            self._journal = self._journal_of(stored.game_id)
            try:
                self._journal.claim()
                record = self._journal.read()
            except (InUseError, RecordError):  # The cause may name a card.
                raise RecordError("its journal is missing, damaged, newer or in use") from None
            names = tuple(player.name for player in record.players[: self.rules.players])
        people = [each.as_member() for each in stored.people]
        # A name is its first bearer's: the seated come first, then those who watch.
        places: list[Occupant] = [
            next((each for each in people if each.player.name == name), name) for name in names
        ]
        is_known = all(isinstance(each, Member) or each in CHARACTERS for each in places)
        if record and (record.log.rules != self.rules or len(places) != self.rules.players):
            is_known = False
        if not is_known or len(places) > self.rules.players:
            raise RecordError("its seats do not fit its game")
        self.places = places
        self.set_rules(self.rules)
        self.removed += (each for each in people if each.is_removed)
        self.gone += (each for each in people if not (each.is_removed or each in places))
        if record and self._journal:
            session = self._followed = self.start(record.log, record.seed)
            session.id = stored.game_id
            self._tallied = session if stored.is_over else None
            self._journal.follow(session)
            session.go_on()
