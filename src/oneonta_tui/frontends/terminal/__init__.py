"""The real terminal: cells go out, keys and clicks come in, and it is left as it was found."""

from oneonta_tui.frontends.interrupted import Interrupted
from oneonta_tui.frontends.terminal.errors import NoTerminalError
from oneonta_tui.frontends.terminal.terminal import Terminal

__all__ = ["Interrupted", "NoTerminalError", "Terminal"]
