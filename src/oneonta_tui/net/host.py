"""A room that this person has opened: they sit in it like anyone else, and keep its files."""

import shlex
from collections.abc import Callable, Sequence
from contextlib import suppress
from ipaddress import ip_address

from msgspec import ValidationError, convert, to_builtins
from msgspec.structs import replace

from oneonta_tui.cards.game import Game, Rules
from oneonta_tui.net.admission import door_for, new_code
from oneonta_tui.net.discovery import Advertisement
from oneonta_tui.net.gathering import Occupant, own_name
from oneonta_tui.net.hosted_session import HostedSession
from oneonta_tui.net.links.addresses import format_address, parse_address, route_in
from oneonta_tui.net.links.link import LinkError, ListenError, Route, Wait
from oneonta_tui.net.links.page_address import page_link
from oneonta_tui.net.links.routes import open_listener
from oneonta_tui.net.member import Member
from oneonta_tui.net.messages import Company, Request, Sitter, Start, Tally
from oneonta_tui.net.multiplayer import Party
from oneonta_tui.net.newer_rules import unknown_to
from oneonta_tui.net.owner import carry_out
from oneonta_tui.net.plans import Hosting
from oneonta_tui.net.room import Room
from oneonta_tui.net.room_server import RoomServer
from oneonta_tui.play.players import Player
from oneonta_tui.play.tasks import Tasks
from oneonta_tui.storage.game_store import Folder
from oneonta_tui.storage.journal import Journal
from oneonta_tui.storage.profile import Profile
from oneonta_tui.storage.rejoin_tokens import Guestbook, guestbook_of, keep_guestbook
from oneonta_tui.table.autosave import AutosavedTable, Unfinished
from oneonta_tui.table.refusals import Why
from oneonta_tui.text import clean_name


class HostTable(AutosavedTable):
    no_help = Why.WITH_FRIENDS

    def __init__(
        self,
        session: HostedSession,
        me: Member,
        profile: Profile,
        tasks: Tasks,
        journal: Journal | None,
    ) -> None:
        assert me.seat
        session.seat = me.seat.number
        super().__init__(session, me.seat, profile, tasks, journal)
        self.is_abandoned = False
        self._begin()

    def abandon(self) -> None:
        super().abandon()
        self.is_abandoned = True
        self.profile.games.drop(Folder.HOSTED, self.game_id)


