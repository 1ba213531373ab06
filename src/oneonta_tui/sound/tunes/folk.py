"""A pentatonic air and a Dorian jig, over plain chords."""

from oneonta_tui.sound.score import Category, Piece, Style

_AIR = Style(4, 2, bass="1:4 5:4", accompaniment="- 5 3 5 1 5 3 5")
_JIG = Style(2, 3, bass="1:3 5:3", accompaniment="- 5 3 - 5 3")

_CREEK = Piece(
    "Where the Creek Bends",
    _AIR,
    tempo=92,
    form="ABAC DEAC",
    phrases={
        "A": """
            G | B4:2 D5 E5 D5:3 B4
            C G | E5:2 G5 E5 D5:4
        """,
        "B": """
            Em | B4:2 D5 B4 G4:2 A4 B4
            D | A4:6 G4 A4
        """,
        "C": """
            Em D | B4 D5 E5 B4 A4:3 B4
            G. | G4:6 -:2
        """,
        "D": """
            C | G5:3 A5 G5:2 E5:2
            G/B Em | D5:2 E5 G5 B5:4
        """,
        "E": """
            Am C | A5:2 G5 A5 G5:2 E5:2
            D | D5:6 B4 A4
        """,
    },
)

_HOPS = Piece(
    "The Hop Pickers",
    _JIG,
    tempo=108,
    form="ABAC DEDC",
    phrases={
        "A": """
            Em | E5 B4 B4 G4 B4 E5
            D | F#5 E5 D5 A4:2 F#5
            Em | G5 F#5 E5 B4 C#5 D5
            A | E5 C#5 A4 C#5:2 D5
        """,
        "B": """
            G | B4 D5 G5 B5 A5 G5
            D | F#5 A5 F#5 D5:2 A4
            G A | B4 D5 B4 C#5 E5 C#5
            Bm | B4:3 B4 C#5 D5
        """,
        "C": """
            G | G5 A5 B5 G5 F#5 E5
            D | F#5 D5 A4 D5 E5 F#5
            Em D | G5 E5 B4 A4 D5 F#5
            Em. | E5:5 -
        """,
        "D": """
            Em | B5:2 G5 E5 G5 B5
            D | A5:2 F#5 D5 F#5 A5
            G | G5:2 D5 B4 D5 G5
            D | F#5 G5 A5 D5:3
        """,
        "E": """
            Em | E5 G5 E5 B4:2 E5
            A | C#5 E5 C#5 A4:2 C#5
            G | D5 B4 D5 G5 F#5 E5
            Bm | F#5:3 F#5 G5 A5
        """,
    },
)

_WIN = Piece(
    "Harvest In",
    _JIG,
    tempo=124,
    phrases={
        "A": """
            D | A4 D5 F#5 A5:2 F#5
            G | G5 A5 B5 D5:2 G5
            D A | F#5 A5 F#5 E5 C#5 E5
            D. | D5:6
        """,
    },
)

_LOSS = Piece(
    "The Empty Barn",
    _AIR,
    tempo=100,
    phrases={
        "A": """
            Em C | B4:2 E5 D5 E5:2 G5 E5
            Am D | A4:2 C5 B4 A4:2 D5:2
            Em. | B4:2 G4:2 E4:4
        """,
    },
)

FOLK = Category((_CREEK, _HOPS), _WIN, _LOSS)
