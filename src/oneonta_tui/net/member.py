"""A person at a hosted table, and all that is sent to them."""

import secrets

from oneonta_tui.cards.game import View
from oneonta_tui.net import deals, views
from oneonta_tui.net.connection import Allowance, Connection
from oneonta_tui.net.messages import Message, Readied, Sitter, Table
from oneonta_tui.play.local_seat import LocalSeat
from oneonta_tui.play.players import Player
from oneonta_tui.play.seat import Joined
from oneonta_tui.play.session import Session


class Member:
    def __init__(self, player: Player, token: str = "", is_host: bool = False) -> None:
        self.player = player
        self.token = token or secrets.token_hex(16)
        self.is_host = is_host
        self.connection: Connection | None = None
        self.seat: LocalSeat | None = None
        self.in_demo = False
        self.has_stand_in = False
        self.was_helped = False  # Whether the computer has played for them in this game.
        self.is_ready = False
        self.chat_allowance = Allowance(5, 1)
        self.idle_allowance = Allowance(20, 2)  # For messages that are no part of the game.
        self.deals_sent = 0
        self._table_sent: Table | None = None
        self._ready_sent: tuple[int, ...] = ()
        self._view_sent: View | None = None

    @property
    def is_away(self) -> bool:
        return not (self.is_host or self.connection)

    @property
    def sitter(self) -> Sitter:
        by_computer = self.in_demo or self.has_stand_in
        return Sitter(self.player.name, None, self.player.face, self.is_away, by_computer)

    def attach(self, connection: Connection, deals_known: int) -> None:
        self.connection, self.deals_sent = connection, deals_known
        self._table_sent = self._view_sent = None
        self.in_demo = self.has_stand_in = self.is_ready = False
        if self.seat:
            self.seat.tell_afresh()

    def take_seat(self, seat: LocalSeat) -> None:
        self.seat, self._view_sent, self.deals_sent = seat, None, 0
        self.is_ready = False

    def send(self, message: Message) -> None:
        if self.connection:
            self.connection.send(message)

    def send_table(self, table: Table) -> None:
        if table != self._table_sent:
            self._table_sent = table
            self.send(table)

    def send_ready_seats(self, seats: tuple[int, ...]) -> None:
        """Each new view empties the list, so that costs no message."""
        if seats != self._ready_sent:
            self._ready_sent = seats
            self.send(Readied(seats))

    def send_updates(self, session: Session) -> None:
        """Only this seat's own updates, and a deal's cards only once it is over."""
        assert self.seat
        while self.seat.updates:
            update = self.seat.updates.popleft()
            if not self.connection:
                continue
            view = update.view
            self._send_deals(session, view.number - 1)
            if self._view_sent and not isinstance(update.event, Joined):
                self.send(views.step(self._view_sent, update))
            else:
                self.send(views.show(update))
            self._view_sent, self._ready_sent = view, ()
            if view.scored is not None:
                self._send_deals(session, view.number)

    def _send_deals(self, session: Session, count: int) -> None:
        for logged in session.log.deals[self.deals_sent : count]:
            self.send(deals.finished(logged, session.seed))
            self.deals_sent += 1
