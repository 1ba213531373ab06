"""The nine computer players. Their faces and their talk are the screen's business."""

from msgspec import Struct

from oneonta_tui.bots.bot import BEGINNER, EXPERT, INTERMEDIATE

CAREFUL, STEADY, BOLD = -1, 0, 1
STYLE_NAMES = {CAREFUL: "careful", STEADY: "steady", BOLD: "bold"}


class Character(Struct, frozen=True):
    name: str
    level: str
    boldness: int  # How much sooner than a steady player it bids.
    twin: str  # Plays alike, and sits down when a table of one level needs more than three.


# At each level the steady one comes first, and is the first to be seated.
CHARACTERS = {
    character.name: character
    for character in [
        Character("Gus", BEGINNER, STEADY, "Hank"),
        Character("Pip", BEGINNER, BOLD, "Kit"),
        Character("Dot", BEGINNER, CAREFUL, "Flo"),
        Character("Vera", INTERMEDIATE, STEADY, "Nora"),
        Character("Otis", INTERMEDIATE, BOLD, "Lyle"),
        Character("Mabel", INTERMEDIATE, CAREFUL, "Edna"),
        Character("Amara", EXPERT, STEADY, "Zuri"),
        Character("Rafa", EXPERT, BOLD, "Nico"),
        Character("Ingrid", EXPERT, CAREFUL, "Sigrid"),
    ]
}


def at_level(level: str) -> list[Character]:
    return [character for character in CHARACTERS.values() if character.level == level]
