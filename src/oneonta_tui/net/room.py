"""A shared game: its seats, its people and their chat. No member is special, and none is needed."""

import secrets
from collections import deque
from collections.abc import Callable, Sequence
from math import inf
from typing import TypeAlias

from oneonta_tui.bots.characters import CHARACTERS
from oneonta_tui.cards.game import NOBODY, Game, Rules
from oneonta_tui.net.hosted_session import HostedSession
from oneonta_tui.net.member import Member
from oneonta_tui.net.messages import MOST_WATCHERS, Company, Sitter, Tally, Watcher
from oneonta_tui.net.multiplayer import Remark, clean_chat
from oneonta_tui.net.newer_rules import known_here
from oneonta_tui.net.tally import with_game
from oneonta_tui.play import dealing
from oneonta_tui.play.log import Log
from oneonta_tui.play.players import USUAL_CAST, Player
from oneonta_tui.play.session import Runner
from oneonta_tui.storage.settings import PORTRAITS
from oneonta_tui.text import NAME_CODE_POINTS, clean_name, shortened

Occupant: TypeAlias = Member | str  # A person, or the name of a character.

_SEED_BITS = 128
_MOST_REMEMBERED = 32


def _new_seed() -> int:
    return secrets.randbits(_SEED_BITS)


def own_name(wanted: str, others: Sequence[str] = ()) -> str:
    """No two at a table share a name, and nobody passes for a character or for the reader."""
    taken = {name.casefold() for name in ("you", *CHARACTERS, *others)}
    name = clean_name(wanted) or "Guest"
    numbered = (f"{shortened(name, 14, NAME_CODE_POINTS - 2)}{number}" for number in range(2, 100))
    names = (name, *numbered)
    return next(name for name in names if name.casefold() not in taken)


