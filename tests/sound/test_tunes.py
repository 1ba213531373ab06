"""What a musician would check on paper."""

import pytest

from oneonta_tui.sound.pitch import pitch_of
from oneonta_tui.sound.score import Piece, Style, bars
from oneonta_tui.sound.speaker import CATEGORIES
from oneonta_tui.sound.tunes import LIBRARY

PIECES = [piece for c in LIBRARY.values() for piece in (*c.tunes, c.win, c.loss)]
RANGES = {"melody": ("E4", "C6"), "bass": ("E2", "A3"), "accompaniment": ("A3", "G#4")}
each_piece = pytest.mark.parametrize("piece", PIECES, ids=lambda piece: piece.title)


def seconds(piece):
    return len(list(bars(piece))) * piece.bar_seconds


def fits(note, chord):
    return note.pitch is None or note.pitch % 12 in [tone % 12 for tone in chord.tones]


def test_figures_follow_the_chords():
    style = Style(2, 2, bass="1 5 5 3", accompaniment="- 3 - 7")
    (bar,) = bars(Piece("", style, 60, {"A": "C/E G7 | E5:2 - F5"}))
    assert [note.pitch for note in bar.melody] == [76, None, 77]
    assert [note.pitch for note in bar.bass] == [*map(pitch_of, ["E2", "G2", "G2", "B2"])]
    assert [note.pitch for note in bar.accompaniment] == [None, 64, None, 65]


@pytest.mark.parametrize("name", CATEGORIES)
def test_a_category_has_tunes_a_major_win_and_a_minor_loss(name):
    category = LIBRARY[name]
    assert len(category.tunes) >= 2
    assert all(25 <= seconds(tune) <= 50 for tune in category.tunes)
    for ending, third in ((category.win, 4), (category.loss, 3)):
        assert 3 <= seconds(ending) <= 8
        tones = list(bars(ending))[-1].chords[-1].tones
        assert tones[1] - tones[0] == third


@each_piece
def test_every_voice_fills_every_bar_and_keeps_to_its_range(piece):
    assert set(piece.form) - {" "} == set(piece.phrases)
    for number, bar in enumerate(bars(piece), 1):
        for voice, (low, high) in RANGES.items():
            notes = getattr(bar, voice)
            assert notes[-1].end == piece.style.beats * piece.style.steps, (number, voice)
            pitches = [note.pitch for note in notes if note.pitch]
            assert pitch_of(low) <= min(pitches) <= max(pitches) <= pitch_of(high), (number, voice)


@each_piece
def test_melody_and_bass_fit_the_chord_on_strong_beats_and_at_changes(piece):
    for number, bar in enumerate(bars(piece), 1):
        middle = 0 if piece.style.beats == 3 else len(bar.chords) // 2
        for step in {middle, *map(bar.chords.index, bar.chords)}:
            for note in (*bar.melody, *bar.bass):
                if note.start <= step < note.end:
                    assert fits(note, bar.chords[step]), (number, note)


@each_piece
def test_it_ends_with_a_cadence_on_the_root(piece):
    *_, before, last = bars(piece)
    root = last.chords[0].tones[0] % 12
    is_modal = piece.style in [tune.style for tune in LIBRARY["folk"].tunes]
    assert (before.chords[-1].tones[0] - root) % 12 in ((7, 10) if is_modal else (7,))
    for voice in (last.melody, last.bass):
        assert [note.pitch for note in voice if note.pitch][-1] % 12 == root


def test_the_blues_are_swung_choruses_of_twelve_bars():
    for tune in LIBRARY["blues"].tunes:
        roots = [bar.chords[0].tones[0] for bar in bars(tune)]
        assert len(roots) == 24
        for chorus in (roots[:12], roots[12:]):
            assert [(chorus[bar] - roots[0]) % 12 for bar in (0, 4, 6, 10)] == [0, 5, 0, 0]
        assert tune.seconds_at(1) == pytest.approx(tune.seconds_at(2) * 2 / 3)
