"""All that a table knows of a game: what one seat is told, and what it may do."""

from collections import deque
from collections.abc import Callable, Sequence
from enum import Enum
from typing import Protocol, TypeAlias

from msgspec import Struct

from oneonta_tui.cards.game import Game, Move, Rules, View
from oneonta_tui.play.log import LoggedDeal
from oneonta_tui.play.players import Player


class Unranked(Enum):
    """Why a game stays off the high scores. Each value ends the words "Not ranked: "."""

    DEMO = "demo mode made a move"
    SEED = "the seed was chosen"
    FILE = "opened from a file"
    REPLAY = "a move was taken back"
    RETRY = "not the day's first try"
    LATE = "a past day's deal"
    OPEN = "another hand was face up"
    HINT = "a hint was given"
    CHALLENGE = "a friend's cards"


class Joined(Struct, frozen=True):
    """The game as it stands, in place of whatever the seat was told before."""

    earlier: tuple[View, ...]  # The last view of each earlier deal.


class Dealt(Struct, frozen=True):
    pass


class Moved(Struct, frozen=True):
    seat: int
    move: Move


class Changed(Struct, frozen=True):
    """The view changed though nobody was seen to do anything: a secret question came or went."""


Event: TypeAlias = Joined | Dealt | Moved | Changed


class Update(Struct, frozen=True):
    serial: int  # Counts what this seat has been told, and nothing that it has not.
    event: Event
    view: View  # After the event.
    timed: bool = False  # It will soon be overtaken, so it must be shown at once.


class Seat(Protocol):
    game: Game
    rules: Rules
    unranked: list[Unranked]
    # What has happened and has not been shown yet, oldest first. Never empty at first.
    updates: deque[Update]
    watcher: Callable[[Update], None] | None  # Told of each update as it joins the queue.

    @property
    def players(self) -> Sequence[Player]:
        """Who sits in each seat."""

    def submit(self, move: Move, serial: int) -> bool:
        """Answer the update with this serial. A late, repeated or illegal move changes nothing."""

    def ask_for_deal(self) -> None: ...

    def finished_deal(self, number: int) -> LoggedDeal:
        """All of a deal, hidden cards included, once it is over."""

    def forfeit_rank(self, reason: Unranked) -> None: ...

    def leave(self) -> None: ...
