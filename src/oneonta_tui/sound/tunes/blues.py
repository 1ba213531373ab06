"""Twelve-bar blues, swung, over a walking bass."""

from oneonta_tui.sound.score import Category, Piece, Style

_WALK = Style(4, 2, bass="1:2 3:2 5:2 6:2", accompaniment="3:2 - 7:3 -:2", is_swung=True)
_PROWL = Style(4, 2, bass="1:3 1 5:2 7:2", accompaniment="-:2 3:2 -:2 7:2", is_swung=True)

_SHORT = Piece(
    "One Trick Short",
    _WALK,
    tempo=120,
    form="ABC ABD",
    phrases={
        "A": """
            G7 | D5 F5 G5:2 F5 D5 Bb4 B4
            G7 | G4:3 -:5
            G7 | D5 F5 G5 Bb5 G5:2 F5 D5
            G7 | F5:5 -:2 C#5
        """,
        "B": """
            C7 | C5 E5 G5:2 E5 C5 Bb4 A4
            C7 | G4:3 -:3 Bb4 C5
            G7 | D5 F5 G5:2 F5 D5 Bb4 B4
            G7 | G4:5 - B4 D5
        """,
        "C": """
            D7 | A5:2 F5 F#5 D5:3 C5
            C7 | G5:2 Eb5 E5 C5:2 Bb4:2
            G7 C7 | G4 B4 D5 F5 E5:2 Eb5:2
            D7 | D5:5 -:3
        """,
        "D": """
            D7 | A5 A5 F5 F#5 A5:2 D5:2
            C7 | G5 G5 Eb5 E5 Bb4:2 C5 C#5
            G7 D7 | D5 F5 D5 B4 C5:2 Bb4 A4
            G7. | G4:8
        """,
    },
)

_MIDNIGHT = Piece(
    "Midnight Misdeal",
    _PROWL,
    tempo=116,
    form="ABC ABD",
    phrases={
        "A": """
            Am7 | - E5 G5 E5 A5:3 G5
            Dm7 | A5 G5 Eb5 D5 C5:2 D5:2
            Am7 | E5 D5 C5 A4:5
            Am7 | -:5 G4 A4 C5
        """,
        "B": """
            Dm7 | D5 F5 G5 F5 A5:3 G5
            Dm7 | A5 G5 Eb5 D5 C5:2 D5:2
            Am7 | E5 D5 C5 A4:5
            Am7 | -:5 A4 C5 D5
        """,
        "C": """
            F7 | Eb5:3 F5 Eb5 D5 C5:2
            E7 | D5:3 E5 D5 C5 B4:2
            Am7 Dm7 | A4 C5 E5 G5 F5:2 D5 Eb5
            E7 | E5:5 -:3
        """,
        "D": """
            F7 | A5:2 F5 Eb5:3 C5 Eb5
            E7 | E5:2 D5 B4:3 G#4:2
            Am7 E7 | A4 C5 D5 Eb5 E5:2 D5 C5
            Am. | A4:8
        """,
    },
)

_WIN = Piece(
    "Luck Came Calling",
    _WALK,
    tempo=144,
    phrases={
        "A": """
            C7 F7 | C5 Eb5 E5 G5 A5 F5 A5 C6
            D7 G7 | A5 F#5 D5 F#5 G5:2 A5 B5
            C7. | C6:6 -:2
        """,
    },
)

_LOSS = Piece(
    "Down to My Last Card",
    _PROWL,
    tempo=104,
    phrases={
        "A": """
            Am7 | A5 G5 E5 Eb5 C5:3 A4
            F7 E7 | Eb5:2 C5 A4 D5:2 B4 G#4
            Am. | A4:6 -:2
        """,
    },
)

BLUES = Category((_SHORT, _MIDNIGHT), _WIN, _LOSS)
