"""What a test may need that not every system has. This is the only place that skips a test.

A test says so with `@pytest.mark.needs("fifos")`. A helper calls `require`, so that its users
need no mark.
"""

import os
import shutil
import socket
import subprocess
import sys
from functools import cache
from importlib.util import find_spec

import pytest


def _posix():
    return os.name == "posix"


def _linux():
    return sys.platform == "linux"


def _programs(*names):
    return _posix() and all(map(shutil.which, names))


def _ipv6():
    socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    return True


def _namespaces():
    path = os.pathsep.join([os.environ.get("PATH", os.defpath), "/usr/sbin", "/sbin"])
    command = ["unshare", "-Urn", "ip", "link", "add", "type", "veth"]
    return not subprocess.run(command, capture_output=True, env={"PATH": path}).returncode


def _chromium():
    return _posix() and shutil.which("chromium") and shutil.which("chromedriver")


NEEDS = {
    "pty": ("a POSIX pseudo-terminal", _posix),
    "console": ("a Windows console", lambda: sys.platform == "win32"),
    # macOS revokes a terminal when its program ends, and lets none end with its output unread.
    "lasting pty": ("a pseudo-terminal that outlasts its program, as Linux's does", _linux),
    "signals": ("POSIX signals", _posix),
    "sh": ("a POSIX shell", _posix),
    "symlinks": ("symbolic links, which Windows keeps for administrators", _posix),
    "fifos": ("named pipes in the file system", _posix),
    "file modes": ("POSIX file modes", _posix),
    "locales": ("a terminal whose encoding the locale names", _posix),
    "proc": ("Linux's /proc", _linux),
    "xdg": ("XDG folders", _linux),
    "namespaces": ("Linux network namespaces, and `ip`", lambda: _linux() and _namespaces()),
    "ipv6": ("IPv6 on loopback", _ipv6),
    "ssh": ("the OpenSSH client on a POSIX system", lambda: _posix() and shutil.which("ssh")),
    "chromium": ("Chromium and chromedriver on the PATH of a POSIX system", _chromium),
    "zbar": ("zbarimg, which reads QR codes", lambda: _programs("zbarimg")),
    "xterm": (
        "xterm, Xvfb, xdotool and ImageMagick",
        lambda: _programs("xterm", "Xvfb", "xdotool", "import"),
    ),
    "caddy": ("Caddy on a POSIX system", lambda: _programs("caddy")),
    "gcc": ("gcc on a POSIX system", lambda: _posix() and shutil.which("gcc")),
    "openspiel": ("open-spiel, which has no wheel for this system", lambda: find_spec("pyspiel")),
}


@cache
def has(name):
    try:
        return bool(NEEDS[name][1]())
    except OSError:
        return False


def require(*names):
    __tracebackhide__ = True  # So that the skip is reported at the caller.
    for name in names:
        if not has(name):
            pytest.skip(f"needs {NEEDS[name][0]}", allow_module_level=True)
