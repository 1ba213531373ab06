"""How long a test waits for a process before it calls it stuck."""

import sys


def patience(seconds):
    """On a busy machine, Wine can take half a minute to start the program."""
    return seconds * 6 if sys.platform == "win32" else seconds
