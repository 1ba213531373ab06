"""What a table reports besides the moves. Each piece comes with its words."""

from collections.abc import Sequence

from msgspec import Struct

from oneonta_tui.bots.bot import Decision
from oneonta_tui.coach.review import Account


class News(Struct, frozen=True):
    text: str


class Hint(News, frozen=True):
    advice: Decision


class Weighed(News, frozen=True):
    """The coach has gone through the finished game."""

    account: Account


class ClaimOffer(News, frozen=True):
    """The rest of the deal can be played out at once."""


class ForcedCardOffer(News, frozen=True):
    """The setting `forced_cards` would play this one."""


class DailyBegun(News, frozen=True):
    pass


class ChallengeBegun(News, frozen=True):
    pass


class DailyResult(News, frozen=True):
    """The text is the lines to share."""

    by_deal: Sequence[tuple[int, int]]  # The player's score and that of best play.
    is_first: bool
    standard: str  # What that second score is called.


class SentAway(News, frozen=True):
    """The host's table is closed to this guest."""


class NextGameBegun(News, frozen=True):
    """The host has gone on to another game, whether this one was finished or not."""
