"""Opens a room to people on other machines."""

from math import inf

from oneonta_tui.net.admission import Admission, refuse, same_secret
from oneonta_tui.net.connection import Connection
from oneonta_tui.net.links.link import LinkError, Source, Wait, soonest
from oneonta_tui.net.member import Member
from oneonta_tui.net.messages import VERSION, Hello, Welcome
from oneonta_tui.net.remote_member import RemoteMember
from oneonta_tui.net.room import Room


class RoomServer:
    def __init__(self, room: Room, listener: Source, code: str) -> None:
        self.room = room
        self.admission = Admission(
            listener, code, lambda token: bool(self._holder_of(token)), self._admit
        )
        self.remotes: dict[Member, RemoteMember] = {}

    def service(self, now: float) -> Wait:
        """Do all that is due, without blocking. Returns what to sleep on."""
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

    def _admit(self, connection: Connection, hello: Hello) -> None:
        known = self._holder_of(hello.token)
        member = known or self.room.add_member(hello.name, hello.face)
        if not member:
            refuse(connection, "started" if self.room.session else "full")
            return
        if member in self.remotes:
            refuse(self.remotes[member].connection, "replaced")
        self.remotes[member] = RemoteMember(self.room, member, connection, hello)
        connection.send(Welcome(VERSION, member.token))
        self.room.arrive(member, self.remotes[member].hear, is_back=bool(known))
