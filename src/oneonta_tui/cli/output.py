"""Writing to streams that may be closed, full or unable to show every character."""

import os
import sys
from contextlib import suppress
from typing import TextIO

from oneonta_tui.causes import cause


class OutputError(Exception):
    """Standard output takes no more. The cause is the OSError."""


def say(text: str, *, ascii_only: bool = False) -> None:
    """Write a line to standard output, at once."""
    try:
        _write(text, sys.stdout, ascii_only)
    except OSError as error:
        # Otherwise Python would fail again on leaving, as it flushes what is left.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise OutputError(cause(error)) from error


def warn(message: str) -> None:
    with suppress(OSError):
        _write(f"oneonta: {message}", sys.stderr, ascii_only=False)


def _write(text: str, stream: TextIO | None, ascii_only: bool) -> None:
    if stream is not None:
        encoding = "ascii" if ascii_only else stream.encoding or "utf-8"
        print(text.encode(encoding, "replace").decode(encoding), file=stream, flush=True)
