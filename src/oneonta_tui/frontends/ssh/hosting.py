"""Makes a host's port answer ssh. The library is loaded only when someone asks for it."""

from functools import cache
from socket import socket
from typing import TYPE_CHECKING

from oneonta_tui.frontends.ssh.limits import SshLimits
from oneonta_tui.net.host import Host
from oneonta_tui.net.links.door import SSH
from oneonta_tui.storage.profile import Profile
from oneonta_tui.text import printable

if TYPE_CHECKING:
    from oneonta_tui.frontends.ssh.at_table import SshTable

LIMITS = SshLimits()


def answer_ssh(host: Host, profile: Profile, limits: SshLimits = LIMITS) -> None:
    @cache
    def table() -> "SshTable":
        from oneonta_tui.frontends.ssh.at_table import SshTable

        return SshTable(host, profile.host_key, limits)

    def take(connection: socket, peer: str) -> None:
        try:
            table().server.take(connection, peer)
        except ImportError as error:  # A caller must not be able to end the game.
            connection.close()
            give_up(error)

    def fingerprint() -> str:
        try:
            return table().fingerprint
        except ImportError as error:
            give_up(error)
            return "none"

    def give_up(error: ImportError) -> None:
        del host.door.ways[SSH]
        host.fingerprint = None
        cause = printable(str(error))
        profile.warn(f"This table cannot answer ssh ({cause}). Install Oneonta again.")

    if host.route.is_tcp and host.route.ssh:
        host.door.ways[SSH], host.fingerprint = take, fingerprint
