"""Opens a room to people on other machines."""

from oneonta_tui.net.admission import Admission, refuse, same_secret
from oneonta_tui.net.connection import Connection
from oneonta_tui.net.gathering import own_name
from oneonta_tui.net.links.addresses import household, is_loopback
from oneonta_tui.net.links.link import LinkError, Source, Wait, soonest
from oneonta_tui.net.member import Member
from oneonta_tui.net.messages import VERSION, ChatLine, Hello, Welcome
from oneonta_tui.net.multiplayer import Remark
from oneonta_tui.net.newer_rules import too_old, unknown_to
from oneonta_tui.net.remote_member import RemoteMember
from oneonta_tui.net.room import Room
from oneonta_tui.net.seat_codes import as_seat_code, lasting_part, renewed


class RoomServer:
    def __init__(self, room: Room, listener: Source, code: str) -> None:
        self.room = room
        self.admission = Admission(listener, code, self.knows_token, self._admit, self.is_seat_code)
        self.remotes: dict[Member, RemoteMember] = {}

    def service(self, now: float) -> Wait:
        """Do all that is due, without blocking. Returns what to sleep on."""
        self._send_away_removed()
        self.send_away_outdated()
        callers = self.admission.service(now)
        for member, remote in [*self.remotes.items()]:
            try:
                remote.listen(now)
            except LinkError:
                self.remotes.pop(member).connection.close()
                if not member.is_removed:
                    self.room.depart(member)
        self._send_away_removed()
        self.send_away_outdated()
        deadline = self.room.keep_time(now)
        for remote in self.remotes.values():
            remote.bring_up_to_date()
        links = [remote.connection.wait() for remote in self.remotes.values()]
        return soonest([callers, Wait(until=deadline), *links])

    def knows_token(self, token: str) -> bool:
        """Good or not: one that has been replaced or removed is told so."""
        return bool(self._bearer_of(token))

    def is_seat_code(self, typed: str) -> bool:
        return bool(self._holder_of(as_seat_code(typed)))

    def replaces_a_joiner(self, hello: Hello) -> bool:
        """Whether its sender has a link from another machine already, which has perhaps hung."""
        remote = self.remotes.get(sender) if (sender := self._sender_of(hello)) else None
        return bool(remote and not remote.connection.is_in_memory)

    def send_away_outdated(self) -> None:
        """Those who do not know the rules, which have changed since they sat down."""
        for member, remote in [*self.remotes.items()]:
            if self._refuses(remote.connection, member.knows, member.player.name):
                del self.remotes[member]
                self.room.depart(member)

    def close(self, for_good: bool) -> None:
        """Unless it is for good, the guests keep trying to come back."""
        self._send_away_removed()
        while self.remotes:
            _, remote = self.remotes.popitem()
            if for_good:
                remote.bring_up_to_date()
                refuse(remote.connection, "closed")
            else:
                remote.connection.close()
        self.admission.close()

    def _send_away_removed(self) -> None:
        for member in [each for each in self.remotes if each.is_removed]:
            refuse(self.remotes.pop(member).connection, "removed")

    @property
    def _known(self) -> list[Member]:
        """The seat of someone at this machine cannot be claimed from another."""
        room = self.room
        elsewhere = [each for each in room.people if each.is_away or each in self.remotes]
        return [*elsewhere, *room.gone, *room.removed]

    def _holder_of(self, seat_code: str) -> Member | None:
        return next((each for each in self._known if same_secret(seat_code, each.seat_code)), None)

    def _bearer_of(self, token: str) -> Member | None:
        wanted = lasting_part(token)
        return next((m for m in self._known if same_secret(wanted, lasting_part(m.token))), None)

    def _sender_of(self, hello: Hello) -> Member | None:
        return self._holder_of(as_seat_code(hello.code)) or self._bearer_of(hello.token)

    def _refuses(self, connection: Connection, knows: str | None, name: str) -> bool:
        if unknown := unknown_to(knows, self.room.rules):
            connection.send(too_old(unknown))
            connection.close()
            self.room.announce(f"{name} needs a newer Oneonta for these rules.")
        return bool(unknown)

    def _admit(self, connection: Connection, hello: Hello) -> None:
        if self._refuses(connection, hello.knows, own_name(hello.name)):
            return
        room, mover = self.room, self._holder_of(as_seat_code(hello.code))
        known = self._sender_of(hello)
        # A server knows a visitor by their key before they have had any link to this table.
        is_new = not known or (known in room.gone and not known.household)
        if (known and known.is_removed) or (
            is_new and self._is_barred(hello.name, connection.peer)
        ):
            refuse(connection, "removed")
        elif known and not (mover or same_secret(hello.token, known.token)):
            refuse(connection, "replaced")
        elif member := self._place_for(known, hello):
            member.token = renewed(member.token) if mover else member.token
            self._welcome(member, connection, hello, is_back=member is known)
            if member is not known:
                room.give_back(member)
        else:
            refuse(connection, "started" if room.session and not hello.evening else "full")

    def _is_barred(self, name: str, peer: str) -> bool:
        """Whoever was removed still knows the table's code. Anyone may be called Guest."""
        barred = {each.player.name.casefold() for each in self.room.removed} - {"guest"}
        if own_name(name).casefold() in barred:
            return True
        # An address does not say who is calling if it is a tunnel's, or another guest's too.
        home = household(peer)
        is_shared = is_loopback(peer) or any(
            each.household == home for each in (*self.room.people, *self.room.gone)
        )
        return bool(self._removed_from(home)) and not is_shared

    def _removed_from(self, home: str) -> Member | None:
        return next((each for each in self.room.removed if home and each.household == home), None)

    def _warn_owner_of(self, newcomer: Member) -> None:
        owner, removed = self.room.owner, self._removed_from(newcomer.household)
        if removed and owner and owner.hear and owner is not newcomer:
            names = f"{newcomer.player.name} is at the same address as {removed.player.name}"
            owner.hear(Remark("", f"{names}, who was removed."))

    def _place_for(self, known: Member | None, hello: Hello) -> Member | None:
        room = self.room
        if not known:
            return room.add_member(hello.name, hello.face, hello.evening, not hello.watch)
        if known in room.people:
            return known if hello.evening or known in room.places else None
        name, face = known.player.name, known.player.face
        member = room.add_member(
            name, face, hello.evening, known.wants_seat, known.token, known.left_to
        )
        if member:
            room.gone.remove(known)
        return member

    def _welcome(self, member: Member, connection: Connection, hello: Hello, is_back: bool) -> None:
        if member in self.remotes:
            refuse(self.remotes[member].connection, "replaced")
        member.knows, member.can_own = hello.knows, hello.evening
        member.is_encrypted, member.household = connection.is_encrypted, household(connection.peer)
        self.remotes[member] = RemoteMember(self.room, member, connection, hello)
        code = self.admission.code
        if hello.evening:
            name = member.player.name
            connection.send(Welcome(VERSION, member.token, name, member.seat_code, code))
        else:
            connection.send(Welcome(VERSION, member.token))
        for line in self.room.retell(member):
            if hello.evening or not line.again:
                connection.send(line)
        self.room.arrive(member, self.remotes[member].hear, is_back)
        if not is_back:
            self._warn_owner_of(member)
        if code and not (hello.evening or is_back):
            connection.send(ChatLine("", f"Your seat code is {member.seat_code}."))
