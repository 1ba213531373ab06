"""Pitches and the sample rate, for the effects and the music alike."""

RATE = 22_050
_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def semitones_above_c(name: str) -> int:
    """Of a name with no octave, such as `Eb`."""
    return _LETTERS[name[0]] + {"": 0, "#": 1, "b": -1}[name[1:]]


def pitch_of(name: str) -> int:
    """The MIDI number: `C4`, middle C, is 60."""
    return semitones_above_c(name[:-1]) + 12 * (int(name[-1]) + 1)


def centihertz(pitch: int) -> int:
    """Rounded in the middle octave, so that it is the same on every machine."""
    octave, semitones = divmod(pitch, 12)
    middle: int = round(44_000 * 2 ** ((semitones - 9) / 12))
    return middle << octave >> 5
