"""The process's own terminal, as its standard streams and its environment describe it."""

import locale
import os
import sys
from collections.abc import Mapping
from contextlib import AbstractAsyncContextManager
from pathlib import Path

from oneonta_tui.frontends.terminal.capabilities import ADVICE, NoTerminalError
from oneonta_tui.frontends.terminal.viewer import Viewer

if sys.platform == "win32":
    from oneonta_tui.frontends.terminal.windows import WindowsConsole as Device
else:
    from oneonta_tui.frontends.terminal.posix import PosixTerminal as Device


def local_viewer(
    *, color: bool | None, ascii: bool, mouse: bool
) -> tuple[Viewer, AbstractAsyncContextManager[None]]:
    """The viewer, and the context that feeds it. For the main thread. Raises `NoTerminalError`."""
    for descriptor, name in enumerate(("input", "output")):
        if not os.isatty(descriptor):
            raise NoTerminalError(
                f"The game needs a terminal, but standard {name} is not one."
                " Run it without a pipe or a redirection, or add --plain to play in lines of text."
            )
    kind = os.environ.get("TERM", "")
    if not kind and sys.platform != "win32":
        raise NoTerminalError(f"TERM is not set, so the kind of terminal is unknown. {ADVICE}")
    device = Device()
    viewer = Viewer(
        kind,
        device.write,
        (0, 0),  # The device measures it, once the terminal is ours.
        color=False if color is None and os.environ.get("NO_COLOR") else color,
        truecolor=os.environ.get("COLORTERM") in ("truecolor", "24bit"),
        ascii=ascii or not _speaks_utf8(),
        mouse=mouse,
    )
    return viewer, device.feeding(viewer)


def _speaks_utf8() -> bool:
    """Going by the locale's name, which tells of the terminal even if it is not installed."""
    if sys.platform == "win32":
        return True
    given = _starting_environment()
    name = given.get("LC_ALL") or given.get("LC_CTYPE") or given.get("LANG") or "C"
    names_no_encoding = "." not in name and name not in ("C", "POSIX", "UTF-8")
    if names_no_encoding and given.get("LC_CTYPE") == os.environ.get("LC_CTYPE"):
        name = locale.getencoding()
    return "utf8" in name.lower().replace("-", "")


def _starting_environment() -> Mapping[str, str]:
    """The environment before Python replaced a C locale by setting LC_CTYPE to a UTF-8 one."""
    try:
        entries = os.fsdecode(Path("/proc/self/environ").read_bytes()).split("\0")
    except OSError:
        replaced = sys.flags.utf8_mode and os.environ.get("LANG", "C") in ("C", "POSIX")
        return {**os.environ, "LC_CTYPE": ""} if replaced else os.environ
    return dict(entry.partition("=")[::2] for entry in entries)
