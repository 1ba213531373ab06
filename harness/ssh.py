"""A real host on loopback, and the OpenSSH client, kept away from this user's keys and settings."""

import os
import re
import subprocess
from contextlib import ExitStack

from harness.needs import require
from harness.program import PATIENCE, Program

CODE = "TABLE"


def ssh_command(folder, port, *flags, user=CODE):
    require("ssh")
    settings = {
        "UserKnownHostsFile": folder / "known_hosts",
        "GlobalKnownHostsFile": os.devnull,
        "StrictHostKeyChecking": "accept-new",
        "IdentityFile": "none",
        "IdentityAgent": "none",
        "BatchMode": "yes",
        "LogLevel": "ERROR",
        "SendEnv": "LANG LC_* COLORTERM NO_COLOR",
    }
    options = [f"-o{name}={value}" for name, value in settings.items()]
    # The first of two settings wins.
    return ["ssh", "-F", os.devnull, *flags, *options, "-p", str(port), f"{user}@127.0.0.1"]


class Hosted(ExitStack):
    def __init__(self, folder, *args, command=None):
        super().__init__()
        self.folder, self.temporary = folder, folder / "temporary"
        self.temporary.mkdir(exist_ok=True)
        flags = ("--bind", "127.0.0.1", "--port", 0, "--code", CODE, "--name", "Ann", "--delay", 0)
        self.host = self.enter_context(
            Program(
                "host",
                *args,
                *flags,
                home=folder / "Ann",
                env={"TMPDIR": self.temporary},
                command=command,
            )
        )
        found = self.host.wait_for(lambda host: re.search(r"join 127.0.0.1:(\d+)", host.text))
        self.port = int(found[1])

    def visit(self, *flags, user=CODE, **terminal):
        command = ssh_command(self.folder, self.port, *flags, user=user)
        return self.enter_context(Program(command=command, home=self.folder, **terminal))

    def run(self, *flags, command=(), typed=b"", user=CODE):
        """With no terminal."""
        return subprocess.run(
            [*ssh_command(self.folder, self.port, *flags, user=user), *command],
            input=typed,
            capture_output=True,
            timeout=PATIENCE,
            env={"PATH": os.environ["PATH"], "TERM": "xterm"},
        )
