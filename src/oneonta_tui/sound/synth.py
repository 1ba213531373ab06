"""Turns a piece into 16-bit mono samples, with hardly any work done sample by sample.

A note is a row of grains: a few whole periods at one volume, made once and cached. The volume
changes only between grains, where the wave is at zero, so it never clicks.
"""

import sys
from array import array
from collections.abc import Iterator
from functools import lru_cache
from math import ceil, exp, sin, tau
from typing import Literal

from msgspec import Struct

from oneonta_tui.sound.pitch import RATE, centihertz
from oneonta_tui.sound.score import Piece, bars

_WIDTH = 2  # Bytes in a sample.
_SHORTEST_GRAIN = 300  # Samples. Rounding the length then detunes by less than three cents.
_VOLUMES = 24

_Fade = Literal["in", "out"] | None


class _Voice(Struct, frozen=True):
    level: int  # Out of 32,767.
    harmonics: tuple[float, ...]
    decay_seconds: float
    sustain: float  # The share of the level that a long note settles at.
    held: float  # The share of its time for which a note sounds.


# Square, triangle and pulse waves, less the high harmonics that tire the ear. The bass has a
# second harmonic so that small loudspeakers can play it.
_MELODY = _Voice(900, (1, 0, 0.22, 0, 0.07), 0.35, 0.45, 0.96)
_BASS = _Voice(580, (1, 0.35, 0.16, 0, 0.04), 0.30, 0.45, 0.92)
_ACCOMPANIMENT = _Voice(360, (1, 0.4, 0.2, 0.08), 0.18, 0.35, 0.85)


def render(piece: Piece) -> Iterator[bytes]:
    """The samples, a bar at a time. An empty part after each note lets the caller take a break."""
    for bar in bars(piece):
        tracks = []
        for voice, notes in (
            (_MELODY, bar.melody),
            (_BASS, bar.bass),
            (_ACCOMPANIMENT, bar.accompaniment),
        ):
            track = bytearray(_WIDTH * round(piece.bar_seconds * RATE))
            for note in notes:
                if note.pitch is not None:
                    start, end = (round(piece.seconds_at(s) * RATE) for s in (note.start, note.end))
                    samples = _note(voice, note.pitch, end - start)
                    track[_WIDTH * start : _WIDTH * start + len(samples)] = samples
                    yield b""
            tracks.append(track)
        yield _mixed(tracks)


def _mixed(tracks: list[bytearray]) -> bytes:
    """Adds the tracks as long integers. Carries put a sample out by at most 2 in 32,767."""
    size = len(tracks[0])
    total = sum(int.from_bytes(track, sys.byteorder) for track in tracks)
    return (total & ((1 << 8 * size) - 1)).to_bytes(size, sys.byteorder)


def _note(voice: _Voice, pitch: int, length: int) -> bytes:
    grain_length = len(_wave(voice, pitch))
    count = int(length * voice.held / grain_length)
    grains = []
    for index in range(count):
        remaining = exp(-index * grain_length / RATE / voice.decay_seconds)
        volume = round(_VOLUMES * (voice.sustain + (1 - voice.sustain) * remaining))
        fade: _Fade = "in" if index == 0 else "out" if index == count - 1 else None
        grains.append(_grain(voice, pitch, volume, fade))
    return b"".join(grains)


@lru_cache(maxsize=1024)
def _grain(voice: _Voice, pitch: int, volume: int, fade: _Fade) -> bytes:
    wave = _wave(voice, pitch)
    gain = voice.level * volume / _VOLUMES
    first, last = 0 if fade == "in" else gain, 0 if fade == "out" else gain
    slope = (last - first) / len(wave)
    return array(
        "h", [int(height * (first + slope * i)) for i, height in enumerate(wave)]
    ).tobytes()


@lru_cache(maxsize=128)
def _wave(voice: _Voice, pitch: int) -> "array[float]":
    """A whole number of periods, with a peak of 1."""
    period = 100 * RATE / centihertz(pitch)
    periods = ceil(_SHORTEST_GRAIN / period)
    heights = [0.0] * round(periods * period)
    for harmonic, share in enumerate(voice.harmonics, 1):
        if share:
            turn = tau * harmonic * periods / len(heights)
            heights = [height + share * sin(turn * i) for i, height in enumerate(heights)]
    peak = max(map(abs, heights))
    return array("f", [height / peak for height in heights])
