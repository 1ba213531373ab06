"""The host's side of a table: who sits where, and the one true game."""

import secrets
from collections.abc import Callable, Sequence
from math import inf
from typing import TypeAlias

from msgspec import to_builtins

from oneonta_tui.bots.characters import CHARACTERS
from oneonta_tui.cards.game import Game, Rules
from oneonta_tui.net.admission import Admission, refuse, same_secret
from oneonta_tui.net.connection import Connection
from oneonta_tui.net.hosted_session import HostedSession
from oneonta_tui.net.links.link import LinkError, Source, Wait, soonest
from oneonta_tui.net.member import Member
from oneonta_tui.net.messages import (
    VERSION,
    Demo,
    FromGuest,
    Hello,
    Ping,
    Play,
    Ready,
    Said,
    Say,
    Sitter,
    Table,
    Welcome,
)
from oneonta_tui.net.multiplayer import Line, Party, clean_chat
from oneonta_tui.play import dealing
from oneonta_tui.play.log import Log
from oneonta_tui.play.players import USUAL_CAST, Player
from oneonta_tui.play.session import Runner
from oneonta_tui.text import clean_name

Place: TypeAlias = Member | str  # A person, or the name of a character.

_SEED_BITS = 128


def _new_seed() -> int:
    return secrets.randbits(_SEED_BITS)


def own_name(wanted: str, others: Sequence[str] = ()) -> str:
    """No two at a table share a name, and nobody passes for a character or for the reader."""
    taken = {name.casefold() for name in ("you", *CHARACTERS, *others)}
    name = clean_name(wanted) or "Guest"
    names = (name, *(f"{name[:14]}{number}" for number in range(2, 10)))
    return next(name for name in names if name.casefold() not in taken)


