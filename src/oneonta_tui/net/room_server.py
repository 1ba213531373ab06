"""Opens a room to people on other machines."""

from math import inf

from oneonta_tui.net.admission import Admission, refuse, same_secret
from oneonta_tui.net.connection import Connection
from oneonta_tui.net.links.link import LinkError, Source, Wait, soonest
from oneonta_tui.net.member import Member
from oneonta_tui.net.messages import VERSION, Hello, Welcome
from oneonta_tui.net.newer_rules import too_old, unknown_to
from oneonta_tui.net.remote_member import RemoteMember
from oneonta_tui.net.room import Room, own_name


class RoomServer:
    def __init__(self, room: Room, listener: Source, code: str) -> None:
        self.room = room
        self.admission = Admission(
            listener, code, lambda token: bool(self._holder_of(token)), self._admit
        )
        self.remotes: dict[Member, RemoteMember] = {}

    def service(self, now: float) -> Wait:
        """Do all that is due, without blocking. Returns what to sleep on."""
        self.send_away_outdated()
        callers = self.admission.service(now)
        for member, remote in [*self.remotes.items()]:
            try:
                remote.listen(now)
            except LinkError:
                self.remotes.pop(member).connection.close()
                self.room.depart(member)
        deadline = self.room.session.keep_time(now) if self.room.session else inf
        for remote in self.remotes.values():
            remote.bring_up_to_date()
        links = [remote.connection.wait() for remote in self.remotes.values()]
        return soonest([callers, Wait(until=deadline), *links])

    def send_away_outdated(self) -> None:
        """Those who do not know the rules, which have changed since they sat down."""
        for member, remote in [*self.remotes.items()]:
            if self._refuses(remote.connection, member.knows, member.player.name):
                del self.remotes[member]
                self.room.depart(member)

    def close(self, for_good: bool) -> None:
        """Unless it is for good, the guests keep trying to come back."""
        while self.remotes:
            _, remote = self.remotes.popitem()
            if for_good:
                remote.bring_up_to_date()
                refuse(remote.connection, "closed")
            else:
                remote.connection.close()
        self.admission.close()

    def _holder_of(self, token: str) -> Member | None:
        """The seat of someone at this machine cannot be claimed from another."""
        elsewhere = [each for each in self.room.members if each.is_away or each in self.remotes]
        return next((each for each in elsewhere if same_secret(token, each.token)), None)

    def _refuses(self, connection: Connection, knows: str | None, name: str) -> bool:
        if unknown := unknown_to(knows, self.room.rules):
            connection.send(too_old(unknown))
            connection.close()
            self.room.announce(f"{name} needs a newer Oneonta for these rules.")
        return bool(unknown)

    def _admit(self, connection: Connection, hello: Hello) -> None:
        if self._refuses(connection, hello.knows, own_name(hello.name)):
            return
        known = self._holder_of(hello.token)
        member = known or self.room.add_member(hello.name, hello.face)
        if not member:
            refuse(connection, "started" if self.room.session else "full")
            return
        if member in self.remotes:
            refuse(self.remotes[member].connection, "replaced")
        member.knows = hello.knows
        self.remotes[member] = RemoteMember(self.room, member, connection, hello)
        connection.send(Welcome(VERSION, member.token))
        self.room.arrive(member, self.remotes[member].hear, is_back=bool(known))
