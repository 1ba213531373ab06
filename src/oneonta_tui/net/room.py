"""A shared game: its seats, its people and their chat. No member is special, and none is needed."""

import secrets
from collections.abc import Callable, Sequence
from typing import TypeAlias

from oneonta_tui.bots.characters import CHARACTERS
from oneonta_tui.cards.game import Game, Rules
from oneonta_tui.net.hosted_session import HostedSession
from oneonta_tui.net.member import Member
from oneonta_tui.net.messages import Sitter
from oneonta_tui.net.multiplayer import Remark, clean_chat
from oneonta_tui.play import dealing
from oneonta_tui.play.log import Log
from oneonta_tui.play.players import USUAL_CAST, Player
from oneonta_tui.play.session import Runner
from oneonta_tui.text import NAME_CODE_POINTS, clean_name, shortened

Occupant: TypeAlias = Member | str  # A person, or the name of a character.

_SEED_BITS = 128


def _new_seed() -> int:
    return secrets.randbits(_SEED_BITS)


def own_name(wanted: str, others: Sequence[str] = ()) -> str:
    """No two at a table share a name, and nobody passes for a character or for the reader."""
    taken = {name.casefold() for name in ("you", *CHARACTERS, *others)}
    name = clean_name(wanted) or "Guest"
    names = (
        name,
        *(f"{shortened(name, 14, NAME_CODE_POINTS - 1)}{number}" for number in range(2, 10)),
    )
    return next(name for name in names if name.casefold() not in taken)


class Room:
    def __init__(self, game: Game, rules: Rules, places: Sequence[Occupant], run: Runner) -> None:
        """Characters fill the seats that are left."""
        self.game = game
        self.places = [*places]
        self.session: HostedSession | None = None
        self._run = run
        self.rules = rules
        self.set_rules(rules)

    @property
    def members(self) -> list[Member]:
        return [place for place in self.places if isinstance(place, Member)]

    @property
    def sitters(self) -> tuple[Sitter, ...]:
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

    def place(self, seat: int, newcomer: Occupant) -> None:
        """In the lobby. Whoever sat there takes the newcomer's seat; nobody is sent away."""
        places = self.places
        if newcomer in places:
            other = places.index(newcomer)
            places[seat], places[other] = newcomer, places[seat]
        elif isinstance(places[seat], str):
            places[seat] = newcomer

    def add_member(self, name: str, face: str) -> Member | None:
        """None if there is no seat to be had."""
        if self.session or len(self.members) == len(self.places):
            return None
        name = own_name(name, [each.name for each in self.sitters])
        member = Member(Player(name, None, clean_name(face)))
        self.places[next(at for at, p in enumerate(self.places) if isinstance(p, str))] = member
        return member

    def arrive(self, member: Member, hear: Callable[[Remark], None], is_back: bool) -> None:
        member.hear = hear
        member.in_demo = member.has_stand_in = member.is_ready = False
        self.announce(f"{member.player.name} {'is back' if is_back else 'sits down'}.")
        if self.session and member.seat:
            member.seat.tell_afresh()
            self.session.go_on()  # A stand-in may be thinking for this seat.

    def depart(self, member: Member) -> None:
        """In a game, the seat waits for them."""
        member.hear, member.in_demo = None, False
        if not self.session:
            self.places[self.places.index(member)] = self._free_character()
        self.announce(f"{member.player.name} has {'dropped out' if self.session else 'left'}.")

    def start(self, log: Log | None = None, seed: int | None = None) -> HostedSession:
        """A new game, or one that is being continued. It stands still until `go_on`."""
        if self.session:
            self.session.stop()
        seed = _new_seed() if seed is None else seed
        players = [p.player if isinstance(p, Member) else Player(p, p) for p in self.places]
        is_continued, log = bool(log), log or dealing.first_log(self.game, self.rules, seed)
        self.session = HostedSession(log, seed, players, self._run)
        self.session.places = self.places
        for member in self.members:
            member.was_helped = (member.was_helped and is_continued) or member.has_stand_in
            member.seat, member.is_ready = self.session.sit(self.places.index(member)), False
        return self.session

    def return_to_lobby(self, first: Member) -> None:
        """The seats of those who have gone are free again."""
        if self.session:
            self.session.stop()
        self.session = None
        at = self.places.index(first)
        self.places = self.places[at:] + self.places[:at]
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
        self.announce(f"{self.sitters[one].name} and {self.sitters[other].name} change seats.")
        return True

    def stand_in_for_absent(self) -> None:
        for member in self.members:
            if member.is_away and not member.has_stand_in:
                member.has_stand_in = member.was_helped = True
        if self.session:
            self.session.go_on()

    def chat(self, member: Member, text: str) -> None:
        if text := clean_chat(text):
            self.announce(text, member.player.name)

    def announce(self, text: str, name: str = "") -> None:
        for member in self.members:
            if member.hear:
                member.hear(Remark(name, text))

    def _free_character(self) -> str:
        return next(name for name in USUAL_CAST if name not in self.places)