class Host(Party):
    def __init__(
        self,
        game: Game,
        rules: Rules,
        places: Sequence[Place],
        listener: Source,
        code: str,
        run: Runner,
    ) -> None:
        """One of `places` is the host's own. Characters fill the seats that are left."""
        super().__init__()
        self.game = game
        self.places = [*places]
        self.session: HostedSession | None = None
        self.admission = Admission(
            listener, code, lambda token: bool(self._holder_of(token)), self._admit
        )
        self.changed: Callable[[], None] = lambda: None  # Told when a guest's `was_helped` is set.
        self._run = run
        self.rules = rules
        self.set_rules(rules)

    @property
    def members(self) -> list[Member]:
        return [place for place in self.places if isinstance(place, Member)]

    @property
    def me(self) -> Member:
        return next(member for member in self.members if member.is_host)

    @property
    def sitters(self) -> Sequence[Sitter]:
        return tuple(p.sitter if isinstance(p, Member) else Sitter(p, p) for p in self.places)

    @property
    def ready_seats(self) -> tuple[int, ...]:
        return tuple(at for at, p in enumerate(self.places) if isinstance(p, Member) and p.is_ready)

    def set_rules(self, rules: Rules) -> bool:
        """In the lobby. Returns False if these rules would leave someone without a seat."""
        if rules.players < len(self.members):
            return False
        self.rules = rules
        while len(self.places) > rules.players:
            self.places.remove(next(p for p in reversed(self.places) if isinstance(p, str)))
        while len(self.places) < rules.players:
            self.places.append(self._free_character())
        return True

    def place(self, seat: int, newcomer: Place) -> None:
        """In the lobby. Whoever sat there takes the newcomer's seat; nobody is sent away."""
        places = self.places
        if newcomer in places:
            other = places.index(newcomer)
            places[seat], places[other] = newcomer, places[seat]
        elif isinstance(places[seat], str):
            places[seat] = newcomer

    def start(
        self, log: Log | None = None, seed: int | None = None, game_id: str = ""
    ) -> HostedSession:
        """A new game, or one that is being continued. The host must still take a seat in it."""
        if self.session:
            self.session.stop()
        seed = _new_seed() if seed is None else seed
        players = [p.player if isinstance(p, Member) else Player(p, p) for p in self.places]
        session = HostedSession(
            log or dealing.first_log(self.game, self.rules, seed), seed, players, self._run
        )
        session.id = game_id or session.id
        session.seat = self.places.index(self.me)
        session.member_in = lambda seat: p if isinstance(p := self.places[seat], Member) else None
        for member in self.members:
            member.was_helped = (member.was_helped and bool(log)) or member.has_stand_in
            if not member.is_host:
                member.take_seat(session.sit(self.places.index(member)))
        self.session = session
        return session

    def return_to_lobby(self) -> None:
        """The seats of those who have gone are free again."""
        if self.session:
            self.session.stop()
        self.session = None
        first = self.places.index(self.me)
        self.places = self.places[first:] + self.places[:first]
        for member in self.members:
            member.seat, member.is_ready, member.was_helped = None, False, False
            if member.is_away:
                self.places[self.places.index(member)] = self._free_character()

    def swap_seats(self, one: int, other: int) -> bool:
        """Returns False unless it is between deals."""
        if not (self.session and self.session.is_between_deals):
            return False
        self.places[one], self.places[other] = self.places[other], self.places[one]
        for member in self.members:
            member.is_ready = False
        self.session.swap_seats(one, other)
        self._tell_all(
            Line("", f"{self.sitters[one].name} and {self.sitters[other].name} change seats.")
        )
        return True

    def stand_in_for_absent(self) -> None:
        for member in self.members:
            if member.is_away and not member.has_stand_in:
                member.has_stand_in = True
                self._note_help(member)
        if self.session:
            self.session.go_on()

    def say(self, text: str) -> None:
        self._chat(self.me, text)

    def set_demo(self, is_on: bool) -> None:
        self.me.in_demo = is_on

    def _serve(self, now: float) -> Wait:
        admission = self.admission.service(now)
        self.trouble = self.admission.trouble
        for member in self.members:
            self._listen_to(member, now)
        deadline = self.session.keep_time(now) if self.session else inf
        for member in self.members:
            if not member.is_host:
                self._bring_up_to_date(member)
        links = [member.connection.wait() for member in self.members if member.connection]
        return soonest([admission, Wait(until=deadline), *links])

    def dismiss_guests(self) -> None:
        """For good: they will not try to come back."""
        for member in self.members:
            if member.connection:
                self._bring_up_to_date(member)
                refuse(member.connection, "closed")
                member.connection = None

    def close(self) -> None:
        if not self.session or self.session.log.state.winners:
            self.dismiss_guests()
        for member in self.members:
            if member.connection:
                member.connection.close()
        self.admission.close()

    def _free_character(self) -> str:
        return next(name for name in USUAL_CAST if name not in self.places)

    def _holder_of(self, token: str) -> Member | None:
        return next(
            (m for m in self.members if not m.is_host and same_secret(token, m.token)), None
        )

    def _admit(self, connection: Connection, hello: Hello) -> None:
        member = self._holder_of(hello.token)
        if member and member.connection:
            refuse(member.connection, "replaced")
        if not member and (self.session or len(self.members) == len(self.places)):
            refuse(connection, "started" if self.session else "full")
            return
        news = "is back" if member else "sits down"
        if not member:
            name = own_name(hello.name, [each.name for each in self.sitters])
            member = Member(Player(name, None, clean_name(hello.face)))
            self.places[next(at for at, p in enumerate(self.places) if isinstance(p, str))] = member
        known = 0
        if self.session and hello.game_id == self.session.id:
            known = min(hello.deals, len(self.session.log.deals))
        member.attach(connection, known)
        member.send(Welcome(VERSION, member.token))
        self._tell_all(Line("", f"{member.player.name} {news}."))
        if self.session:
            self.session.go_on()  # A stand-in may be thinking for this seat.

    def _listen_to(self, member: Member, now: float) -> None:
        if not (connection := member.connection):
            return
        try:
            for message in connection.receive(now):
                if not self._obey(member, message, now):
                    connection.strike()
        except LinkError:
            connection.close()
            member.connection, member.in_demo = None, False
            if not self.session:
                self.places[self.places.index(member)] = self._free_character()
            self._tell_all(
                Line("", f"{member.player.name} has {'dropped out' if self.session else 'left'}.")
            )

    def _obey(self, member: Member, message: FromGuest, now: float) -> bool:
        """Returns False for a message that is out of turn, or one too many."""
        seat = member.seat
        if isinstance(message, Play):
            is_made = bool(seat and seat.submit(message.move, message.n))
            if is_made and member.in_demo:
                self._note_help(member)
            return is_made
        if isinstance(message, Ready) and seat and not member.is_ready:
            seat.ask_for_deal()
            return member.is_ready
        if isinstance(message, Say) and member.chat_allowance.take(now):
            self._chat(member, message.text)
            return True
        if not isinstance(message, Demo | Ping) or not member.idle_allowance.take(now):
            return False
        if isinstance(message, Demo):
            member.in_demo = message.on
        return True

    def _note_help(self, member: Member) -> None:
        if not member.was_helped:
            member.was_helped = True
            self.changed()

    def _chat(self, member: Member, text: str) -> None:
        if text := clean_chat(text):
            self._tell_all(Line(member.player.name, text))

    def _tell_all(self, line: Line) -> None:
        self.hear(line)
        for member in self.members:
            member.send(Said(line.name, line.text))

    def _bring_up_to_date(self, member: Member) -> None:
        game_id = self.session.id if self.session else ""
        seat, rules = self.places.index(member), to_builtins(self.rules)
        member.send_table(
            Table(self.game.name, rules, seat, tuple(self.sitters), game_id, member.was_helped)
        )
        if self.session:
            member.send_updates(self.session)
            member.send_ready_seats(self.ready_seats)
