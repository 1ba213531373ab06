"""A real `oneonta serve` on loopback, and an ssh client light enough to run hundreds of."""

import asyncio
import os
import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from time import perf_counter, sleep

import asyncssh

from harness.driver import DriverError
from harness.patience import patience
from oneonta_tui.server.reception import profile_name
from oneonta_tui.storage.profile import Profile

PATIENCE = patience(30)
_CODES = re.compile(rb"\x1b\[[0-?]*[ -/]*[@-~]|\x1b\(B| ")
_KEPT_BYTES = 65_536


class Served:
    """Leaving its `with` block sends SIGKILL. `program` replaces `-m oneonta_tui`."""

    def __init__(self, folder, *flags, program=("-m", "oneonta_tui")):
        self.folder = Path(folder)
        self.folder.mkdir(exist_ok=True)
        self._log = self.folder / "log"
        words = ["serve", "--bind", "127.0.0.1", "--port", 0, "--folder", self.folder, *flags]
        with self._log.open("wb") as log:
            self.process = subprocess.Popen(
                [sys.executable, *program, *map(str, words)],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                env=os.environ | {"ONEONTA_HOME": str(self.folder)},
            )
        deadline = perf_counter() + PATIENCE
        while not (found := re.search(r"Serving on port (\d+),", self.log)):
            if self.process.poll() is not None or perf_counter() > deadline:
                self.kill()
                raise DriverError(f"the server did not start: {self.log}")
            sleep(0.01)
        self.port = int(found[1])

    def __enter__(self):
        return self

    def __exit__(self, *_exception):
        self.kill()

    @property
    def log(self):
        return self._log.read_text("utf-8", "replace")

    def kill(self):
        self.process.kill()
        self.process.wait()

    def children(self):
        """Their process ids. Linux only."""
        threads = Path(f"/proc/{self.process.pid}/task").glob("*/children")
        return [int(pid) for each in threads for pid in each.read_text().split()]


def new_key():
    return asyncssh.generate_private_key("ssh-ed25519")


def give_profile(folder, key, **settings):
    """As if this key had been there before. Returns its folder."""
    home = folder / "profiles" / profile_name(key.get_fingerprint())
    Profile(home).change_settings(**settings)
    return home


class SshClient(asyncssh.SSHClientSession):
    """It emulates no terminal, and keeps only the latest output."""

    def __init__(self):
        self.output = bytearray()
        self.heard_at = 0.0
        self.is_over = False
        self._heard = asyncio.Event()

    @classmethod
    async def call(cls, port, key=None, user="visitor", size=(80, 25), source="127.0.0.1", **more):
        """`more` is for the channel, such as its `window`."""
        connection = await asyncssh.connect(
            "127.0.0.1",
            port,
            local_addr=(source, 0),
            username=user,
            client_keys=[key] if key else None,
            config=None,
            known_hosts=None,
            agent_path=None,
            gss_host=None,
            x509_trusted_certs=None,
            client_factory=_Unprompted,
        )
        channel, self = await connection.create_session(
            cls, term_type="xterm-256color", term_size=size, encoding=None, **more
        )
        self.connection, self.channel = connection, channel
        return self

    def data_received(self, data, datatype):
        self.heard_at = perf_counter()
        self.output += data
        del self.output[:-_KEPT_BYTES]
        self._heard.set()

    def connection_lost(self, exc):
        self.is_over = True
        self._heard.set()

    def send(self, keys):
        with suppress(OSError):
            self.channel.write(keys.encode())

    def has_seen(self, text):
        """Spaces are ignored, since the painter may skip them."""
        return text.replace(" ", "").encode() in _CODES.sub(b"", self.output)

    async def more(self, seconds):
        """Whether something came within the time."""
        self._heard.clear()
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._heard.wait()
        return self._heard.is_set()

    async def sees(self, text, seconds=PATIENCE):
        """Then forgets all that has come."""
        deadline = perf_counter() + seconds
        while not self.has_seen(text):
            if self.is_over or perf_counter() > deadline:
                tail = _CODES.sub(b" ", self.output).decode(errors="replace").split()[-200:]
                raise DriverError(f"{text!r} never came, only {' '.join(tail)!r}")
            await self.more(0.1)
        self.output.clear()

    def hang_up(self):
        self.connection.abort()


class _Unprompted(asyncssh.SSHClient):
    def kbdint_auth_requested(self):
        return ""
