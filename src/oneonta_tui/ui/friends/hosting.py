"""Opening a table, starting its game, and keeping it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from msgspec import Struct, to_builtins

from oneonta_tui.cards.game import Rules
from oneonta_tui.cards.mode import Mode
from oneonta_tui.net.admission import new_code
from oneonta_tui.net.host import Place, own_name
from oneonta_tui.net.hosted_session import HostedSession
from oneonta_tui.net.links.link import LinkError, Route
from oneonta_tui.net.member import Member
from oneonta_tui.net.open_table import OpenTable
from oneonta_tui.play.players import Player
from oneonta_tui.play.records import Record
from oneonta_tui.registry import mode_of
from oneonta_tui.storage.game_store import Folder
from oneonta_tui.storage.rejoin_tokens import (
    Guestbook,
    guestbook_of,
    keep_guestbook,
)
from oneonta_tui.text import clean_name
from oneonta_tui.ui.friends.company import Company
from oneonta_tui.ui.friends.joining import route_in
from oneonta_tui.ui.screen import Tip
from oneonta_tui.ui.screens.dialogs import MenuDialog
from oneonta_tui.ui.table_screen.keeping import Keeping
from oneonta_tui.ui.table_screen.screen import TableScreen
from oneonta_tui.ui.widgets.menu import Entry

if TYPE_CHECKING:
    from oneonta_tui.storage.journal import Journal
    from oneonta_tui.ui.app import App


class Hosting(Struct, frozen=True, kw_only=True):
    mode: Mode
    rules: Rules
    route: Route
    code: str = ""
    name: str = ""
    start_at: int = 0  # Start as soon as this many people are seated; 0 waits for Enter.
    characters: Sequence[str] = ()


def host_table(app: "App", wanted: Hosting) -> None:
    """Open the listener and show the lobby. Raises LinkError."""
    from oneonta_tui.ui.friends.lobby import HostLobby

    name = own_name(clean_name(wanted.name) or app.settings.name or "Host")
    me = Member(Player(name, None, app.settings.portrait), is_host=True)
    code = (wanted.code or new_code()) if wanted.route.is_tcp else ""
    places: list[Place] = [me, *dict.fromkeys(wanted.characters)]
    host = OpenTable(wanted.mode.game, wanted.rules, places, wanted.route, code, app.tasks.start)
    app.show_only(HostLobby(app, host, wanted.mode, wanted.start_at), host)


def start_game(app: "App", host: OpenTable) -> None:
    _sit(app, host, host.start())


def play_again(app: "App", host: OpenTable) -> None:
    """Straight away, unless someone has gone: their seat is then offered again in the lobby."""
    from oneonta_tui.ui.friends.lobby import HostLobby

    if any(member.is_away for member in host.members):
        host.return_to_lobby()
        app.show_only(HostLobby(app, host, mode_of(host.game, host.rules), 0), host)
    else:
        start_game(app, host)


def reopen_table(app: "App", record: Record, journal: "Journal") -> None:
    """Continue a hosted game, at its old address. Raises LinkError."""
    game_id = journal.path.stem
    book = guestbook_of(app.profile.games, game_id)
    route = route_in(book.route) if book else None
    if not (book and route and record.players):
        raise LinkError(
            "This table cannot be reopened: the list of its guests is missing, damaged "
            "or from a newer Oneonta. Its files are left as they are."
        )
    places: list[Place] = []
    for seat, player in enumerate(record.players):
        member = Member(player, book.tokens.get(player.name, ""), is_host=seat == record.seat)
        member.was_helped = player.name in book.helped
        places.append(member if member.is_host else player.character or member)
    log = record.log
    host = OpenTable(log.game, log.rules, places, route, book.code, app.tasks.start)
    session = host.start(log, record.seed, game_id)
    session.unranked += record.unranked
    _sit(app, host, session, journal)


def _sit(
    app: "App", host: OpenTable, session: HostedSession, journal: "Journal | None" = None
) -> None:
    custody = HostCustody(app, host, session, journal)
    app.show_only(TableScreen(app, session.sit(session.seat), custody), host)
    session.go_on()


class HostCustody(Company, Keeping):
    def __init__(
        self, app: "App", host: OpenTable, session: HostedSession, journal: "Journal | None"
    ) -> None:
        super().__init__(app, session, partial(play_again, app, host), journal)
        self._host = host
        self.sit_with(host)
        host.changed = self._keep_guestbook
        self._keep_guestbook()

    def tips(self, table: TableScreen) -> Sequence[Tip]:
        stand_in = [Tip("p", "P", "Let the computer play")] if self.absent else []
        return (*stand_in, *super().tips(table))

    def entries(self, table: TableScreen) -> Sequence[Entry]:
        return (*super().entries(table), Entry("Change seats", self._ask_for_seats))

    def status(self, table: TableScreen) -> str:
        text = super().status(table)
        return (
            f"{text} P lets the computer play meanwhile."
            if self.absent and len(text) < 40
            else text
        )

    def press(self, table: TableScreen, key: str) -> bool:
        if key == "p" and self.absent and not self.takes_text:
            self._host.stand_in_for_absent()
            return True
        return super().press(table, key)

    def discarded(self) -> None:
        self.app.profile.games.drop(Folder.HOSTED, self.game_id)

    def leave(self, table: TableScreen, then: Callable[[], None]) -> None:
        def go() -> None:
            # A new game keeps its guests; a kept one has them wait for Continue.
            if self.is_discarded and then is not self.play_again:
                self._host.dismiss_guests()
            then()

        super().leave(table, go)

    def _keep_guestbook(self) -> None:
        if self.is_discarded:
            return
        guests = [member for member in self._host.members if not member.is_host]
        tokens = {guest.player.name: guest.token for guest in guests}
        helped = tuple(guest.player.name for guest in guests if guest.was_helped)
        book = Guestbook(
            1, to_builtins(self._host.route), self._host.admission.code, tokens, helped
        )
        keep_guestbook(self.app.profile.games, self.game_id, book)

    def _ask_for_seats(self, first: int | None = None) -> None:
        if not self.session.is_between_deals:
            self.app.announce(f"Seats can change between {self._host.game.deal_word}s")
            return
        act = self._ask_for_seats if first is None else partial(self._swap, first)
        entries = [
            Entry(each.name, partial(act, seat))
            for seat, each in enumerate(self._host.sitters)
            if seat != first
        ]
        self.app.announce("Each score stays with its seat", 6)
        self.app.push(
            MenuDialog(self.app, "Who moves?" if first is None else "To whose seat?", entries)
        )

    def _swap(self, one: int, other: int) -> None:
        if not self._host.swap_seats(one, other):
            self.app.announce("Too late: the cards are out")
