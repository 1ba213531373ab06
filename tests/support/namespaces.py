"""Network namespaces of a test's own, from which no packet can reach a real network."""

import os
import subprocess
import sys
import textwrap
from contextlib import contextmanager
from pathlib import Path

from harness.needs import require

ROOT = Path(__file__).parents[2]
LAN_ADDRESSES = ("10.77.0.1", "10.77.0.2")


class Namespace:
    """Has only loopback. `prefix` goes before a command to run it inside."""

    def __init__(self, beside=None):
        require("namespaces")
        # Sharing a user namespace is what lets a veth pair join two without privileges.
        start = [*beside.prefix, "unshare", "--net"] if beside else ["unshare", "-Urn"]
        self._children = []
        self._holder = subprocess.Popen(
            [*start, "sh", "-c", "ip link set lo up && echo up && exec cat"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            env=_environment(),
        )
        assert self._holder.stdout.readline() == "up\n"
        self.pid = self._holder.pid
        assert Path(f"/proc/{self.pid}/ns/net").readlink() != Path("/proc/self/ns/net").readlink()
        self.prefix = [
            "nsenter",
            f"--target={self.pid}",
            "--user",
            "--net",
            "--preserve-credentials",
        ]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for child in self._children:
            with child:
                child.kill()
        self._holder.communicate()

    def ip(self, words):
        done = subprocess.run(
            [*self.prefix, "ip", *words.split()], capture_output=True, text=True, env=_environment()
        )
        assert not done.returncode, done.stderr

    def start_python(self, code):
        """A process with pipes, which ends with the namespace if not before."""
        child = subprocess.Popen(
            [*self.prefix, sys.executable, "-u", "-c", textwrap.dedent(code)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            cwd=ROOT,
            env=_environment(),
        )
        self._children.append(child)
        return child

    def python(self, code):
        """What the code prints. It must succeed and say nothing on stderr."""
        child = self.start_python(code)
        output, errors = child.communicate(timeout=60)
        assert (child.returncode, errors) == (0, "")
        return output


@contextmanager
def lan():
    """Two namespaces joined by a veth pair, at LAN_ADDRESSES."""
    with Namespace() as first, Namespace(beside=first) as second:
        first.ip(f"link add eth0 type veth peer name eth0 netns {second.pid}")
        for namespace, address in zip((first, second), LAN_ADDRESSES, strict=True):
            namespace.ip(f"address add {address}/24 dev eth0")
            namespace.ip("link set eth0 up")
        yield first, second


def _environment():
    path = os.pathsep.join([os.environ.get("PATH", os.defpath), "/usr/sbin", "/sbin"])
    return {**os.environ, "PATH": path, "PYTHONPATH": str(ROOT / "src")}
