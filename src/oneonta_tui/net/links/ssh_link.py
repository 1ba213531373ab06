"""A guest's link inside an ssh channel. asyncssh does all of the cryptography."""

import logging
import os
from contextlib import suppress
from math import inf
from socket import socket

import asyncssh

from oneonta_tui.net.links.link import SUBSYSTEM, Bell, LinkError, Wait
from oneonta_tui.net.links.tcp_link import CHUNK, TcpLink
from oneonta_tui.net.links.trust import Trust
from oneonta_tui.text import one_line, printable

_MOST_UNREAD = 4 * CHUNK
_LONGEST_REFUSAL = 200

# With no handler, Python would print over the screen.
logging.getLogger("asyncssh").addHandler(logging.NullHandler())


class SshLink(asyncssh.SSHClientSession[bytes]):
    is_encrypted = True
    _channel: asyncssh.SSHClientChannel[bytes]

    def __init__(self, ssh: asyncssh.SSHClientConnection) -> None:
        self._ssh = ssh
        self._unread = bytearray()
        self._refusal = b""
        self._is_over = False
        self._bell = Bell()

    @property
    def backlog(self) -> int:
        return self._channel.get_write_buffer_size()

    def send(self, data: bytes) -> None:
        with suppress(OSError):
            self._channel.write(data)

    def receive(self, now: float) -> bytes:
        data, self._unread = bytes(self._unread[:CHUNK]), self._unread[CHUNK:]
        if self._is_over and not data:
            refusal = printable(one_line(self._refusal.decode(errors="replace"))).strip()
            raise LinkError(refusal or "The other end closed the connection.")
        if not (self._is_over or self._unread):
            self._channel.resume_reading()
        return data

    def wait(self) -> Wait:
        return Wait(until=0.0 if self._unread or self._is_over else inf, bells=(self._bell,))

    def close(self) -> None:
        self._is_over = True
        with suppress(OSError, RuntimeError):  # The loop may have ended.
            self._ssh.close()

    def connection_made(self, chan: asyncssh.SSHClientChannel[bytes]) -> None:
        self._channel = chan

    def data_received(self, data: bytes, datatype: int | None) -> None:
        if datatype is None:
            self._unread += data
        else:
            self._refusal = (self._refusal + data)[:_LONGEST_REFUSAL]
        if len(self._unread) > _MOST_UNREAD:
            self._channel.pause_reading()
        self._bell.ring()

    def connection_lost(self, exc: Exception | None) -> None:
        self._is_over = True
        self._bell.ring()


class _Keyless(asyncssh.SSHClient):
    def kbdint_auth_requested(self) -> str:
        """A server that knows its visitors by their keys lets the others in this way."""
        return ""


async def open_ssh_link(plain: TcpLink, trust: Trust) -> SshLink:
    """Raises LinkError. Until the key has passed, nothing is sent that tells who is calling."""
    try:
        ssh = await _shake_hands(plain)
        try:
            key = ssh.get_server_host_key()
            assert key  # Only an exchange by GSS has none.
            trust.check_key(plain.peer, key.get_fingerprint())
            link = SshLink(ssh)
            await ssh.create_session(
                lambda: link, subsystem=SUBSYSTEM, encoding=None, window=_MOST_UNREAD
            )
        except BaseException:
            ssh.abort()
            raise
    except (asyncssh.PermissionDenied, asyncssh.ChannelOpenError):
        raise LinkError("Something answers there, but it is not an Oneonta table.") from None
    except (asyncssh.Error, OSError, ValueError) as error:
        reason = printable(one_line(str(error)))[:_LONGEST_REFUSAL].rstrip(".")
        raise LinkError(f"The encrypted link could not be made ({reason}).") from None
    trust.remember(plain.peer, key.get_fingerprint())
    return link


async def _shake_hands(plain: TcpLink) -> asyncssh.SSHClientConnection:
    # asyncssh closes the socket in its own time, so nothing else may still hold its number.
    own = socket(fileno=plain.detach().detach())
    # asyncssh asks for this user's name though it is never sent, and some systems have none.
    os.environ.setdefault("LOGNAME", SUBSYSTEM)
    try:
        return await asyncssh.connect(
            sock=own,
            client_factory=_Keyless,
            client_version="Oneonta",
            username=SUBSYSTEM,
            known_hosts=None,  # `Trust` judges the key, once the host has proved that it holds it.
            server_host_key_algs=["ssh-ed25519"],
            preferred_auth=["keyboard-interactive"],
            compression_algs=["none"],
            # Each of these would otherwise look at the user's own ssh files, agent or tickets.
            config=None,
            client_keys=None,
            agent_path=None,
            x509_trusted_certs=None,
            x509_trusted_cert_paths=[],
            gss_host=None,
        )
    except ValueError:  # It has not taken the socket.
        own.close()
        raise
