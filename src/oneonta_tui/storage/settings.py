"""The player's settings."""

from typing import Annotated

from msgspec import Struct, field

from oneonta_tui.rules.options import ON_OFF, Option, Value

DELAYS = (0.0, 0.1, 0.2, 0.3, 0.5, 0.7, 1.0, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0)
BORDERS = ("blue", "cyan", "red", "magenta", "brown", "grey", "black")
PORTRAITS = ("fringe", "curls", "braids", "cap", "beard", "cat")


class Settings(Struct, frozen=True, kw_only=True):
    sound: Annotated[bool, Option("Sound", ON_OFF, "Play sound effects.")] = True
    autosort: Annotated[bool, Option("Autosort", ON_OFF, "Sort your hand for you.")] = True
    autotrick: Annotated[bool, Option("Autotrick", ON_OFF, "Clear each trick after the delay.")] = (
        True
    )
    delay: Annotated[float, Option("Delay", DELAYS, "Seconds between moves.")] = 1.0
    border: Annotated[str, Option("Border", BORDERS, "The colour of the frame.")] = "blue"
    autoplay: Annotated[
        bool, Option("AutoPlay Last Trick", ON_OFF, "Play your last card for you.")
    ] = False
    animation: Annotated[
        str, Option("Animation", ("normal", "fast", "off"), "How fast the cards move.")
    ] = "normal"
    automouse: Annotated[
        bool,
        Option("Automouse", ON_OFF, "Start the selection on your lowest card that follows suit."),
    ] = True
    table_talk: Annotated[
        bool, Option("Table talk", ON_OFF, "Let the computer players chat. They give nothing away.")
    ] = True
    portrait: Annotated[str, Option("Your portrait", PORTRAITS, "How you look.")] = PORTRAITS[0]
    name: str = ""  # Empty until the player has been asked.
    device: str = ""  # The last cable or modem.
    welcomed: bool = False  # Whether the title has stopped pointing to the lesson.
    setups: dict[str, dict[str, Value]] = field(default_factory=dict)  # Last choices, by mode.
