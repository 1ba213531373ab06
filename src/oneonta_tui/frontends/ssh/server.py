"""An ssh server that offers a game on a terminal, or our protocol on a channel, and no more."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from socket import socket

import asyncssh

from oneonta_tui.frontends.ssh.limits import SshLimits
from oneonta_tui.frontends.ssh.session import SshSession
from oneonta_tui.frontends.wire import Wire
from oneonta_tui.net.links.addresses import crowded_out, household
from oneonta_tui.net.links.link import SUBSYSTEM, Link, LinkError

_PARTING_SECONDS = 1.0  # For the last bytes to leave.
_NO_COMMANDS = "This is a card table, and runs no commands. Give ssh only the port and the address."
_NO_TERMINAL = "The game needs a terminal. Run ssh from one, with no pipe or -T, or add -t."
_FAULT = "Something went wrong in the game, and your visit had to end. Please come back."
STOPPED = "The host has closed Oneonta."
_TOO_SLOW = "Logging in took too long. Try again."
_FULL = "There is no room for another visitor just now. Try again later."

# With no handler, Python would print over the host's screen.
log = logging.getLogger(__name__)
for _logger in (log, logging.getLogger("asyncssh")):
    _logger.addHandler(logging.NullHandler())
# asyncio warns of each packet that is written between a hang-up and the news of it.
logging.getLogger("asyncio").addFilter(lambda line: line.msg != "socket.send() raised exception.")


class TurnedAwayError(Exception):
    """The message is for the visitor."""


class SshServer:
    def __init__(
        self,
        key: asyncssh.SSHKey,
        limits: SshLimits,
        play: Callable[[SshSession], Awaitable[str]],
        let_in: Callable[[Link], None],
        *,
        asks_for_keys: bool = False,
    ) -> None:
        """`play` gets each session that has a terminal. It returns its last words, or raises
        `TurnedAwayError`. `let_in` gets each that speaks our protocol, or raises LinkError.
        """
        self.limits, self.asks_for_keys = limits, asks_for_keys
        self._play, self._let_in = play, let_in
        self._options = _options(key, limits)
        self._callers: dict[_Caller, asyncio.Task[None]] = {}

    def take(self, connection: socket, peer: str) -> None:
        """A door's `Way`. It needs a running loop."""
        caller = _Caller(self, peer)
        task = self._callers[caller] = asyncio.create_task(self._attend(caller, connection))
        task.add_done_callback(lambda _: self._callers.pop(caller, None))
        task.add_done_callback(lambda _: connection.close())  # It may never have started.
        # Those who have not got in have room of their own, and cannot push out those who have.
        waiting = {each: each.peer for each in self._callers if not each.is_in}
        alike = sum(household(each) == household(peer) for each in waiting.values())
        if len(waiting) > self.limits.connections or alike > self.limits.connections_per_address:
            self._callers.pop(crowded_out(waiting)).cancel()

    async def parted(self) -> None:
        """Once their sessions have ended. A client that is cut off drops our last words."""
        if leaving := [task for caller, task in self._callers.items() if caller.session]:
            await asyncio.wait(leaving, timeout=_PARTING_SECONDS)

    async def _attend(self, caller: "_Caller", connection: socket) -> None:
        loop = asyncio.get_running_loop()
        options = asyncssh.SSHServerConnectionOptions(self._options, server_factory=lambda: caller)
        ssh = asyncssh.SSHServerConnection(loop, options)
        limits = self.limits
        wire = caller.wire = Wire(ssh, limits.wire_burst, limits.wire_rate, limits.unread_output)
        try:
            async with asyncio.timeout(self.limits.login_seconds):
                await loop.connect_accepted_socket(lambda: wire, connection)
                await caller.is_ready.wait()
            if caller.session:
                await self._serve(caller, caller.session)
        except OSError:  # Also the timeout.
            log.info("%s did not log in", caller.peer)
            ssh.disconnect(asyncssh.DISC_BY_APPLICATION, _TOO_SLOW)
        finally:
            if caller.session:
                caller.session.close(STOPPED)
                with suppress(TimeoutError, asyncio.CancelledError):
                    await asyncio.wait_for(wire.is_cut.wait(), _PARTING_SECONDS)
            wire.cut()

    async def _serve(self, caller: "_Caller", session: SshSession) -> None:
        try:
            self._check(session)
            caller.is_in = True
            if session.subsystem:
                self._let_in(session)
                await session.is_over.wait()
            else:
                session.close(await self._play(session))
        except (TurnedAwayError, LinkError) as refusal:
            log.info("%s was turned away: %s", session.peer, refusal)
            session.close(str(refusal), 1)
        except Exception:
            log.exception("The visit from %s failed", session.peer)
            session.close(_FAULT, 1)

    def _check(self, session: SshSession) -> None:
        inside = [household(each.peer) for each in self._callers if each.is_in]
        if session.has_command or session.subsystem not in (None, SUBSYSTEM):
            raise TurnedAwayError(_NO_COMMANDS)
        if session.terminal is None and not session.subsystem:
            raise TurnedAwayError(_NO_TERMINAL)
        if len(inside) >= self.limits.connections:
            raise TurnedAwayError(_FULL)
        if inside.count(household(session.peer)) >= self.limits.connections_per_address:
            raise TurnedAwayError("Too many visitors are here from your address. Close one first.")


