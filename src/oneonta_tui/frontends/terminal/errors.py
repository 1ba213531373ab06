"""A terminal that will not do."""


class NoTerminalError(Exception):
    """There is nothing to play on. The message is for the player."""
