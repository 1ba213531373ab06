"""Going to a friend's room, sitting at its table, and coming back to it."""

from collections.abc import Callable
from functools import partial
from zlib import crc32

from msgspec import to_builtins
from msgspec.structs import replace

from oneonta_tui.cards.game import View
from oneonta_tui.coach.review import Review
from oneonta_tui.net.guest import Guest
from oneonta_tui.net.guest_seat import GuestSeat
from oneonta_tui.net.links.addresses import route_in
from oneonta_tui.net.links.link import LinkError, Route, Source, Wait
from oneonta_tui.net.links.routes import open_call
from oneonta_tui.net.links.trust import Trust
from oneonta_tui.net.messages import VERSION, Hello
from oneonta_tui.net.seat_codes import as_seat_code, lasting_part
from oneonta_tui.play.seat import Update
from oneonta_tui.play.tasks import Tasks
from oneonta_tui.storage.profile import Profile
from oneonta_tui.storage.rejoin_tokens import Ticket, Wallet
from oneonta_tui.table.duplicate.challenges import Sheet
from oneonta_tui.table.news import NextGameBegun, SentAway
from oneonta_tui.table.questions import Choice, Question
from oneonta_tui.table.refusals import RefusedError, Why
from oneonta_tui.table.table import Table
from oneonta_tui.text import clean_name

# A telephone must not ring again at once.
_REDIAL_SECONDS = 15.0
LONGEST_CODE = 20


class GuestTable(Table):
    no_help = Why.WITH_FRIENDS
    seat: GuestSeat

    def __init__(
        self, seat: GuestSeat, seat_code: str, token: str, profile: Profile, tasks: Tasks
    ) -> None:
        # Two guests may share a machine, and so a history.
        super().__init__(
            seat, profile, tasks, f"{seat.game_id}-{crc32(lasting_part(token).encode()):08x}"
        )
        self._seat_code = seat_code
        self.is_left_behind = False
        self._begin()

    @property
    def number(self) -> int | None:
        return self.seat.seed

    def leaving_question(self) -> Question | None:
        text = "Leave the table? Your seat waits for you to rejoin."
        if self._seat_code:
            text = f"Leave the table? Your seat waits. Its code is {self._seat_code}."
        choices = Choice("y", True), Choice("n", None)
        return None if self.view.winners else Question(text, choices, start=1, is_grave=True)

    def _finish(self) -> None:
        self._keep_results(self.seat.record())


class WatchTable(GuestTable):
    """Nothing is asked of a watcher, and nothing is kept."""

    closing_question = "Stay for the next?"

    def leaving_question(self) -> Question | None:
        return None

    def review(self, number: int) -> Review:
        raise RefusedError(Why.ONLY_WATCHING)

    def sheet(self, view: View) -> Sheet:
        raise RefusedError(Why.ONLY_WATCHING)

    def _take(self, update: Update) -> None:
        self.latest, self.is_answered = update, False