class _Caller(asyncssh.SSHServer):
    """One connection. The base class refuses every kind of forwarding and tunnel."""

    wire: Wire

    def __init__(self, server: SshServer, peer: str) -> None:
        self.peer = peer
        self.session: SshSession | None = None
        self.is_in = False
        self.is_ready = asyncio.Event()  # A session has started, or none ever will.
        self._limits, self._asks_for_keys = server.limits, server.asks_for_keys
        self._user = self._key = self._proven = ""
        self._sessions = 0

    def connection_lost(self, exc: Exception | None) -> None:
        self.is_ready.set()

    def begin_auth(self, username: str) -> bool:
        self._user = username
        return self._asks_for_keys

    def public_key_auth_supported(self) -> bool:
        return self._asks_for_keys

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        self._key = key.get_fingerprint()
        return True

    def kbdint_auth_supported(self) -> bool:
        return self._asks_for_keys

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        """Lets in those with no key, unasked. A key that was only offered proves nothing."""
        self._key = ""
        return True

    def auth_completed(self) -> None:
        self._proven = self._key

    def session_requested(self) -> SshSession | bool:
        self._sessions += 1
        if self._sessions > self._limits.sessions_per_connection:
            return False
        return SshSession(self.peer, self.wire, self._limits, self._start)

    def _start(self, session: SshSession) -> None:
        if self.session:
            session.close(_FULL, 1)
        else:
            self.session, session.user, session.key = session, self._user, self._proven
            self.is_ready.set()


def _options(key: asyncssh.SSHKey, limits: SshLimits) -> asyncssh.SSHServerConnectionOptions:
    return asyncssh.SSHServerConnectionOptions(
        config=None,
        server_host_keys=[key],
        server_version="Oneonta",
        encoding=None,
        line_editor=False,
        agent_forwarding=False,
        x11_forwarding=False,
        sftp_factory=None,
        allow_scp=False,
        accept_env=["LANG", "LC_ALL", "LC_CTYPE", "COLORTERM", "NO_COLOR"],
        gss_host=None,  # By default it looks up this machine's name.
        rdns_lookup=False,
        host_based_auth=False,
        password_auth=False,
        x509_trusted_certs=None,  # By default it reads ~/.ssh.
        # These cost a caller little and us much: large primes, and packets that unpack to more.
        kex_algs="-diffie-hellman-*,rsa*",
        compression_algs=["none"],
        login_timeout=0,  # Ours lasts until a session starts.
        keepalive_interval=limits.keepalive_seconds,
        window=limits.wire_burst,
    )
