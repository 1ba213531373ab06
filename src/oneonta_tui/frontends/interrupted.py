"""How a signal or a hang-up ends a front end."""


class Interrupted(BaseException):
    """Not an Exception, so that no error handler swallows it."""

    def __init__(self, signal_number: int) -> None:
        super().__init__(signal_number)
        self.status = 128 + signal_number
