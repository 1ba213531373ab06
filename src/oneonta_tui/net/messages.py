"""The messages of the protocol: one JSON object a line. See docs/protocol.md."""

from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct, field

VERSION = 1
ENCRYPTION = "encryption"  # What a refusal `needs`, at a table that takes no plain link.
LONGEST_CHAT = 120
MOST_WATCHERS = 8
MOST_TALLIED = 12
# For a secret question. The same in every deal, asked or not, so that it gives nothing away.
WINDOW_SECONDS = 5.0

Word = Annotated[str, Meta(max_length=64)]
Count = Annotated[int, Meta(ge=0, le=10**9)]


class Message(Struct, frozen=True, tag_field="t", tag=str.lower, omit_defaults=True):
    pass


class Ping(Message, frozen=True):
    pass


# From a guest.


class Hello(Message, frozen=True):
    v: int
    name: Word = ""
    face: Word = ""
    code: Word = ""
    token: Word = ""
    game_id: Word = ""  # The game that the guest already knows some of,
    deals: Count = 0  # and how many finished deals of it.
    knows: Annotated[str, Meta(max_length=2000)] = ""  # Optional rules, with spaces between.
    evening: bool = False  # Whether it can watch and own a table, and so be told of such things.
    watch: bool = False  # It wants no seat.


class Proposal(Message, frozen=True, tag="play"):
    n: Count
    move: Word


class Ready(Message, frozen=True):
    pass


class Say(Message, frozen=True):
    text: Annotated[str, Meta(max_length=LONGEST_CHAT)]


class DemoSwitch(Message, frozen=True, tag="demo"):
    on: bool


class WantSeat(Message, frozen=True, tag="sit"):
    """A watcher's."""

    on: bool


# From the guest who owns the table.


class Start(Message, frozen=True):
    pass


class ToLobby(Message, frozen=True, tag="lobby"):
    pass


class SetRules(Message, frozen=True, tag="rules"):
    rules: dict[str, bool | int | str]


class Place(Message, frozen=True):
    seat: Count
    name: Word  # Of someone seated, or of a character.


class Swap(Message, frozen=True):
    one: Count
    other: Count


class StandIn(Message, frozen=True, tag="stand_in"):
    pass


class LetIn(Message, frozen=True, tag="let_in"):
    name: Word
    seat: Count


class Remove(Message, frozen=True):
    name: Word


# From the host.


class Welcome(Message, frozen=True):
    v: int
    token: Word
    name: Word = ""  # As the table knows them.
    seat_code: Word = ""
    code: Word = ""  # The table's, which whoever came by seat code has not seen.


class Refused(Message, frozen=True):
    """The last message on its link. The guest has its own words for each reason."""

    why: Word
    v: int = 0
    needs: Annotated[str, Meta(max_length=2000)] = ""  # The table's rules that `knows` lacked.


class Sitter(Struct, frozen=True, omit_defaults=True):
    name: Word
    character: Word | None = None
    face: Word = ""
    away: bool = False
    computer: bool = False  # A person's seat that the computer is playing.


class RoomState(Message, frozen=True, tag="table"):
    game: Word
    rules: dict[str, bool | int | str]  # Empty if unchanged, for a guest who said `evening`.
    seat: Count
    sitters: Annotated[tuple[Sitter, ...], Meta(max_length=7)]
    game_id: Word = ""  # Empty in the lobby.
    helped: bool = False  # Whether the computer has played for this guest in this game.
    watching: bool = False  # `seat` is then only the side that the table is seen from.


class Watcher(Struct, frozen=True, omit_defaults=True):
    name: Word
    wants_seat: bool = False
    promised: Count | None = None  # The seat that they take at the next deal.


class Company(Message, frozen=True):
    owner: Count | None = None  # A seat.
    watchers: Annotated[tuple[Watcher, ...], Meta(max_length=MOST_WATCHERS)] = ()
    dated: Annotated[tuple[Count, ...], Meta(max_length=7)] = ()  # Seats that lack newer rules.
    unencrypted: Annotated[tuple[Word, ...], Meta(max_length=7 + MOST_WATCHERS)] = ()  # Names.


class Tallied(Struct, frozen=True, omit_defaults=True):
    name: Word
    won: Count = 0
    played: Count = 0


class Tally(Message, frozen=True):
    games: Count = 0
    rows: Annotated[tuple[Tallied, ...], Meta(max_length=MOST_TALLIED)] = ()


class Readied(Message, frozen=True):
    """The seats whose people have asked for the next deal."""

    seats: Annotated[tuple[Count, ...], Meta(max_length=7)] = ()


class Show(Message, frozen=True):
    """The whole view."""

    n: Count
    view: dict[str, Any]
    fresh: bool = False  # Just dealt, and not joined part-way.
    timed: bool = False


class ViewStep(Message, frozen=True, tag="step"):
    """The next view, as a change to the last."""

    seat: Count | None = None  # Only if the last view did not show whose move it was.
    move: Word = ""
    won: Count | None = None
    dealt: bool = False
    timed: bool = False
    set: dict[str, Any] = field(default_factory=dict)
    add: dict[str, list[Any]] = field(default_factory=dict)


class FinishedDeal(Message, frozen=True, tag="finished"):
    """A deal that is over, with all of its cards."""

    dealer: Count
    hands: Annotated[tuple[str, ...], Meta(max_length=7)]  # Each is cards with spaces between.
    turned: Word | None
    moves: str  # With commas between, and without the answers that changed nothing.
    last: Count  # The seat that made the last of them.
    seed: str = ""  # Once the game is over.
    kitty: str = ""


class ChatLine(Message, frozen=True, tag="said"):
    name: Word
    text: Annotated[str, Meta(max_length=LONGEST_CHAT)]
    again: bool = False  # It was sent before, over an earlier link.
    own: bool = False  # News of the guest to whom it is sent.


Request: TypeAlias = Start | ToLobby | SetRules | Place | Swap | StandIn | LetIn | Remove
FromGuest: TypeAlias = Hello | Proposal | Ready | Say | DemoSwitch | WantSeat | Request | Ping
OfTheRoom: TypeAlias = RoomState | Company | Tally
FromHost: TypeAlias = (
    Welcome | Refused | OfTheRoom | Readied | Show | ViewStep | FinishedDeal | ChatLine | Ping
)
Refusal: TypeAlias = Literal[
    "version", "code", "full", "started", "replaced", "removed", "closed", "busy"
]
