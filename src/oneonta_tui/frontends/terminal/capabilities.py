"""What this terminal can do, learned from the environment and never by asking it.

A query that goes unanswered delays the start, and one answered late arrives as keys.
"""

import locale
import os
import re
import sys
from collections.abc import Mapping
from pathlib import Path

import jinxed
from msgspec import Struct

from oneonta_tui.frontends.terminal.errors import NoTerminalError
from oneonta_tui.text import quoted

_PADDING = re.compile(r"\$<[\d.*/]+>")  # A pause for a slow terminal, not text to send.
_ADVICE = "Try a terminal window with TERM=xterm-256color, or add --plain to play in lines of text."

_MODES_ON, _MODES_OFF = "\x1b[?7l\x1b[?2004h", "\x1b[?2004l\x1b[?7h"  # No wrap; mark pastes.
# Switched on without asking first, since tmux does not answer.
_MOUSE_ON, _MOUSE_OFF = "\x1b[?1000h\x1b[?1006h", "\x1b[?1006l\x1b[?1000l"


class Capabilities(Struct, frozen=True):
    colors: int  # 256, 16, 8 or 0.
    enter: str  # Takes the screen over.
    leave: str  # Gives it back.


def require_terminal(term: str) -> None:
    for descriptor, name in enumerate(("input", "output")):
        if not os.isatty(descriptor):
            raise NoTerminalError(
                f"The game needs a terminal, but standard {name} is not one."
                " Run it without a pipe or a redirection, or add --plain to play in lines of text."
            )
    if not term and sys.platform != "win32":
        raise NoTerminalError(f"TERM is not set, so the kind of terminal is unknown. {_ADVICE}")
    if term in ("dumb", "unknown"):
        raise _cannot_move(term)


def find_capabilities(term: str, *, mouse: bool) -> Capabilities:
    """From jinxed, blessed's own terminfo. A whole `blessed.Terminal` would double the start-up."""
    if sys.platform == "win32":
        term = jinxed.get_term(1)  # This also makes the console obey escape sequences.
    try:
        terminfo = jinxed.Terminal(term, 1)
        colors = terminfo.tigetnum("colors")
    except jinxed.error:
        terminfo = jinxed.Terminal("xterm-256color", 1)
        colors = _colors_by_terminfo(term, default=256)
    if os.environ.get("COLORTERM") in ("truecolor", "24bit"):
        colors = 256

    def code(name: str) -> str:
        return _PADDING.sub("", (terminfo.tigetstr(name) or b"").decode("latin-1"))

    if not code("cup").startswith("\x1b["):
        raise _cannot_move(term)
    mouse_on, mouse_off = (_MOUSE_ON, _MOUSE_OFF) if mouse else ("", "")
    shell_screen = code("rmcup") or code("clear")
    return Capabilities(
        colors=next((depth for depth in (256, 16, 8) if colors >= depth), 0),
        enter=f"{code('smcup')}{code('civis')}{_MODES_ON}{mouse_on}",
        leave=f"{mouse_off}{_MODES_OFF}{code('sgr0')}{shell_screen}{code('cnorm')}",
    )


def speaks_utf8() -> bool:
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


def _colors_by_terminfo(term: str, default: int) -> int:
    """jinxed knows few terminals and takes the rest for xterm. The system may know better."""
    if sys.platform == "win32":
        return default
    try:
        import curses
    except ImportError:
        return default
    try:
        curses.setupterm(term, 1)
    except (curses.error, UnicodeError):
        return default
    move = curses.tigetstr("cup")
    if not move or not move.startswith(b"\x1b["):
        raise _cannot_move(term)
    return curses.tigetnum("colors")


def _cannot_move(term: str) -> NoTerminalError:
    return NoTerminalError(
        f"TERM is {quoted(term)}, a terminal that cannot move its cursor as the game needs."
        f" {_ADVICE}"
    )
