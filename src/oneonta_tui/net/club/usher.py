"""What one visitor can do about a server's tables. Every front end goes through it."""

from collections.abc import Callable
from functools import lru_cache
from time import monotonic

from msgspec import Struct
from msgspec.structs import replace

from oneonta_tui.cards.game import Game, Rules
from oneonta_tui.cards.mode import Mode
from oneonta_tui.net.club.club_table import ClubTable
from oneonta_tui.net.club.tables import Tables
from oneonta_tui.net.links.link import Source
from oneonta_tui.net.links.memory import MemoryCall
from oneonta_tui.net.visit import Visit
from oneonta_tui.play.tasks import Tasks
from oneonta_tui.registry import mode_of
from oneonta_tui.storage.profile import Profile
from oneonta_tui.table.houses import UNNAMED
from oneonta_tui.table.refusals import RefusedError, Why
from oneonta_tui.table.seating import Seating
from oneonta_tui.text import counted


class ListedTable(Struct, frozen=True):
    """A line of the list. It holds no code."""

    name: str
    game: str
    rules: str
    people: tuple[str, ...]
    stage: str
    is_own: bool  # The visitor has a seat there.


@lru_cache(256)
def _name_of(game: Game, rules: Rules) -> str:
    """Never the name that a visitor has given their own rules."""
    mode = mode_of(game, rules).shared
    if preset := next((each for each in mode.presets if mode.plays_as(each, rules)), None):
        return preset.name
    return UNNAMED if mode.presets else counted(rules.players, "player")


class ClubVisit(Visit):
    def __init__(self, usher: "Usher", table: ClubTable, code: str, watch: bool) -> None:
        super().__init__(usher.profile, usher.tasks, self._call_table, code, watch=watch)
        self._usher, self._club_table = usher, table
        self.table_name, self.table_code = table.room.name, table.room.code

    @property
    def invitation(self) -> str:
        return self._usher.invite(self._club_table.room.code)

    @property
    def page_link(self) -> str:
        return self._usher.link_to(self._club_table.room.code)

    def close(self) -> None:
        usher = self._usher
        usher.games_left.pop(self.table_name, None)
        if self.seat_code:
            usher.seat_codes[self.table_name] = self.seat_code
            if self.own_seat is not None and self.seat and not (self.seat.is_over or self.ending):
                usher.games_left[self.table_name] = self.seat_code
        super().close()

    def _call_table(self) -> Source:
        usher = self._usher
        if usher.key and not self.hello.token:
            self.hello = replace(
                self.hello, token=self._club_table.token_for(usher.key, self.hello)
            )
        return MemoryCall(usher.tables.door.let_in, usher.peer, is_encrypted=usher.is_encrypted)


class Usher:
    def __init__(
        self,
        tables: Tables,
        profile: Profile,
        tasks: Tasks,
        *,
        key: str,
        peer: str,
        invite: Callable[[str], str],
        link_to: Callable[[str], str] = lambda _: "",
        clock: Callable[[], float] = monotonic,
    ) -> None:
        """`key` is empty for a guest who will not be known again. `invite` turns a code into
        what a friend types, and `link_to` into what they open in a browser."""
        self.tables, self.profile, self.tasks = tables, profile, tasks
        self.key, self.peer, self.invite, self.link_to = key, peer, invite, link_to
        self.seat_codes: dict[str, str] = {}  # By table. They serve a guest in place of a key.
        self.games_left: dict[str, str] = {}  # Those of them that are for a game in play.
        self.is_encrypted = True  # Whether the way to the visitor's screen is.
        self._clock = clock

    def listings(self) -> list[ListedTable]:
        """The visitor's own seats, then the public tables that someone is at."""
        found = [self._listing(table) for table in self.tables.all if self._is_listed(table)]
        return sorted(found, key=lambda each: not each.is_own)

    def open(self, mode: Mode, is_private: bool) -> Visit:
        """With the rules that the visitor last chose. The lobby can change them."""
        seating = Seating.last_chosen(self.profile, mode.shared)
        table = self.tables.open(
            mode.game,
            seating.rules,
            seating.characters,
            is_private=is_private,
            peer=self.peer,
            now=self._clock(),
        )
        return self._visit(table)

    def join(self, name: str, watch: bool = False) -> Visit:
        """One that is listed."""
        for table in self.tables.all:
            if table.room.name == name and self._is_listed(table):
                return self._visit(table, watch=watch)
        raise RefusedError(Why.TABLE_IS_GONE)

    def join_by_code(self, typed: str) -> Visit:
        """A table's or a seat's."""
        admission, now = self.tables.admission, self._clock()
        if now < admission.guesses.next_turn(self.peer):
            raise RefusedError(Why.TOO_SOON)
        visit = self.way_to(typed)
        if not visit:
            admission.guesses.note_wrong(self.peer, now)
            raise RefusedError(Why.NO_SUCH_CODE)
        return visit

    def way_to(self, code: str, watch: bool = False) -> Visit | None:
        """By a code that has already waited its turn."""
        table = self.tables.with_code(code)
        if not table:
            return None
        return self._visit(table, code if table.is_seat_code(code) else "", watch)

    def way_back(self, name: str) -> Visit | None:
        """To the table at which this key's last visit broke off, if it is still there."""
        for table in self.tables.all:
            if table.room.name == name and (member := table.room.member_with(self.key)):
                return self._visit(table, watch=not member.wants_seat)
        return None

    def parting_words(self) -> str:
        """With no key, a seat code is all that they have."""
        lines = map(self.invite, () if self.key else self.games_left.values())
        return "\n".join(f"To take your place again: {line}" for line in lines)

    def _visit(self, table: ClubTable, seat_code: str = "", watch: bool = False) -> Visit:
        earlier = self.seat_codes.get(table.room.name, "")
        # Whoever had no seat may choose afresh whether to watch, unless they were removed.
        is_bound = any(
            each.seat_code == earlier for each in (*table.room.members, *table.room.removed)
        )
        code = seat_code or (earlier if is_bound and not self.key else table.room.code)
        return ClubVisit(self, table, code, watch)

    def _has_seat(self, table: ClubTable) -> bool:
        room = table.room
        if self.key:
            return room.member_with(self.key) in room.members
        return any(each.seat_code == self.seat_codes.get(room.name) for each in room.members)

    def _is_listed(self, table: ClubTable) -> bool:
        return bool(table.remotes and not table.room.is_private) or self._has_seat(table)

    def _listing(self, table: ClubTable) -> ListedTable:
        room = table.room
        free = len(room.places) - len(room.members)
        if room.session and room.is_playing:
            view = room.session.log.state.view(0)
            stage = f"{room.game.deal_word} {view.shown_number}"
        else:
            stage = "game over" if room.session else "lobby"
        seats = "your seat" if self._has_seat(table) else f"{counted(free, 'seat')} free"
        return ListedTable(
            room.name,
            room.game.title,
            _name_of(room.game, room.rules),
            tuple(each.player.name for each in room.members),
            f"{stage}, {seats if free or self._has_seat(table) else 'full'}",
            self._has_seat(table),
        )
