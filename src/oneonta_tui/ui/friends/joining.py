"""Going to a friend's table, and sitting at it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any
from zlib import crc32

from msgspec import ValidationError, convert, to_builtins

from oneonta_tui.net.guest import Guest
from oneonta_tui.net.guest_seat import GuestSeat
from oneonta_tui.net.links.addresses import HIGHEST_PORT
from oneonta_tui.net.links.link import Route, Wait
from oneonta_tui.net.links.routes import open_call
from oneonta_tui.net.messages import VERSION, Hello
from oneonta_tui.storage.rejoin_tokens import Ticket, Wallet
from oneonta_tui.text import clean_name
from oneonta_tui.ui.friends.company import Company
from oneonta_tui.ui.screens.dialogs import Confirm, TextDialog
from oneonta_tui.ui.table_screen.filing import Filing
from oneonta_tui.ui.table_screen.menu import show_title
from oneonta_tui.ui.table_screen.screen import TableScreen
from oneonta_tui.ui.widgets.field import TextField

if TYPE_CHECKING:
    from oneonta_tui.ui.app import App

# A telephone must not ring again at once.
_REDIAL_SECONDS = 15.0
LONGEST_CODE = 20


class Visit(Guest):
    """A guest whose ticket is kept on disk, for as long as there is a game to come back to."""

    def __init__(self, route: Route, hello: Hello, wallet: Wallet) -> None:
        super().__init__(partial(open_call, route), hello, _REDIAL_SECONDS if route.dial else 0.5)
        self.route = route
        self._wallet = wallet
        self._has_game = wallet.ticket is not None  # Whether the ticket is worth keeping.

    def close(self) -> None:
        super().close()
        self._wallet.close(keep=self._has_game)

    def _serve(self, now: float) -> Wait:
        wait = super()._serve(now)
        hello, wallet = self.hello, self._wallet
        if self.rules is None:
            return wait
        if wallet.ticket and wallet.ticket.token != hello.token:
            # Another table has opened at the same address. The first may still be continued.
            wallet.close(keep=self._has_game)
        wallet.keep(Ticket(1, to_builtins(self.route), hello.code, hello.name, hello.token))
        self._has_game = bool(self.seat and not self.seat.is_over) and self.refusal != "closed"
        return wait


def route_in(fields: dict[str, Any]) -> Route | None:
    """From a ticket or a guestbook."""
    try:
        route = convert(fields, Route)
    except ValidationError:
        return None
    words = f"{route.address}{route.serial}{route.modem}{route.dial}"
    return route if 0 < route.port <= HIGHEST_PORT and words.isprintable() else None


def join_table(app: "App", route: Route, code: str = "", name: str = "") -> None:
    name, code = clean_name(name), "".join(code.upper().split())

    def is_wanted(ticket: Ticket) -> bool:
        is_mine = name in ("", ticket.name) and code in ("", ticket.code)
        return is_mine and route_in(ticket.route) == route

    wallet = Wallet(app.profile.games)
    ticket = wallet.take_out(is_wanted)
    if route.is_tcp and not (code or ticket):
        ask_for_code(app, route, name)
    else:
        _knock(app, route, code, name, wallet)


def rejoin_table(app: "App") -> None:
    wallet = Wallet(app.profile.games)
    ticket = wallet.take_out(lambda ticket: bool(route_in(ticket.route)))
    if ticket and (route := route_in(ticket.route)):
        _knock(app, route, "", "", wallet)
    else:
        app.warn(
            "There is no seat to go back to. Another window has it, "
            "or its ticket is damaged or from a newer Oneonta."
        )


def ask_for_code(app: "App", route: Route, name: str, why: str = "") -> None:
    def answered(code: str) -> None:
        if code:
            join_table(app, route, code, name)

    question = f"{why}The table's code, from the host's screen?"
    app.push(TextDialog(app, question, TextField(LONGEST_CODE, ""), answered))


def _knock(app: "App", route: Route, code: str, name: str, wallet: Wallet) -> None:
    from oneonta_tui.ui.friends.lobby import GuestLobby

    ticket = wallet.ticket or Ticket(1, {}, "", app.settings.name or "Guest", "")
    hello = Hello(
        VERSION, name or ticket.name, app.settings.portrait, code or ticket.code, ticket.token
    )
    visit = Visit(route, hello, wallet)
    app.show_only(GuestLobby(app, visit), visit)


def sit_down(app: "App", visit: Visit) -> None:
    assert visit.seat
    app.show_only(TableScreen(app, visit.seat, GuestCustody(app, visit, visit.seat)), visit)


class GuestCustody(Company):
    starts_games = False

    def __init__(self, app: "App", visit: Visit, seat: GuestSeat) -> None:
        super().__init__(self._wait_for_another)
        self.app = app
        self._visit = visit
        self.sit_with(visit)
        self._seat = seat
        # Two guests may share a machine, and so a history.
        self.game_id = f"{seat.game_id}-{crc32(visit.hello.token.encode()):08x}"
        self._filing = Filing(app, self.game_id)
        self._has_seen_the_end = False

    @property
    def is_cut_off(self) -> bool:
        return bool(self._visit.trouble) and not self._seat.is_over

    def tend(self, table: TableScreen) -> float | None:
        visit = self._visit
        if table.playback.view.winners:
            self.number = self._seat.seed
            self._filing.file(self._seat.record())
            self._filing.chart(table.coaching)
        is_done = not self._seat.updates and (table.playback.caught_up or not self._seat.is_over)
        if is_done and visit.seat is not self._seat and not self._seat.is_over:
            self._wait_for_another()
        elif visit.ending and not self._seat.is_over:
            show_title(self.app)
            self.app.warn(visit.ending)
        elif is_done and visit.seat is not self._seat and not self._has_seen_the_end:
            self._has_seen_the_end = True
            self.app.announce("The host has a new game: Y joins it", 30)
        return super().tend(table)

    def heading(self) -> str:
        return "Table closed" if self._visit.ending else super().heading()

    def leave(self, table: TableScreen, then: Callable[[], None]) -> None:
        if self._seat.is_over:
            then()
        else:
            self.app.push(
                Confirm(self.app, "Leave the table? Your seat waits for you to rejoin.", then)
            )

    def close(self) -> None:
        # The game may have ended while its last cards were still being shown.
        if self._seat.is_over:
            self._filing.file(self._seat.record())

    def _wait_for_another(self) -> None:
        from oneonta_tui.ui.friends.lobby import GuestLobby

        self.app.announce("")
        self.app.show_only(GuestLobby(self.app, self._visit, self._seat), self._visit)
