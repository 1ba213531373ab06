"""One of a server's tables, and the links of those who are at it."""

from math import inf
from time import time

from oneonta_tui.net.club.kept_room import KeptRoom
from oneonta_tui.net.club.table_file import TableFile
from oneonta_tui.net.connection import Connection
from oneonta_tui.net.links.link import Bell, Wait, soonest
from oneonta_tui.net.member import Member
from oneonta_tui.net.messages import Hello
from oneonta_tui.net.room_server import RoomServer
from oneonta_tui.net.seat_codes import as_seat_code, lasting_part
from oneonta_tui.play.players import Player
from oneonta_tui.play.tasks import Tasks
from oneonta_tui.storage.game_store import GameStore

EMPTY_LOBBY_SECONDS = 15 * 60
EMPTY_GAME_SECONDS = 48 * 3600
LOBBY_SEAT_SECONDS = 120  # How long a seat in a lobby waits for its person after a restart.


class NoCallers:
    """A `Source` for what listens nowhere itself."""

    status = ""

    def poll(self, now: float) -> None:
        return None

    def wait(self) -> Wait:
        return Wait()

    def close(self) -> None:
        pass


class ClubTable(RoomServer):
    room: KeptRoom

    def __init__(self, store: GameStore, name: str, stored: TableFile, now: float) -> None:
        """Raises RecordError."""
        self.tasks = Tasks()
        super().__init__(KeptRoom(store, name, stored, self.tasks.start), NoCallers(), stored.code)
        self.is_open = True
        self.household = ""  # Where it was opened from, if that was since the server started.
        self._bell = Bell()
        self._strangers: dict[str, Member] = {}  # By token, until their first hello.
        self._seats_held_until = now + LOBBY_SEAT_SECONDS
        # However long the server was down, its people get a while to come back.
        gone_for = time() - stored.emptied if stored.emptied else 0.0
        self._empty_since = now - min(max(gone_for, 0), self._patience - EMPTY_LOBBY_SECONDS)

    @property
    def _patience(self) -> float:
        return EMPTY_GAME_SECONDS if self.room.is_playing else EMPTY_LOBBY_SECONDS

    def empty_for(self, now: float) -> float:
        return 0.0 if self.remotes else now - self._empty_since

    def is_spare(self, now: float) -> bool:
        """Whether a new table may push it out."""
        grace = EMPTY_LOBBY_SECONDS if self.room.is_playing else LOBBY_SEAT_SECONDS
        return self.empty_for(now) >= grace

    def admit(self, connection: Connection, hello: Hello) -> None:
        """Someone whose code or token has been checked."""
        self._admit(connection, hello)
        if (refused := self._strangers.pop(hello.token, None)) and refused in self.room.gone:
            self.room.gone.remove(refused)  # Or the chat would be kept for them.
        self._bell.ring()

    def token_for(self, key: str, hello: Hello) -> str:
        """Ties a place to an ssh key, so that the key alone leads back to it."""
        room, seat_code = self.room, as_seat_code(hello.code)
        mover = next((each for each in room.known if each.seat_code == seat_code), None)
        member = mover or room.member_with(key)
        if not member:
            member = Member(Player(hello.name))
            room.gone.append(member)  # Known, and with no place yet.
            self._strangers[member.token] = member
        if member in room.gone and not mover:
            member.player, member.wants_seat = Player(hello.name, None, hello.face), not hello.watch
        room.keys[key] = lasting_part(member.token)
        return member.token

    def service(self, now: float) -> Wait:
        room, was_attended = self.room, bool(self.remotes)
        if now >= self._seats_held_until:
            self._seats_held_until = inf
            for member in [each for each in room.members if each.is_away and not room.session]:
                room.depart(member)
        if was_attended:
            room.emptied = None
        wait = super().service(now)
        if was_attended and not self.remotes:
            self._empty_since, room.emptied = now, time()
            room.keep()
        end = inf if self.remotes else self._empty_since + self._patience
        if now >= end:
            self.close(for_good=True)
        return soonest([wait, Wait(until=min(end, self._seats_held_until), bells=(self._bell,))])

    def close(self, for_good: bool) -> None:
        if self.is_open:
            self.is_open = False
            super().close(for_good)
            self.room.close(for_good)
            self._bell.ring()
