"""What the command line asks of a front end."""

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from msgspec import Struct, field

from oneonta_tui.cards.mode import Mode
from oneonta_tui.cards.options import Value
from oneonta_tui.net.plans import Hosting, Joining
from oneonta_tui.play.challenge.code import Challenge
from oneonta_tui.play.records import Record
from oneonta_tui.play.session import NewGame
from oneonta_tui.registry import DAILY_MODES


class TodaysDeal(Struct, frozen=True):
    mode: Mode = DAILY_MODES[0]


class Challenged(Struct, frozen=True):
    challenge: Challenge | None  # None to ask for its code.


class Puzzles(Struct, frozen=True):
    mode: Mode | None = None
    theme: str | None = None


class Replay(Struct, frozen=True):
    record: Record


Start: TypeAlias = (
    NewGame | Record | TodaysDeal | Challenged | Puzzles | Replay | Hosting | Joining | None
)


class Launch(Struct, frozen=True, kw_only=True):
    color: bool | None = None  # None leaves it to the terminal and NO_COLOR.
    ascii: bool = False
    mouse: bool = True
    intro: bool = True
    demo: bool = False
    overrides: Mapping[str, Value] = field(default_factory=dict)  # Settings for this run only.
    start: Start = None  # None for the menu.
    # Gives a `Host`, with its owner's `Profile`, the ways in that need another front end.
    equip_host: Callable[[Any, Any], None] = lambda host, profile: None