class Room:
    def __init__(self, game: Game, rules: Rules, places: Sequence[Occupant], run: Runner) -> None:
        """Characters fill the seats that are left."""
        self.game = game
        self.places = [*places]
        self.watchers: list[Member] = []
        # These have no place now. Their tokens are still known, to let them in or keep them out.
        self.gone: deque[Member] = deque(maxlen=_MOST_REMEMBERED)
        self.removed: deque[Member] = deque(maxlen=_MOST_REMEMBERED)
        self.owner: Member | None = next(iter(self.members), None)
        self.tally = Tally()
        self.session: HostedSession | None = None
        self._tallied: HostedSession | None = None
        self._run = run
        self.rules = rules
        self.set_rules(rules)

    @property
    def members(self) -> list[Member]:
        return [place for place in self.places if isinstance(place, Member)]

    @property
    def people(self) -> list[Member]:
        return [*self.members, *self.watchers]

    @property
    def is_playing(self) -> bool:
        return bool(self.session and not self.session.log.state.winners)

    @property
    def company(self) -> Company:
        seats = {p: at for at, p in enumerate(self.places) if isinstance(p, Member)}
        newer = {*known_here().split()}
        return Company(
            seats.get(self.owner) if self.owner else None,
            tuple(Watcher(w.player.name, w.wants_seat, w.promised) for w in self.watchers),
            tuple(
                at for p, at in seats.items() if p.knows is not None and newer - {*p.knows.split()}
            ),
            unencrypted=tuple(each.player.name for each in self.people if not each.is_encrypted),
        )

    @property
    def sitters(self) -> tuple[Sitter, ...]:
        return tuple(p.sitter if isinstance(p, Member) else Sitter(p, p) for p in self.places)

    @property
    def ready_seats(self) -> tuple[int, ...]:
        return tuple(at for at, p in enumerate(self.places) if isinstance(p, Member) and p.is_ready)

    def named(self, name: str) -> Member | None:
        return next((each for each in self.people if each.player.name == name), None)

    def set_rules(self, rules: Rules) -> bool:
        """In the lobby. Returns False if these rules would leave someone without a seat."""
        if rules.players < len(self.members):
            return False
        self.rules = rules
        while len(self.places) > rules.players:
            self.places.remove(next(p for p in reversed(self.places) if isinstance(p, str)))
        while len(self.places) < rules.players:
            self.places.append(self._free_character())
        self._seat_the_waiting()
        return True

    def place(self, seat: int, newcomer: Occupant) -> None:
        """In the lobby. Whoever sat there takes the newcomer's seat; nobody is sent away."""
        places = self.places
        if newcomer in places:
            other = places.index(newcomer)
            places[seat], places[other] = newcomer, places[seat]
        elif isinstance(places[seat], str):
            places[seat] = newcomer

    def add_member(
        self,
        name: str,
        face: str,
        can_watch: bool = False,
        wants_seat: bool = True,
        token: str = "",
    ) -> Member | None:
        """In a seat, or else as a watcher. None if there is no room for either."""
        seat = self._free_seat() if wants_seat and not self.session else None
        if seat is None and not (can_watch and len(self.watchers) < MOST_WATCHERS):
            return None
        name = own_name(name, [each.player.name for each in self.people])
        member = Member(Player(name, None, self._own_face(clean_name(face))), token)
        member.wants_seat = wants_seat
        if seat is None:
            self.watchers.append(member)
            member.seat = self.session.sit(NOBODY) if self.session else None
        else:
            self.places[seat] = member
        return member

    def arrive(self, member: Member, hear: Callable[[Remark], None], is_back: bool) -> None:
        member.hear = hear
        member.in_demo = member.has_stand_in = member.is_ready = False
        deed = "is watching" if member in self.watchers else "sits down"
        self.announce(f"{member.player.name} {'is back' if is_back else deed}.")
        self._keep_an_owner()
        if member.seat:
            member.seat.tell_afresh()
        if self.session and member in self.places:
            self.session.go_on()  # A stand-in may be thinking for this seat.

    def depart(self, member: Member) -> None:
        """In a game, the seat waits for them."""
        member.hear, member.in_demo = None, False
        is_awaited = bool(self.session) and member in self.places
        if not is_awaited:
            self._vacate(member)
            self.gone.append(member)
        self.announce(f"{member.player.name} has {'dropped out' if is_awaited else 'left'}.")
        self._seat_the_waiting()
        self._keep_an_owner()

    def remove(self, member: Member) -> None:
        """For the rest of the evening. In a game, a character plays on in their seat."""
        member.hear, member.is_removed = None, True
        self._vacate(member)
        self.removed.append(member)
        self.announce(f"{member.player.name} has been removed from the table.")
        self._seat_the_waiting()

    def want_seat(self, member: Member, is_wanted: bool) -> None:
        if member in self.watchers and is_wanted != member.wants_seat:
            member.wants_seat, member.promised = is_wanted, None
            self._seat_the_waiting()

    def let_in(self, member: Member, seat: int) -> None:
        """Promise a watcher a character's seat, from the next deal."""
        is_free = seat < len(self.places) and isinstance(self.places[seat], str)
        is_free = is_free and seat not in [each.promised for each in self.watchers]
        if is_free and self.session and member in self.watchers and member.wants_seat:
            member.promised, deal = seat, self.game.deal_word
            self.announce(f"{member.player.name} takes over from {self.places[seat]} next {deal}.")

    def keep_time(self, now: float) -> float:
        """Do what is due in the game. Returns the next deadline."""
        if not (session := self.session):
            return inf
        self._tally_the_game()
        due = [each for each in self.watchers if each.promised is not None and session.is_deal_due]
        for member in due:
            self._take_over(session, member)
        deadline = session.keep_time(now)
        for member in due:
            member.seat = session.sit(self.places.index(member))
        return deadline

    def begin(self) -> None:
        self.start().go_on()

    def start(self, log: Log | None = None, seed: int | None = None) -> HostedSession:
        """A new game, or one that is being continued. It stands still until `go_on`."""
        self._tally_the_game()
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
        for member in self.watchers:
            member.seat, member.promised = self.session.sit(NOBODY), None
        return self.session

    def return_to_lobby(self) -> None:
        """The seats of those who have gone are free again."""
        if not self.session:
            return
        self._tally_the_game()
        self.session.stop()
        self.session = None
        for member in self.people:
            member.seat, member.is_ready, member.was_helped = None, False, False
            member.promised = None
            if member.is_away:
                self._vacate(member)
                self.gone.append(member)
        self._keep_an_owner()
        self._seat_the_waiting()

    def swap_seats(self, one: int, other: int) -> bool:
        """Returns False unless it is between deals."""
        if not (self.session and self.session.is_between_deals):
            return False
        self.places[one], self.places[other] = self.places[other], self.places[one]
        for member in self.members:
            member.is_ready = False
        for member in self.watchers:
            if member.promised in (one, other):
                member.promised = one + other - member.promised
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
        for member in self.people:
            if member.hear:
                member.hear(Remark(name, text))

    def _keep_an_owner(self) -> None:
        """The table passes on when its owner goes. In the lobby, the owner has the first seat."""
        if not self.owner or self.owner.is_away or not self.owner.can_own:
            heir = next((each for each in self.members if each.can_own and not each.is_away), None)
            if heir and len(self.people) > 1:
                self.announce(f"{heir.player.name} is the host now.")
            self.owner = heir
        if self.owner and not self.session:
            at = self.places.index(self.owner)
            self.places = self.places[at:] + self.places[:at]

    def _vacate(self, member: Member) -> None:
        if member in self.watchers:
            self.watchers.remove(member)
        else:
            seat, character = self.places.index(member), self._free_character()
            self.places[seat] = character
            if self.session and self.is_playing:
                self.session.replace_player(seat, Player(character, character))
        if member.seat:
            member.seat.leave()
        member.seat = None

    def _take_over(self, session: HostedSession, member: Member) -> None:
        seat = member.promised
        assert seat is not None
        self._vacate(member)
        self.places[seat], member.promised = member, None
        member.is_ready = member.was_helped = True
        session.replace_player(seat, member.player)
        self.announce(f"{member.player.name} sits down.")

    def _seat_the_waiting(self) -> None:
        """In the lobby, where a free seat is anyone's."""
        for member in [each for each in self.watchers if each.wants_seat and not self.session]:
            if (seat := self._free_seat()) is not None:
                self.watchers.remove(member)
                self.places[seat] = member
                self.announce(f"{member.player.name} sits down.")
                self._keep_an_owner()

    def _tally_the_game(self) -> None:
        session = self.session
        if session and session is not self._tallied and (winners := session.log.state.winners):
            self._tallied = session
            self.tally = with_game(self.tally, [each.name for each in session.players], winners)

    def _own_face(self, wanted: str) -> str:
        worn = [each.player.face or PORTRAITS[0] for each in self.people]
        return min((wanted if wanted in PORTRAITS else PORTRAITS[0], *PORTRAITS), key=worn.count)

    def _free_seat(self) -> int | None:
        return next((at for at, p in enumerate(self.places) if isinstance(p, str)), None)

    def _free_character(self) -> str:
        return next(name for name in USUAL_CAST if name not in self.places)
