"""The player's settings."""

from typing import Annotated

from msgspec import Struct, field

from oneonta_tui.cards.options import ON_OFF, Option, Value

DELAYS = (0.0, 0.1, 0.2, 0.3, 0.5, 0.7, 1.0, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0)
BORDERS = ("blue", "cyan", "red", "magenta", "brown", "grey", "black")
CARD_BACKS = (
    *("Blue linen", "Red linen", "Lattice", "Chequers", "Night sky", "Waves", "Zigzag", "Basket"),
    *("Pinstripe", "Clover", "Valentine", "Maze", "Polka", "Sunset", "Rain", "Floppy"),
)
TUNES = ("ragtime", "waltz", "blues", "march", "folk", "baroque")
COLOURS = range(16, 256)  # As a 256-colour terminal numbers them.
PORTRAITS = ("fringe", "curls", "braids", "cap", "beard", "cat")


class Settings(Struct, frozen=True, kw_only=True):
    sound: Annotated[bool, Option("Sound", ON_OFF, "Off, it silences effects and music.")] = True
    autosort: Annotated[bool, Option("Autosort", ON_OFF, "Sort your hand for you.")] = True
    autotrick: Annotated[bool, Option("Autotrick", ON_OFF, "Clear each trick after the delay.")] = (
        True
    )
    delay: Annotated[float, Option("Delay", DELAYS, "Seconds between moves.")] = 1.0
    border: Annotated[str, Option("Border", BORDERS, "The colour of the frame.")] = "blue"
    autoplay: Annotated[
        bool, Option("AutoPlay Last Trick", ON_OFF, "Play your last card for you.")
    ] = False
    forced_cards: Annotated[
        bool, Option("Play forced cards", ON_OFF, "Play a card for you when no other may be.")
    ] = False
    animation: Annotated[
        str, Option("Animation", ("normal", "fast", "off"), "How fast the cards move.")
    ] = "normal"
    automouse: Annotated[
        bool,
        Option("Automouse", ON_OFF, "Start the selection on your lowest card that follows suit."),
    ] = True
    unseen: Annotated[
        bool, Option("Unseen cards", ON_OFF, "List the cards that you have not yet seen.")
    ] = False
    table_talk: Annotated[
        bool, Option("Table talk", ON_OFF, "Let the computer players chat. They give nothing away.")
    ] = True
    portrait: Annotated[str, Option("Your portrait", PORTRAITS, "How you look.")] = PORTRAITS[0]
    effects: Annotated[bool, Option("Sound effects", ON_OFF, "Cards, tricks and results.")] = True
    music: Annotated[
        str,
        Option(
            "Music",
            ("off", "endings", "always"),
            "When music plays. F1 silences it too.",
            names=("Off", "On a win or loss", "All the time"),
        ),
    ] = "off"
    tunes: tuple[str, ...] = TUNES
    background: Annotated[
        str,
        Option(
            "Background",
            ("felt", "wood", "marble", "brick", "colour"),
            "What the table is made of.",
        ),
    ] = "felt"
    background_colour: Annotated[int, Option("Background colour", COLOURS, "Any colour.")] = 24
    text_colour: Annotated[int, Option("Text colour", COLOURS, "Of the words on the table.")] = 231
    card_back: Annotated[str, Option("Card back", CARD_BACKS, "One of sixteen.")] = CARD_BACKS[0]
    card_front: Annotated[
        str, Option("Card front", ("classic", "jumbo"), "Jumbo has big ranks, to read from afar.")
    ] = "classic"
    four_colours: Annotated[
        bool,
        Option(
            "Four-colour deck", ON_OFF, "A colour for each suit, chosen for colour-blind eyes too."
        ),
    ] = False
    display: Annotated[
        str,
        Option(
            "Display size",
            ("automatic", "huge", "large", "classic"),
            "Automatic fills the window. The others are 120x37, 100x31 and 80x25.",
        ),
    ] = "automatic"
    name: str = ""  # Empty until the player has been asked.
    device: str = ""  # The last cable or modem.
    encrypted_only: bool = False  # As the flag of that name.
    welcomed: bool = False  # Whether the title has stopped pointing to the lesson.
    forced_cards_offered: bool = False
    setups: dict[str, dict[str, Value]] = field(default_factory=dict)  # Last choices, by mode.
