"""Going to a friend's room, sitting at its table, and coming back to it."""

from collections.abc import Callable
from functools import partial
from zlib import crc32

from msgspec import to_builtins

from oneonta_tui.net.guest import Guest
from oneonta_tui.net.guest_seat import GuestSeat
from oneonta_tui.net.links.addresses import route_in
from oneonta_tui.net.links.link import LinkError, Route, Source, Wait
from oneonta_tui.net.links.routes import open_call
from oneonta_tui.net.messages import VERSION, Hello
from oneonta_tui.play.tasks import Tasks
from oneonta_tui.storage.profile import Profile
from oneonta_tui.storage.rejoin_tokens import Ticket, Wallet
from oneonta_tui.table.news import NextGameBegun, SentAway
from oneonta_tui.table.questions import Choice, Question
from oneonta_tui.table.refusals import Why
from oneonta_tui.table.table import Table
from oneonta_tui.text import clean_name

# A telephone must not ring again at once.
_REDIAL_SECONDS = 15.0
LONGEST_CODE = 20


class GuestTable(Table):
    no_help = Why.WITH_FRIENDS
    seat: GuestSeat

    def __init__(self, seat: GuestSeat, token: str, profile: Profile, tasks: Tasks) -> None:
        # Two guests may share a machine, and so a history.
        super().__init__(seat, profile, tasks, f"{seat.game_id}-{crc32(token.encode()):08x}")
        self.is_left_behind = False
        self._begin()

    @property
    def number(self) -> int | None:
        return self.seat.seed

    def leaving_question(self) -> Question | None:
        text = "Leave the table? Your seat waits for you to rejoin."
        choices = Choice("y", True), Choice("n", None)
        return None if self.view.winners else Question(text, choices, start=1, is_grave=True)

    def _finish(self) -> None:
        self._keep_results(self.seat.record())


class Visit(Guest):
    """A guest whose ticket is kept on disk, for as long as there is a game to come back to.

    It sits down when a game begins, and stays at that table until `stand_up`.
    """

    table: GuestTable | None

    def __init__(
        self,
        profile: Profile,
        tasks: Tasks,
        wallet: Wallet,
        route: Route,
        code: str,
        name: str,
        call: Callable[[], Source] | None = None,
    ) -> None:
        settings = profile.settings
        ticket = wallet.ticket or Ticket(1, {}, "", settings.name or "Guest", "")
        name, code = name or ticket.name, code or ticket.code
        hello = Hello(VERSION, name, settings.portrait, code, ticket.token)
        super().__init__(
            call or partial(open_call, route), hello, _REDIAL_SECONDS if route.dial else 0.5
        )
        self.route = route
        self._profile, self._tasks, self._wallet = profile, tasks, wallet
        self._has_game = wallet.ticket is not None  # Whether the ticket is worth keeping.
        self._sat_at: GuestSeat | None = None

    def close(self) -> None:
        super().close()
        self.stand_up()
        self._wallet.close(keep=self._has_game)

    def _serve(self, now: float) -> Wait:
        wait = super()._serve(now)
        if self.rules:
            self._keep_ticket()
        table, seat = self.table, self.seat
        if not table and seat and seat is not self._sat_at and seat.updates:
            self._sat_at = seat
            self.table = GuestTable(seat, self.hello.token, self._profile, self._tasks)
            return Wait(until=now)
        if table and not table.is_left_behind:
            if seat is not table.seat:
                table.is_left_behind = True
                table.news.append(NextGameBegun("The host has a new game"))
            elif self.ending and not table.view.winners:
                table.is_left_behind = True
                table.news.append(SentAway(self.ending))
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
        return is_mine and route_in(ticket.route) == route

    wallet = Wallet(profile.games)
    if not (wallet.take_out(is_wanted) or code) and route.is_tcp:
        return None
    return Visit(profile, tasks, wallet, route, code, name)


def revisit(profile: Profile, tasks: Tasks) -> Visit:
    """Go back to the last seat. Raises LinkError."""
    wallet = Wallet(profile.games)
    ticket = wallet.take_out(lambda ticket: bool(route_in(ticket.route)))
    if ticket and (route := route_in(ticket.route)):
        return Visit(profile, tasks, wallet, route, "", "")
    raise LinkError(
        "There is no seat to go back to. Another window has it, "
        "or its ticket is damaged or from a newer Oneonta."
    )
