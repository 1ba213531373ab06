from array import array
from cmath import exp, tau
from math import hypot, sqrt
from operator import sub

import pytest

from oneonta_tui.sound.pitch import RATE
from oneonta_tui.sound.score import Piece, Style, bars
from oneonta_tui.sound.synth import render
from oneonta_tui.sound.tunes import LIBRARY
from tools import make_sounds


def samples_of(piece):
    return array("h", b"".join(render(piece)))


def loudness(samples):
    return hypot(*samples) / sqrt(len(samples))


def strength(samples, pitch):
    turn = -1j * tau * 440 * 2 ** ((pitch - 69) / 12) / RATE
    return abs(sum(sample * exp(turn * i) for i, sample in enumerate(samples))) / len(samples)


@pytest.mark.parametrize("name", LIBRARY)
def test_every_piece_is_whole_and_softer_than_the_softest_effect(name):
    category = LIBRARY[name]
    softest = loudness(make_sounds.note("A4:100", make_sounds.SOFT))
    for piece in (*category.tunes, category.win, category.loss):
        samples = samples_of(piece)
        assert len(samples) == len(list(bars(piece))) * round(piece.bar_seconds * RATE)
        assert softest / 4 < loudness(samples[::37]) < softest * 0.7
        assert samples[0] == samples[-1] == 0


@pytest.mark.parametrize("name", LIBRARY)
def test_three_voices_together_neither_clip_nor_jump(name):
    samples = samples_of(LIBRARY[name].win)
    assert max(map(abs, samples)) < make_sounds.NORMAL
    assert max(map(abs, map(sub, samples, samples[1:]))) < 750  # The slope of the top notes.


def test_notes_begin_decay_and_end_without_a_click():
    # Notes this low move slowly, so that the smallest jump stands out.
    style = Style(4, 2, bass="-:8", accompaniment="-:8")
    samples = samples_of(Piece("", style, 120, {"A": "C | E2 G2:3 - A2 C3:2"}))
    slopes = list(map(sub, samples[1:], samples))
    assert max(samples) > 750
    assert max(map(abs, map(sub, slopes, slopes[1:]))) < 16


@pytest.mark.parametrize("name", LIBRARY)
def test_each_voice_sounds_its_written_pitch_at_its_written_time(name):
    piece = LIBRARY[name].loss
    samples, bar = samples_of(piece), next(bars(piece))
    for note in (*bar.melody, *bar.bass, *bar.accompaniment):
        if note.pitch:
            start, end = (round(piece.seconds_at(step) * RATE) for step in (note.start, note.end))
            heard = samples[start : min(end, start + RATE // 4)]
            below, written, above = (strength(heard, note.pitch + off) for off in (-1, 0, 1))
            assert written > max(below, above, 40), note
