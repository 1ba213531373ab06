"""Waltzes: a long-breathed tune over one bass note and two light beats."""

from oneonta_tui.sound.score import Category, Piece, Style

_WALTZ = Style(3, 2, bass="1:3 -:3", accompaniment="-:2 3:2 7:2")

_LANTERNS = Piece(
    "Paper Lanterns",
    _WALTZ,
    tempo=150,
    form="ABAC DEAC",
    phrases={
        "A": """
            F | A4:2 C5:2 F5:2
            F/C | A5:4 G5 F5
            Bb | D5:3 E5 F5:2
            F | C5:6
        """,
        "B": """
            Gm | Bb4:2 D5:2 G5:2
            G7 | F5:3 E5 D5:2
            C | E5:4 D5:2
            C7 | C5:4 Bb4:2
        """,
        "C": """
            Gm/Bb | D5:2 G5:2 Bb5:2
            F/C | A5:3 F5 C5:2
            C7 | G5:4 E5:2
            F. | F5:4 -:2
        """,
        "D": """
            A7 | E5 F5 E5:2 C#5:2
            Dm | D5:4 A4:2
            A7 | G5 A5 G5:2 E5:2
            Dm | F5:4 D5:2
        """,
        "E": """
            G7 | B4:2 D5:2 F5:2
            C | E5:3 F5 G5:2
            G7/D | F5:2 D5:2 B4:2
            C7 | C5:4 Bb4:2
        """,
    },
)

_SNOW = Piece(
    "Snow on the Depot",
    _WALTZ,
    tempo=132,
    form="ABAC DEAC",
    phrases={
        "A": """
            Am | E5:4 C5 B4
            Am/E | A4:2 C5:2 E5:2
            Dm | F5:3 G5 A5:2
            Am | E5:6
        """,
        "B": """
            Dm | D5:3 E5 F5:2
            Am/C | E5:2 C5:2 A4:2
            B7 | B4:2 D#5:2 F#5:2
            E | E5:4 -:2
        """,
        "C": """
            Dm/F | A5:3 F5 D5:2
            Am/E | C5:3 D5 E5:2
            E7 | B4:4 G#4:2
            Am. | A4:4 -:2
        """,
        "D": """
            G7 | B4 C5 D5:2 G5:2
            C | G5:4 E5:2
            G7/D | F5 E5 D5:2 B4:2
            C | C5:2 E5:2 G5:2
        """,
        "E": """
            F | A5:4 G5 F5
            C/E | G5:3 E5 C5:2
            Dm | F5:2 E5:2 D5:2
            E7 | B4:4 D5:2
        """,
    },
)

_WIN = Piece(
    "The Last Twirl",
    _WALTZ,
    tempo=180,
    phrases={
        "A": """
            F | F4 A4 C5:2 F5:2
            Bb | D5 F5 Bb5:2 G5:2
            F/C | A5:2 F5:2 A5:2
            C7 | G5 A5 G5:2 E5:2
            F. | F5:6
        """,
    },
)

_LOSS = Piece(
    "Sitting This One Out",
    _WALTZ,
    tempo=120,
    phrases={
        "A": """
            Dm | A5:3 F5 D5:2
            Gm | G5:3 D5 Bb4:2
            A7 | A4:2 E5:2 C#5:2
            Dm. | D5:6
        """,
    },
)

WALTZ = Category((_LANTERNS, _SNOW), _WIN, _LOSS)
