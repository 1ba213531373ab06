"""Rags: a syncopated tune over a striding bass, round the circle of fifths."""

from oneonta_tui.sound.score import Category, Piece, Style

_STRIDE = Style(2, 4, bass="1:2 -:2 5:2 -:2", accompaniment="-:2 3:2 -:2 7:2")

_PORCH = Piece(
    "Porch Light Rag",
    _STRIDE,
    tempo=84,
    form="ABAC DEDE",
    phrases={
        "A": """
            C | E5 G5:2 E5 G5 A5 G5:2
            A7 | E5 C#5:2 E5:2 G5 A5:2
            D7 | F#5 A5:2 F#5 D5 E5 F#5:2
            G7 | G5:3 F5 D5:2 B4 D5
        """,
        "B": """
            C | E5 G5:2 E5 C5 D5 E5:2
            Am | A5 E5:2 C5:2 E5 A5:2
            D7 | A5 F#5:2 D5:2 E5 F#5:2
            G7 | G5:5 C5 D5 D#5
        """,
        "C": """
            C7 | E5 G5:2 Bb5:2 A5 G5:2
            F F#dim | A5 F5:2 A5 C6 A5 Eb5:2
            C/G G7 | E5 G5:2 E5 D5 B4 D5:2
            C. | C5:6 -:2
        """,
        "D": """
            F | A4 C5 D5 F5:2 D5 C5:2
            F | A5:3 G5 F5 D5 C5:2
            C7 | Bb4 C5 E5 G5:2 E5 C5:2
            F | A5:2 G#5 A5:3 -:2
        """,
        "E": """
            Bb | D5 F5 G5 Bb5:2 G5 F5:2
            F D7 | A5 F5:2 C5 D5 F#5 A5:2
            G7 C7 | G5 D5:2 F5 E5 C5 G5:2
            F. | F5:6 -:2
        """,
    },
)

_BOWER = Piece(
    "Left Bower Rag",
    _STRIDE,
    tempo=88,
    form="ABAC DAC",
    phrases={
        "A": """
            D7 | A4 C5 D5 F#5:2 E5 D5:2
            G | B4 D5 E5 G5:2 E5 D5:2
            D7 | C5 F#5:2 A5:2 F#5 E5 D5
            G | B5:2 A5 G5:3 D5 B4
        """,
        "B": """
            B7 | D#5 F#5:2 B5:2 A5 F#5:2
            Em | G5 E5:2 B4:2 E5 G5:2
            A7 | A5 G5:2 E5 C#5 E5 G5:2
            D7 | F#5:2 E5 D5:3 -:2
        """,
        "C": """
            C C#dim | E5 G5:2 E5 G5 Bb5:2 G5
            G/D E7 | B5 G5:2 D5 E5 G#5 B5:2
            A7 D7 | A5 E5:2 G5 F#5 D5 A5:2
            G. | G5:6 -:2
        """,
        "D": """
            E7 | B4:2 E5 G#5:2 F#5 E5:2
            E7 | D5 E5:2 G#5:2 E5 B4:2
            A7 | C#5:2 E5 A5:2 G5 E5:2
            A7 | C#5 E5:2 G5:3 E5 C#5
        """,
    },
)

_WIN = Piece(
    "Raking It In",
    _STRIDE,
    tempo=100,
    phrases={
        "A": """
            C A7 | G4 C5:2 E5 A4 C#5:2 E5
            D7 | F#5 D5:2 A5:2 F#5 D5:2
            G7 | F5 G5:2 B5:2 G5 A5 B5
            C. | C6:8
        """,
    },
)

_LOSS = Piece(
    "Turned-Out Pockets",
    _STRIDE,
    tempo=72,
    phrases={
        "A": """
            Am | E5 C5:2 A4:2 C5 E5:2
            Dm E7 | F5 D5:2 A4 B4 D5:2 G#4
            Am. | A4:8
        """,
    },
)

RAGTIME = Category((_PORCH, _BOWER), _WIN, _LOSS)