class Host(Party):
    table: HostTable | None

    def __init__(
        self, profile: Profile, tasks: Tasks, room: Room, me: Member, route: Route, code: str
    ) -> None:
        """Raises LinkError if nothing can listen on the route."""
        super().__init__()
        if profile.settings.encrypted_only:
            route = replace(route, encrypted_only=True, ssh=True)
        listener = open_listener(route)
        self.room, self.me, me.hear = room, me, self.hear
        room.owner = me
        self.door = door_for(listener, route)
        self.fingerprint: Callable[[], str] | None = None  # Of its key, once it answers ssh.
        self.server = RoomServer(room, self.door, code)
        self.start_at = 0
        self._profile, self._tasks = profile, tasks
        self._guestbook: Guestbook | None = None
        self.route = replace(route, port=getattr(listener, "port", route.port))
        self._addresses: Sequence[str] = getattr(listener, "addresses", ())
        # A search listens on every interface, which a table kept to this machine must not.
        self._is_advertised = bool(self._addresses) and not (
            route.address and all(ip_address(each).is_loopback for each in self._addresses)
        )
        self._advertisement: Advertisement | None = None

    @property
    def invitation(self) -> str:
        """The command for a friend to type."""
        route = self.route
        baud = f" --baud {route.baud}" if route.baud else ""
        if route.serial:
            return f"oneonta join --serial DEVICE{baud}"
        if route.modem:
            return f"oneonta join --modem DEVICE{baud}" + ("" if route.dial else " --dial NUMBER")
        address = format_address(self._outside.address, self._outside.port)
        return shlex.join(["oneonta", "join", address, "--code", self.server.admission.code])

    @property
    def ssh_invitation(self) -> str:
        """The same for a friend who has no Oneonta. Empty if it does not answer ssh."""
        return self.ssh_line(self.server.admission.code)

    @property
    def page_link(self) -> str:
        return page_link(self.route, self._outside, self.server.admission.code)

    def ssh_line(self, code: str) -> str:
        place = f"{code}@{self._outside.address}"
        return shlex.join(["ssh", "-p", str(self._outside.port), place]) if self.fingerprint else ""

    @property
    def _outside(self) -> Route:
        """Where friends find it."""
        with suppress(LinkError):
            return parse_address(self.route.public, self.route.port)
        return Route(self._addresses[0] if self._addresses else "localhost", self.route.port)

    @property
    def game(self) -> Game:
        return self.room.game

    @property
    def rules(self) -> Rules:
        return self.room.rules

    @property
    def own_seat(self) -> int:
        return self.room.places.index(self.me)

    @property
    def company(self) -> Company:
        return self.room.company

    @property
    def tally(self) -> Tally:
        return self.room.tally

    @property
    def sitters(self) -> Sequence[Sitter]:
        return self.room.sitters

    @property
    def ready_seats(self) -> Sequence[int]:
        return self.room.ready_seats

    def start(self, left: Unfinished | None = None) -> HostTable:
        """Deal a new game, or go on with one."""
        self.stand_up()
        self.server.send_away_outdated()
        self.start_at, self._guestbook = 0, None
        if left:
            session, journal = self.room.start(left.record.log, left.record.seed), left.journal
            session.id = journal.path.stem
            session.unranked += left.record.unranked
        else:
            session, journal = self.room.start(), None
        self.table = HostTable(session, self.me, self._profile, self._tasks, journal)
        self._keep_guestbook()
        return self.table

    def outdated_by(self, rules: Rules) -> list[str]:
        return [each.player.name for each in self.room.people if unknown_to(each.knows, rules)]

    def say(self, text: str) -> None:
        self.room.chat(self.me, text)

    def set_demo(self, is_on: bool) -> None:
        self.me.in_demo = is_on

    def close(self) -> None:
        """The guests of a game that is kept wait for it to be continued."""
        table = self.table
        self._advertise(False)
        self.server.close(for_good=not table or table.is_abandoned or bool(table.view.winners))
        self.stand_up()
        if self.room.session:
            self.room.session.stop()

    def _request(self, request: Request) -> None:
        if not isinstance(request, Start):
            carry_out(self.room, request)
        elif not self.table:
            self.start()

    def _serve(self, now: float) -> Wait:
        self._advertise(self._is_advertised and not self.table)
        wait = self.server.service(now)
        self.trouble = self.server.admission.trouble
        if 0 < self.start_at <= len(self.room.members):
            self.start()
            return Wait(until=now)
        self._keep_guestbook()
        return wait

    def _advertise(self, is_wanted: bool) -> None:
        if is_wanted and not self._advertisement:
            name, game = self.me.player.name, self.room.game.name
            self._advertisement = Advertisement(name, game, self._addresses, self.route.port)
        elif self._advertisement and not is_wanted:
            self._advertisement.close()
            self._advertisement = None

    def _keep_guestbook(self) -> None:
        guests = [member for member in self.room.members if member is not self.me]
        tokens = {guest.player.name: guest.token for guest in guests}
        helped = tuple(guest.player.name for guest in guests if guest.was_helped)
        tally = to_builtins(self.tally) if self.tally.games else {}
        removed = {each.player.name: each.token for each in self.room.removed}
        route, code = to_builtins(self.route), self.server.admission.code
        book = Guestbook(1, route, code, tokens, helped, tally, removed)
        if self.table and not self.table.is_abandoned and book != self._guestbook:
            self._guestbook = book
            keep_guestbook(self._profile.games, self.table.game_id, book)


def open_room(profile: Profile, tasks: Tasks, wanted: Hosting) -> Host:
    """Raises LinkError."""
    name = own_name(clean_name(wanted.name) or profile.settings.name or "Host")
    me, route = Member(Player(name, None, profile.settings.portrait)), wanted.route
    code = (wanted.code or new_code()) if route.is_tcp else ""
    room = Room(
        wanted.mode.game, wanted.rules, [me, *dict.fromkeys(wanted.characters)], tasks.start
    )
    try:
        host = Host(profile, tasks, room, me, route, code)
    except LinkError:
        if not (wanted.any_port and route.is_tcp):
            raise
        host = Host(profile, tasks, room, me, replace(route, port=0), code)
    host.start_at = wanted.start_at
    return host


def reopen_room(profile: Profile, tasks: Tasks, left: Unfinished) -> Host:
    """Continue a hosted game, at its old address. Raises LinkError, and lets the journal go."""
    record, book = left.record, guestbook_of(profile.games, left.journal.path.stem)
    try:
        if not (book and (route := route_in(book.route)) and record.players):
            raise LinkError(
                "This table cannot be reopened: the list of its guests is missing, damaged "
                "or from a newer Oneonta. Its files are left as they are."
            )
        people = [Member(player, book.tokens.get(player.name, "")) for player in record.players]
        for member in people:
            member.was_helped = member.player.name in book.helped
        me = people[record.seat]
        places: list[Occupant] = [p if p is me else p.player.character or p for p in people]
        room = Room(record.log.game, record.log.rules, places, tasks.start)
        with suppress(ValidationError):  # The game matters more than its tally.
            room.tally = convert(book.tally, Tally)
        for name, token in book.removed.items():
            room.removed.append(Member(Player(name), token))
            room.removed[-1].is_removed = True
        host = Host(profile, tasks, room, me, route, book.code)
    except LinkError as error:
        left.journal.close()
        if isinstance(error, ListenError):
            advice = "The guests will look for this table there, so free it, and Continue again."
            raise ListenError(error.cause, advice) from None
        raise
    host.start(left)
    return host