class Visit(Guest):
    """A guest by any way in. It sits down when a game begins, and stays until `stand_up`."""

    table: GuestTable | None
    route: Route | None = None  # None unless this program made the call.

    def __init__(
        self,
        profile: Profile,
        tasks: Tasks,
        call: Callable[[], Source],
        code: str = "",
        name: str = "",
        *,
        token: str = "",
        watch: bool = False,
        retry_seconds: float = 0.5,
    ) -> None:
        """`code` is the table's, or a seat's."""
        settings = profile.settings
        name = clean_name(name) or settings.name
        hello = Hello(VERSION, name or "Guest", settings.portrait, code, token, watch=watch)
        super().__init__(call, hello, retry_seconds)
        self.is_nameless = not (name or as_seat_code(code))
        self._is_waiting_for_name = False
        self._profile, self._tasks = profile, tasks
        self._sat_at: GuestSeat | None = None
        self._told_of: GuestSeat | None = None  # Where the room was, at the last news of it.

    def wait_for_name(self) -> None:
        """No call is made until `take_name`."""
        self._is_waiting_for_name = True

    def take_name(self, name: str) -> None:
        if name := clean_name(name):
            self._profile.change_settings(name=name)
            self.hello = replace(self.hello, name=name)
        self.is_nameless = self._is_waiting_for_name = False

    def close(self) -> None:
        super().close()
        self.stand_up()

    def _serve(self, now: float) -> Wait:
        if self._is_waiting_for_name:
            return Wait()
        wait = super()._serve(now)
        table, seat = self.table, self.seat
        if not table and seat and seat is not self._sat_at and seat.updates:
            self._sat_at, kind = seat, WatchTable if seat.is_watching else GuestTable
            self.table = kind(seat, self.seat_code, self.hello.token, self._profile, self._tasks)
            return Wait(until=now)
        if table and not (table.is_left_behind and seat is self._told_of):
            self._told_of = seat
            if seat is not table.seat:
                table.is_left_behind = True
                text = "The host has a new game" if seat else "The host is back in the lobby"
                is_seated = seat and seat.game_id == table.seat.game_id
                table.news.append(NextGameBegun("You have a seat" if is_seated else text))
            elif self.ending and not table.view.winners:
                table.is_left_behind = True
                table.news.append(SentAway(self.ending))
        return wait


class TicketedVisit(Visit):
    """Its ticket is kept on disk, for as long as there is a game to come back to."""

    route: Route

    def __init__(
        self, profile: Profile, tasks: Tasks, wallet: Wallet, route: Route, code: str, name: str
    ) -> None:
        ticket = wallet.ticket or Ticket(1, {}, "", "", "")
        if profile.settings.encrypted_only:
            route = replace(route, encrypted_only=True)
        super().__init__(
            profile,
            tasks,
            partial(open_call, route, Trust(profile.known_hosts, route)),
            code or ticket.code,
            name or ticket.name,
            token=ticket.token,
            retry_seconds=_REDIAL_SECONDS if route.dial else 0.5,
        )
        self.route, self._wallet = route, wallet
        self._has_game = wallet.ticket is not None  # Whether the ticket is worth keeping.

    def close(self) -> None:
        super().close()
        self._wallet.close(keep=self._has_game and self.refusal not in ("replaced", "removed"))

    def _serve(self, now: float) -> Wait:
        wait = super()._serve(now)
        if self.rules:
            self._keep_ticket()
        return wait

    def _keep_ticket(self) -> None:
        hello, wallet = self.hello, self._wallet
        if wallet.ticket and wallet.ticket.token != hello.token:
            # Another table has opened at the same address. The first may still be continued.
            wallet.close(keep=self._has_game)
        wallet.keep(Ticket(1, to_builtins(self.route), hello.code, hello.name, hello.token))
        self._has_game = bool(self.seat and not self.seat.is_over) and self.refusal != "closed"


def visit(profile: Profile, tasks: Tasks, route: Route, code: str, name: str) -> Visit | None:
    """None if the code must be asked for first."""
    name, code = clean_name(name), "".join(code.upper().split())

    def is_wanted(ticket: Ticket) -> bool:
        is_mine = name in ("", ticket.name) and code in ("", ticket.code)
        old = route_in(ticket.route)
        return is_mine and bool(old and replace(old, encrypted_only=route.encrypted_only) == route)

    wallet = Wallet(profile.games)
    if not (wallet.take_out(is_wanted) or code) and route.is_tcp:
        return None
    return TicketedVisit(profile, tasks, wallet, route, code, name)


def revisit(profile: Profile, tasks: Tasks) -> Visit:
    """Go back to the last seat. Raises LinkError."""
    wallet = Wallet(profile.games)
    ticket = wallet.take_out(lambda ticket: bool(route_in(ticket.route)))
    if ticket and (route := route_in(ticket.route)):
        return TicketedVisit(profile, tasks, wallet, route, "", "")
    raise LinkError(
        "There is no seat to go back to. Another window has it, "
        "or its ticket is damaged or from a newer Oneonta."
    )
