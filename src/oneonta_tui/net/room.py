"""Shared games, and how people come and go around them. No member is special, or needed."""

import secrets
from collections.abc import Callable, Sequence
from math import inf

from oneonta_tui.cards.game import NOBODY, Game, Rules
from oneonta_tui.net.gathering import Gathering, Occupant, own_name
from oneonta_tui.net.hosted_session import HostedSession
from oneonta_tui.net.member import Member
from oneonta_tui.net.messages import MOST_WATCHERS, Tally
from oneonta_tui.net.multiplayer import Remark
from oneonta_tui.net.tally import with_game
from oneonta_tui.play import dealing
from oneonta_tui.play.log import Log
from oneonta_tui.play.players import Player
from oneonta_tui.play.session import Runner
from oneonta_tui.text import clean_name

_SEED_BITS = 128


def _new_seed() -> int:
    return secrets.randbits(_SEED_BITS)


class Room(Gathering):
    def __init__(self, game: Game, rules: Rules, places: Sequence[Occupant], run: Runner) -> None:
        """Characters fill the seats that are left."""
        super().__init__(places)
        self.game = game
        self.tally = Tally()
        self.session: HostedSession | None = None
        self._tallied: HostedSession | None = None
        self._run = run
        self.rules = rules
        self.set_rules(rules)

    @property
    def is_playing(self) -> bool:
        return bool(self.session and not self.session.log.state.winners)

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

    def add_member(
        self,
        name: str,
        face: str,
        can_watch: bool = False,
        wants_seat: bool = True,
        token: str = "",
        left_to: str = "",
    ) -> Member | None:
        """In a seat, or else as a watcher. None if there is no room for either."""
        seat = self._free_seat(left_to) if wants_seat and not self.session else None
        if seat is None and not (can_watch and len(self.watchers) < MOST_WATCHERS):
            return None
        name = own_name(name, [each.player.name for each in self.people])
        member = Member(Player(name, None, self._own_face(clean_name(face))), token)
        member.wants_seat, member.left_to = wants_seat, left_to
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
        self.report(member, "is back" if is_back else deed)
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
        self.report(member, "has dropped out" if is_awaited else "has left")
        self._seat_the_waiting()
        self._keep_an_owner()

    def remove(self, member: Member) -> None:
        """For the rest of the evening. In a game, a character plays on in their seat."""
        member.hear, member.is_removed = None, True
        self._vacate(member)
        self.removed.append(member)
        self.report(member, "has been removed from the table")
        self._seat_the_waiting()

    def give_back(self, member: Member) -> None:
        """If the game began without them, the seat that was kept is theirs from the next deal."""
        if self.is_playing and member.left_to in self.places:
            self.let_in(member, self.places.index(member.left_to))

    def want_seat(self, member: Member, is_wanted: bool) -> None:
        """In the lobby, anyone but the owner may also stand up and watch."""
        can_watch = member.can_own and len(self.watchers) < MOST_WATCHERS
        may_stand = can_watch and not self.session and member is not self.owner
        if may_stand and member in self.places and not is_wanted:
            self._vacate(member)
            self.watchers.append(member)
            self.report(member, "is watching")
        if member in self.watchers and is_wanted != member.wants_seat:
            member.wants_seat, member.promised, member.left_to = is_wanted, None, ""
            self._seat_the_waiting()

    def let_in(self, member: Member, seat: int) -> None:
        """Promise a watcher a character's seat, from the next deal."""
        is_free = seat < len(self.places) and isinstance(self.places[seat], str)
        is_free = is_free and seat not in [each.promised for each in self.watchers]
        if is_free and self.session and member in self.watchers and member.wants_seat:
            member.promised, deal = seat, self.game.deal_word
            self.report(member, f"takes over from {self.places[seat]} next {deal}")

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
            self.places[seat] = member.left_to = character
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
        self.report(member, "sits down")

    def _seat_the_waiting(self) -> None:
        """In the lobby, where a free seat is anyone's."""
        for member in [each for each in self.watchers if each.wants_seat and not self.session]:
            if (seat := self._free_seat()) is not None:
                self.watchers.remove(member)
                self.places[seat] = member
                self.report(member, "sits down")
                self._keep_an_owner()

    def _tally_the_game(self) -> None:
        session = self.session
        if session and session is not self._tallied and (winners := session.log.state.winners):
            self._tallied = session
            self.tally = with_game(self.tally, [each.name for each in session.players], winners)
