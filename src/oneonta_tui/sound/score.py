"""How music is written down, and what notes that comes to.

A phrase has one bar to a line, as `chords | melody` or `chords | melody | bass`:

    C/G G7 | E5 G5:2 E5 D5 B4 -:2

The chords share the bar equally. A note lasts one step unless a colon gives more, and a dash is
a rest. The accompaniment, and a bass that is not written out, play the style's figures, whose
notes are degrees of the chord. A full stop after a chord closes a strain: both hold one note.
"""

import re
from collections.abc import Iterator, Mapping

from msgspec import Struct

from oneonta_tui.sound.pitch import pitch_of, semitones_above_c

_CHORD = re.compile(r"([A-G][#b]?)(|m|7|m7|dim)(?:/([A-G][#b]?))?")
_INTERVALS = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "dim": (0, 3, 6),
}
_LOWEST_BASS = pitch_of("E2")
_LOWEST_ACCOMPANIMENT = pitch_of("A3")


class Style(Struct, frozen=True):
    beats: int  # In a bar.
    steps: int  # In a beat.
    bass: str
    accompaniment: str
    is_swung: bool = False


class Piece(Struct, frozen=True):
    title: str
    style: Style
    tempo: int  # Beats in a minute.
    phrases: Mapping[str, str]
    form: str = "A"  # The phrases' letters, in the order of playing.

    @property
    def bar_seconds(self) -> float:
        return self.style.beats * 60 / self.tempo

    def seconds_at(self, step: int) -> float:
        """From the start of a bar."""
        delay = 1 / 3 if self.style.is_swung and step % 2 else 0
        return (step + delay) / self.style.steps * 60 / self.tempo


class Category(Struct, frozen=True):
    tunes: tuple[Piece, ...]
    win: Piece
    loss: Piece


class Chord(Struct, frozen=True):
    """In semitones above C."""

    tones: tuple[int, ...]  # From the root upwards.
    bass: int


class Note(Struct, frozen=True):
    pitch: int | None  # None is a rest.
    start: int
    end: int


class Bar(Struct, frozen=True):
    chords: tuple[Chord, ...]  # One for each step.
    melody: tuple[Note, ...]
    bass: tuple[Note, ...]
    accompaniment: tuple[Note, ...]


def bars(piece: Piece) -> Iterator[Bar]:
    for letter in piece.form.replace(" ", ""):
        for line in piece.phrases[letter].strip().splitlines():
            yield _bar(line, piece.style)


def _bar(line: str, style: Style) -> Bar:
    harmony, melody, *written_bass = (column.strip() for column in line.split("|"))
    steps = style.beats * style.steps
    changes = [_chord(name) for name in harmony.removesuffix(".").split()]
    chords = tuple(changes[step * len(changes) // steps] for step in range(steps))
    bass, accompaniment = style.bass, style.accompaniment
    if harmony.endswith("."):
        bass, accompaniment = f"1:{steps}", f"3:{steps}"
    return Bar(
        chords,
        tuple(_written(melody)),
        tuple(_written(written_bass[0]) if written_bass else _bass(bass, chords)),
        tuple(_accompaniment(accompaniment, chords)),
    )


def _chord(name: str) -> Chord:
    match = _CHORD.fullmatch(name)
    if not match:
        raise ValueError(f"{name} is not a chord")
    root, kind, bass = match.groups()
    tones = tuple(semitones_above_c(root) + interval for interval in _INTERVALS[kind])
    return Chord(tones, semitones_above_c(bass or root))


def _timed(notes: str) -> Iterator[tuple[str, int, int]]:
    end = 0
    for note in notes.split():
        name, _, length = note.partition(":")
        start, end = end, end + int(length or 1)
        yield name, start, end


def _written(notes: str) -> Iterator[Note]:
    for name, start, end in _timed(notes):
        yield Note(None if name == "-" else pitch_of(name), start, end)


def _bass(figure: str, chords: tuple[Chord, ...]) -> Iterator[Note]:
    previous = None
    for degree, start, end in _timed(figure):
        chord = chords[start]
        if degree == "-":
            yield Note(None, start, end)
            continue
        lowest = _at_or_above(_LOWEST_BASS, chord.bass)
        # Whatever the figure, a new chord is announced by its own bass note.
        pitch = _at_or_above(lowest, _tone(chord, degree)) if chord == previous else lowest
        yield Note(pitch - 12 if pitch > _LOWEST_ACCOMPANIMENT else pitch, start, end)
        previous = chord


def _accompaniment(figure: str, chords: tuple[Chord, ...]) -> Iterator[Note]:
    for degree, start, end in _timed(figure):
        if degree == "-":
            yield Note(None, start, end)
        else:
            tone = _tone(chords[start], degree)
            yield Note(_at_or_above(_LOWEST_ACCOMPANIMENT, tone), start, end)


def _tone(chord: Chord, degree: str) -> int:
    """A chord with no seventh gives its fifth instead."""
    root, third, fifth = chord.tones[:3]
    return {"1": root, "3": third, "5": fifth, "6": root + 9, "7": chord.tones[-1]}[degree]


def _at_or_above(lowest: int, tone: int) -> int:
    return lowest + (tone - lowest) % 12
