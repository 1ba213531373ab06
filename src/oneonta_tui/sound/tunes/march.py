"""Marches, in two-four and in six-eight, each with a trio in the subdominant."""

from oneonta_tui.sound.score import Category, Piece, Style

_QUICKSTEP = Style(2, 4, bass="1:2 -:2 5:2 -:2", accompaniment="-:2 3 3 -:2 7:2")
_SIX_EIGHT = Style(2, 3, bass="1:2 - 5:2 -", accompaniment="-:2 3 -:2 7")

_TRUMPS = Piece(
    "Parade of the Trumps",
    _QUICKSTEP,
    tempo=112,
    form="ABAC DEDF",
    phrases={
        "A": """
            Bb | F4:3 Bb4 D5:2 F5:2
            Bb | F5:3 G5 F5:2 D5:2
            Eb | Eb5:3 F5 G5:2 Bb4:2
            Bb | D5:6 -:2
        """,
        "B": """
            F7 | C5:3 D5 Eb5:2 A4:2
            Bb | Bb4:3 C5 D5:2 F5:2
            C7 | G5:3 E5 C5:2 E5:2
            F | F5:4 C5:2 A4:2
        """,
        "C": """
            Cm/Eb | G5:3 F5 Eb5:2 C5:2
            Bb/F | F5:3 D5 Bb4:2 D5:2
            F7 | C5:3 C5 Eb5:2 A4:2
            Bb. | Bb4:6 -:2
        """,
        "D": """
            Eb | G4:4 Bb4:4
            Eb | Eb5:6 D5 Eb5
            Ab | C5:4 Eb5:3 C5
            Eb | Bb4:8
        """,
        "E": """
            Bb7 | Ab4:4 D5:4
            Eb | Eb5:6 F5 G5
            F7 | F5:4 C5:3 Eb5
            Bb7 | D5:4 Bb4:2 Ab4:2
        """,
        "F": """
            Ab | C5:3 Eb5 Ab5:4
            Eb/Bb | G5:3 F5 Eb5:2 G5:2
            Bb7 | F5:3 Bb4 D5:2 F5:2
            Eb. | Eb5:6 -:2
        """,
    },
)

_FAIR = Piece(
    "Off to the County Fair",
    _SIX_EIGHT,
    tempo=116,
    form="ABAC DEDF",
    phrases={
        "A": """
            C | C5:2 G4 E5:2 C5
            C | G5:3 G5 F5 E5
            G7 | F5:2 D5 B4:2 G4
            C | C5:2 D5 E5:3
        """,
        "B": """
            F | A5:2 F5 C5:2 F5
            C | G5:2 E5 C5:2 E5
            D7 | D5 E5 F#5 A5:2 F#5
            G | G5:3 G4 A4 B4
        """,
        "C": """
            F | A5:2 A5 A5 G5 F5
            C/G | E5:2 G5 C5:2 E5
            G7 | D5 E5 F5 B4:2 D5
            C. | C5:4 -:2
        """,
        "D": """
            F | A4:3 C5:2 D5
            F | C5:5 F5
            C7 | E5:3 G5:2 Bb4
            F | A4:5 C5
        """,
        "E": """
            Bb | D5:3 F5:2 D5
            F | C5:3 A4:2 C5
            G7 | B4:2 D5 G5:2 F5
            C7 | E5:3 C5:2 Bb4
        """,
        "F": """
            Bb | D5:2 F5 Bb5:3
            F/C | A5:2 G5 F5:2 C5
            C7 | E5 F5 G5 C5:2 E5
            F. | F5:4 -:2
        """,
    },
)

_WIN = Piece(
    "Colours Flying",
    _SIX_EIGHT,
    tempo=126,
    phrases={
        "A": """
            C | G4 G4 G4 C5:2 E5
            F | F5 F5 F5 A5:2 F5
            C/G | G5:2 E5 G5:2 C6
            G7 | B5:2 G5 G5 A5 B5
            C. | C6:6
        """,
    },
)

_LOSS = Piece(
    "The Long Way Home",
    _QUICKSTEP,
    tempo=84,
    phrases={
        "A": """
            Cm | G5:3 G5 Eb5:3 C5
            Fm | F5:3 Eb5 C5:2 Ab4:2
            G7 | G4:3 D5 B4:4
            Cm. | C5:8
        """,
    },
)

MARCH = Category((_TRUMPS, _FAIR), _WIN, _LOSS)
