"""The nine computer players. Their faces and their talk are the screen's business."""

from msgspec import Struct

from oneonta_tui.bots.bot import BEGINNER, EXPERT, INTERMEDIATE

CAREFUL, STEADY, BOLD = -1, 0, 1
STYLE_NAMES = {CAREFUL: "careful", STEADY: "steady", BOLD: "bold"}


class Character(Struct, frozen=True):
    name: str
    level: str
    boldness: int  # How much sooner than a steady player it bids.


# At each level the steady one comes first, and is the first to be seated.
CHARACTERS = {
    character.name: character
    for character in [
        Character("Gus", BEGINNER, STEADY),
        Character("Pip", BEGINNER, BOLD),
        Character("Dot", BEGINNER, CAREFUL),
        Character("Vera", INTERMEDIATE, STEADY),
        Character("Otis", INTERMEDIATE, BOLD),
        Character("Mabel", INTERMEDIATE, CAREFUL),
        Character("Amara", EXPERT, STEADY),
        Character("Rafa", EXPERT, BOLD),
        Character("Ingrid", EXPERT, CAREFUL),
    ]
}


def at_level(level: str) -> list[Character]:
    return [character for character in CHARACTERS.values() if character.level == level]
