"""Makes a host's port answer ssh. The library is loaded only when someone asks for it."""

from functools import cache
from typing import TYPE_CHECKING

from oneonta_tui.frontends.ssh.limits import SshLimits
from oneonta_tui.net.host import Host
from oneonta_tui.net.links.door import SSH
from oneonta_tui.storage.profile import Profile

if TYPE_CHECKING:
    from oneonta_tui.frontends.ssh.at_table import SshTable

LIMITS = SshLimits()


def answer_ssh(host: Host, profile: Profile, limits: SshLimits = LIMITS) -> None:
    @cache
    def table() -> "SshTable":
        from oneonta_tui.frontends.ssh.at_table import SshTable

        return SshTable(host, profile.host_key, limits)

    if host.route.is_tcp and host.route.ssh:
        host.door.ways[SSH] = lambda connection, peer: table().server.take(connection, peer)
        host.fingerprint = lambda: table().fingerprint
