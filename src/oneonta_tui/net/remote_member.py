"""The link to a member on another machine: all that is sent over it, and all that it may ask."""

from msgspec.structs import replace

from oneonta_tui.cards.game import View
from oneonta_tui.cards.options import as_written
from oneonta_tui.net import deals, views
from oneonta_tui.net.connection import Connection
from oneonta_tui.net.hosted_session import HostedSession
from oneonta_tui.net.member import Member
from oneonta_tui.net.messages import (
    ChatLine,
    DemoSwitch,
    FromGuest,
    Hello,
    OfTheRoom,
    Ping,
    Proposal,
    Readied,
    Ready,
    Request,
    RoomState,
    Say,
    Tally,
    WantSeat,
)
from oneonta_tui.net.multiplayer import Remark
from oneonta_tui.net.owner import carry_out
from oneonta_tui.net.room import Room
from oneonta_tui.play.seat import Joined
from oneonta_tui.play.session import LocalSeat


class RemoteMember:
    def __init__(self, room: Room, member: Member, connection: Connection, hello: Hello) -> None:
        self.connection = connection
        self._room = room
        self._member = member
        self._seat, self._session = member.seat, room.session
        self._is_told_all = hello.evening
        self._deals_sent = 0
        if room.session and hello.game_id == room.session.id:
            self._deals_sent = min(hello.deals, len(room.session.log.deals))
        self._sent: dict[type, OfTheRoom] = {Tally: Tally()}
        self._ready_sent: tuple[int, ...] = ()
        self._view_sent: View | None = None

    def hear(self, remark: Remark) -> None:
        is_own = remark.is_own and self._is_told_all
        self.connection.send(ChatLine(remark.name, remark.text, own=is_own))

    def listen(self, now: float) -> None:
        """Raises LinkError once the link is gone."""
        for message in self.connection.receive(now):
            if not self._member.is_removed and not self._obey(message, now):
                self.connection.strike()

    def bring_up_to_date(self) -> None:
        room, member = self._room, self._member
        game_id = room.session.id if room.session else ""
        is_watching, rules = member in room.watchers, as_written(room.rules)
        seat = 0 if is_watching else room.places.index(member)
        state = RoomState(
            room.game.name, rules, seat, room.sitters, game_id, member.was_helped, is_watching
        )
        for news in (state, room.company, room.tally) if self._is_told_all else (state,):
            if news != (last := self._sent.get(type(news))):
                self._sent[type(news)] = news
                is_known = self._is_told_all and isinstance(last, RoomState) and last.rules == rules
                self.connection.send(replace(state, rules={}) if is_known else news)
        if room.session and member.seat:
            self._send_updates(room.session, member.seat)
            # Each new view empties the list, so that costs no message.
            if room.ready_seats != self._ready_sent:
                self._ready_sent = room.ready_seats
                self.connection.send(Readied(room.ready_seats))

    def _obey(self, message: FromGuest, now: float) -> bool:
        """Returns False for a message that is out of turn, or one too many."""
        member, seat = self._member, self._member.seat
        if isinstance(message, Proposal):
            is_made = bool(seat and seat.submit(message.move, message.n))
            if is_made and member.in_demo:
                member.was_helped = True
            return is_made
        if (
            isinstance(message, Ready)
            and seat
            and member in self._room.places
            and not member.is_ready
        ):
            seat.ask_for_deal()
            return member.is_ready
        if isinstance(message, Say) and member.chat_allowance.take(now):
            self._room.chat(member, message.text)
            return True
        if isinstance(message, Request):
            is_heard = member is self._room.owner and member.request_allowance.take(now)
            if is_heard:
                carry_out(self._room, message)
            return is_heard
        is_idle = isinstance(message, DemoSwitch | WantSeat | Ping)
        if not (is_idle and member.idle_allowance.take(now)):
            return False
        if isinstance(message, DemoSwitch):
            member.in_demo = message.on
        elif isinstance(message, WantSeat):
            self._room.want_seat(member, message.on)
        return True

    def _send_updates(self, session: HostedSession, seat: LocalSeat) -> None:
        """Only this seat's own updates, and a deal's cards only once it is over."""
        if seat is not self._seat:
            self._seat, self._view_sent = seat, None
        if session is not self._session:
            self._session, self._deals_sent = session, 0
        while seat.updates:
            update = seat.updates.popleft()
            view = update.view
            self._send_deals(session, view.number - 1)
            if self._view_sent and not isinstance(update.event, Joined):
                self.connection.send(views.step(self._view_sent, update))
            else:
                self.connection.send(views.show(update, with_rules=not self._is_told_all))
            self._view_sent, self._ready_sent = view, ()
            if view.scored is not None:
                self._send_deals(session, view.number)

    def _send_deals(self, session: HostedSession, count: int) -> None:
        for logged in session.log.deals[self._deals_sent : count]:
            self.connection.send(deals.finished(logged, session.seed))
            self._deals_sent += 1
