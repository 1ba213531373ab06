"""The two ways in which the terminal ends a game."""


class NoTerminalError(Exception):
    """There is nothing to play on. The message is for the player."""


class Interrupted(BaseException):
    """A signal or a hang-up. Not an Exception, so that no error handler swallows it."""

    def __init__(self, signal_number: int) -> None:
        super().__init__(signal_number)
        self.status = 128 + signal_number
