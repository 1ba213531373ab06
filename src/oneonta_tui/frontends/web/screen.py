"""All that the page can draw, and all that it can say. `page/screen.js` has the same shapes.

The page knows no game: it draws a `WebPage`, and sends back the id of what was chosen.
"""

from collections.abc import Sequence
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

Short = Annotated[str, Meta(max_length=1000)]
Values = Annotated[dict[Short, Short], Meta(max_length=16)]


class Greeting(Struct, frozen=True, tag="hello"):
    """A browser's first message."""

    code: Short = ""  # What follows the # in its address, and so is in no request or referrer.
    kept: Values = {}  # The last `WebPage.keep`.


class Tap(Struct, frozen=True, tag="tap"):
    id: Short
    values: Values = {}  # A form's, by the names of its fields.


class Probe(Struct, frozen=True, tag="ping"):
    """A page cannot see a WebSocket's own pings. The answer is `PONG`."""


FromPage: TypeAlias = Greeting | Tap | Probe
PONG = "null"


class Part(Struct, frozen=True, omit_defaults=True):
    pass


class Button(Part, frozen=True):
    id: str
    label: str
    look: Literal["", "main", "quiet", "chosen"] = ""
    note: str = ""  # A second line.
    confirm: str = ""  # If set, a tap only picks it, and a button with these words sends it.
    badge: int = 0


class Card(Part, frozen=True):
    rank: str
    suit: str  # Its symbol.
    ink: str
    name: str  # As it is spoken.
    art: str = ""  # A relative URL, as every picture is.
    id: str = ""  # If it may be chosen.
    confirm: str = ""
    why_not: str = ""  # If others may be chosen, and it may not.
    is_trump: bool = False
    is_marked: bool = False
    caption: str = ""


class Item(Part, frozen=True):
    text: str
    note: str = ""
    face: str = ""
    buttons: Sequence[Button] = ()


class Field(Part, frozen=True):
    """A line of text, or with `options` one of those."""

    name: str
    label: str
    value: str = ""
    options: Sequence[str] = ()
    pictures: Sequence[str] = ()  # One for each option.
    help: str = ""
    longest: int = 100
    is_code: bool = False  # Capitals, and no help with spelling.


class SeatPlate(Part, frozen=True):
    name: str
    face: str
    facts: Sequence[str]
    said: str = ""
    badge: str = ""
    played: Card | None = None
    is_to_move: bool = False
    is_out: bool = False
    note: str = ""


class Block(Part, frozen=True, tag=str.lower):
    pass


class Heading(Block, frozen=True):
    text: str


class Text(Block, frozen=True):
    phrases: Sequence[tuple[str, str]]  # Each with its tone: one of `Tone`, in lower case.


class Items(Block, frozen=True):
    items: Sequence[Item]
    is_log: bool = False  # Its end is kept in sight.


class Grid(Block, frozen=True):
    head: Sequence[str]
    rows: Sequence[Sequence[str]]  # After a newline, a cell goes on in small print.
    foot: Sequence[str] = ()


class Fields(Block, frozen=True, tag="form"):
    id: str
    fields: Sequence[Field]
    submit: str = ""  # With no button, each change is sent at once.


class Choices(Block, frozen=True):
    buttons: Sequence[Button]
    is_menu: bool = False  # One under another.


class CardRow(Block, frozen=True, tag="cards"):
    label: str
    cards: Sequence[Card]
    is_small: bool = False
    backs: int = 0  # Those that lie face down.
    is_fan: bool = False  # An ornament.


class Share(Block, frozen=True):
    """Something to pass on to a friend."""

    label: str
    text: str
    is_link: bool = False  # Then it may be relative, such as `#CODE`.


class Switch(Block, frozen=True):
    """A setting that the page keeps and obeys by itself."""

    name: Literal["sound", "four-colours"]
    label: str


class Felt(Block, frozen=True):
    """A table of cards. It fills the window."""

    facts: Sequence[str]
    seats: Sequence[SeatPlate]  # Clockwise, from the one at the bottom.
    middle: Card | None
    status: str
    panel: Sequence[Block]  # What is asked, or how the deal went.
    hands: Sequence[CardRow]


class Overlay(Part, frozen=True):
    """It lies over the screen."""

    title: str
    blocks: Sequence[Block]
    close: Button | None = None  # The presenter adds it.


class WebPage(Part, frozen=True):
    title: str
    blocks: Sequence[Block]
    subtitle: str = ""
    bar: Sequence[Button] = ()  # Along the bottom.
    trouble: str = ""  # Stays in sight for as long as it is sent.
    turn: str = ""  # The page buzzes when this becomes something new.
    code: str = ""  # To put after the # in the address.
    is_final: bool = False  # If the link now drops, there is nothing to come back to.
    # The presenter adds the rest.
    sheet: Overlay | None = None
    notice: tuple[int, str] | None = None  # Shown for a while, each time that its number grows.
    spoken: Sequence[tuple[int, str]] = ()  # For a screen reader, numbered likewise.
    keep: dict[str, str] = {}  # For the browser to store, and give back in its next `Greeting`.


def text(words: str, tone: str = "plain") -> Text:
    return Text([(words, tone)])
