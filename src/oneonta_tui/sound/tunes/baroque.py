"""Two dances in binary form, each with its own bass line."""

from oneonta_tui.sound.score import Category, Piece, Style

_MINUET = Style(3, 2, bass="1:4 3:2", accompaniment="- 5 3:2 5:2")
_ALLEGRO = Style(4, 2, bass="1:2 3:2 5:2 3:2", accompaniment="- 5 3:2 - 5 3:2")

_KNAVES = Piece(
    "Minuet for Two Knaves",
    _MINUET,
    tempo=126,
    form="AABB",
    phrases={
        "A": """
            D | D5:2 F#5 E5 D5 A4 | D3:4 F#3:2
            G | B4:2 G5:2 B4:2 | G3:2 D3:2 G2:2
            A7 | C#5:2 E5 D5 C#5 A4 | A2:4 G2:2
            D/F# | D5 E5 F#5:2 A5:2 | F#2:2 A2:2 D3:2
            Bm | F#5:2 D5 C#5 B4 D5 | B2:2 F#3:2 D3:2
            E7 | G#5:2 B5 A5 G#5 E5 | E3:4 D3:2
            A/C# D E | A5 E5 F#5 D5 B4 G#4 | C#3:2 D3:2 E3:2
            A. | A4:6
        """,
        "B": """
            A7 | E5:2 G5 F#5 E5 C#5 | A2:4 C#3:2
            D | F#5:2 A5 G5 F#5 D5 | D3:4 A2:2
            B7 | D#5:2 F#5 E5 D#5 B4 | B2:4 A2:2
            Em/G | E5 F#5 G5:2 B5:2 | G2:2 B2:2 E3:2
            A7/C# | A5:2 G5 F#5 E5 G5 | C#3:4 A2:2
            D | F#5:2 E5 D5 A5:2 | D3:4 F#2:2
            Em/G A A7 | B4 G5 E5 D5 C#5:2 | G2:2 A2:4
            D. | D5:6
        """,
    },
)

_CLOCKWORK = Piece(
    "Clockwork Allegro",
    _ALLEGRO,
    tempo=126,
    form="AABB",
    phrases={
        "A": """
            Am E | A4 C5 E5 A5 G#5:2 E5:2 | A2:2 C3:2 E3:2 D3:2
            Am/C G/B | A5 E5 C5 E5 D5:2 G5:2 | C3:2 A2:2 B2:2 G2:2
            C Dm/F | E5 D5 E5 G5 A5 G5 F5 D5 | C3:2 G2:2 F2:4
            E. | E5:6 -:2
        """,
        "B": """
            Am Dm | C5 E5 A5 G5 F5:2 D5:2 | A2:2 C3:2 D3:2 F3:2
            G C | B4 D5 G5 F5 E5:2 C5:2 | G2:2 B2:2 C3:2 E3:2
            F Bdim | A4 C5 F5 E5 D5:2 B4:2 | F2:2 A2:2 B2:2 D3:2
            E Am | G#4 B4 E5 D5 C5:2 A4:2 | E2:2 G#2:2 A2:2 C3:2
            A7/C# Dm | E5 G5 A5 G5 F5 E5 D5:2 | C#3:2 A2:2 D3:2 F2:2
            E7/G# Am | B4 D5 E5 D5 C5 B4 A4:2 | G#2:2 E2:2 A2:2 C3:2
            Dm E7 | F5 E5 D5 C5 B4:2 G#4:2 | D3:2 F3:2 E3:2 E2:2
            Am. | A4:6 -:2
        """,
    },
)

_WIN = Piece(
    "Flourish",
    _ALLEGRO,
    tempo=144,
    phrases={
        "A": """
            D A/C# | D5 F#5 A5 F#5 E5 A4 C#5 E5 | D3:4 C#3:4
            G/B A7 | G5 D5 G5 B5 A5 G5 E5 C#5 | B2:2 G2:2 A2:4
            D. | D5:8
        """,
    },
)

_LOSS = Piece(
    "Lament",
    _MINUET,
    tempo=112,
    phrases={
        "A": """
            Dm | F5:2 E5 F5 D5:2 | D3:6
            Am/C | E5:2 D5 E5 A4:2 | C3:6
            Gm/Bb A A7 | G5 D5 E5:2 C#5:2 | Bb2:2 A2:4
            Dm. | D5:6
        """,
    },
)

BAROQUE = Category((_KNAVES, _CLOCKWORK), _WIN, _LOSS)
