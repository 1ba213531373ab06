"""The terminal that a `Program` runs in. Each kind starts a process and has the same methods."""

import sys

if sys.platform == "win32":
    from harness.terminals.console import Console as Terminal
else:
    from harness.terminals.pty import Pty as Terminal

__all__ = ["Terminal"]
