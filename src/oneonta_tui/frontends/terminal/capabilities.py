"""What a kind of terminal can do, learned from blessed and never by asking the terminal.

A query that goes unanswered delays the start, and one answered late arrives as keys.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any

import blessed

from oneonta_tui.text import quoted

ADVICE = "Try a terminal window with TERM=xterm-256color, or add --plain to play in lines of text."


class NoTerminalError(Exception):
    """There is nothing to play on. The message is for the player."""


@contextmanager
def environment_hidden() -> Iterator[None]:
    """blessed takes these to describe every terminal, and under NO_COLOR moves no cursor."""
    names = ("TERM", "COLORTERM", "NO_COLOR", "FORCE_COLOR", "CLICOLOR_FORCE")
    hidden = {name: os.environ.pop(name) for name in names if name in os.environ}
    try:
        yield
    finally:
        os.environ.update(hidden)


def describe(
    kind: str, stream: IO[str], *, color: bool | None, truecolor: bool
) -> tuple[blessed.Terminal, int]:
    """What to draw with, and in how many colours. A kind unknown to blessed passes for xterm."""
    with environment_hidden():
        # The kind becomes the name of a module, so it must not name a private one.
        terminal = blessed.Terminal(kind if kind[:1].isalnum() else None, stream, True)
        if kind in ("dumb", "unknown") or not terminal.move_yx(0, 0).startswith("\x1b["):
            raise NoTerminalError(
                f"TERM is {quoted(kind)}, a terminal that cannot move its cursor as the game needs."
                f" {ADVICE}"
            )
        known = 256 if truecolor else terminal.number_of_colors
        colors = next((depth for depth in (256, 16, 8) if known >= depth), 8 if color else 0)
        if color is False:
            colors = 0
        if colors and not _has_codes(terminal, colors):
            terminal = blessed.Terminal("xterm-256color" if colors > 8 else "ansi", stream, True)
    return terminal, colors


def _has_codes(terminal: blessed.Terminal, colors: int) -> bool:
    """A terminal can have more colours than its description, and xterm-16color's come out alike."""
    code: Any = terminal.color
    return code(1) != code(2) and (colors < 256 or code(255).endswith((";255m", ":255m")))


def switches(terminal: blessed.Terminal, *, mouse: bool) -> tuple[str, str]:
    """What takes the screen over, and what gives it back."""
    # blessed's own switches for these modes ask first, and tmux does not answer.
    mode = terminal.DecPrivateMode
    clicks = [mode.MOUSE_REPORT_CLICK, mode.MOUSE_EXTENDED_SGR] if mouse else []
    modes = [(mode.DECAWM, "lh"), *((each, "hl") for each in (mode.BRACKETED_PASTE, *clicks))]
    on, off = ("".join(f"\x1b[?{each}{ends[at]}" for each, ends in modes) for at in (0, 1))
    shell_screen = terminal.exit_fullscreen or terminal.clear
    return (
        f"{terminal.enter_fullscreen}{terminal.hide_cursor}{on}",
        f"{off}{terminal.normal}{shell_screen}{terminal.normal_cursor}",
    )
