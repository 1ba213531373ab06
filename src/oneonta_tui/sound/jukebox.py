"""Decides which piece plays when, and synthesizes it in short slices."""

from collections.abc import Iterator
from math import inf
from random import Random
from time import monotonic

from oneonta_tui.sound.device import FADE_SECONDS, RETRY_SECONDS, Mixer, NoDeviceError
from oneonta_tui.sound.score import Piece
from oneonta_tui.sound.synth import render
from oneonta_tui.sound.tunes import LIBRARY

PAUSE_SECONDS = 2.0
SLICE_SECONDS = 0.001  # While this thread runs Python, the one that reads keys cannot.
OVERRUN_SECONDS = 0.25


class Jukebox:
    """The owner calls `advance` once the clock has reached `due`."""

    def __init__(self, device: Mixer, random: Random) -> None:
        self.due = inf
        self._device = device
        self._random = random
        self._tunes: list[Piece] = []
        self._heard: list[Piece] = []  # Each tune once, the latest last.
        self._piece: Piece | None = None
        self._is_ending = False
        self._unrendered: Iterator[bytes] | None = None
        self._samples = bytearray()

    @property
    def is_idle(self) -> bool:
        return self.due == inf

    def set_music(self, categories: tuple[str, ...]) -> None:
        self._tunes = [tune for name in categories for tune in LIBRARY[name].tunes]
        if not self._is_ending and self._piece not in self._tunes:
            self._drop_piece(0)

    def play_ending(self, has_won: bool, categories: tuple[str, ...]) -> None:
        category = LIBRARY[self._random.choice(categories)]
        self._drop_piece(0)
        self._piece = category.win if has_won else category.loss
        self._unrendered = render(self._piece)
        self._is_ending = True

    def stop_ending(self) -> None:
        if self._is_ending:
            self._drop_piece(PAUSE_SECONDS)

    def advance(self) -> None:
        if self._unrendered:
            self._render_slice(self._unrendered)
        elif self._device.is_playing_music:
            # The device is behind the clock, as it is after the process has been suspended.
            self.due = monotonic() + OVERRUN_SECONDS
        elif self._piece:
            self._drop_piece(PAUSE_SECONDS)
        elif self._tunes:
            self._piece = self._next_tune()
            self._unrendered = render(self._piece)
        else:
            self.due = inf

    def _next_tune(self) -> Piece:
        """Any of the half that has waited longest."""
        unheard = [tune for tune in self._tunes if tune not in self._heard]
        heard = [tune for tune in self._heard if tune in self._tunes]
        tune = self._random.choice(unheard or heard[: (len(heard) + 1) // 2])
        self._heard = [*(other for other in self._heard if other != tune), tune]
        return tune

    def _render_slice(self, parts: Iterator[bytes]) -> None:
        deadline = monotonic() + SLICE_SECONDS
        for part in parts:
            self._samples += part
            if monotonic() >= deadline:
                self.due = monotonic() + SLICE_SECONDS
                return
        try:
            self._device.open()
        except NoDeviceError:
            # A tune waits, ready to play. An ending would come too late.
            self.stop_ending()
            self.due = monotonic() + RETRY_SECONDS
            return
        seconds = self._device.play_music(self._samples)
        self.due = monotonic() + seconds
        self._unrendered, self._samples = None, bytearray()

    def _drop_piece(self, pause: float) -> None:
        if self._device.is_playing_music:
            self._device.fade_music()
            pause = max(pause, FADE_SECONDS)
        self.due = monotonic() + pause
        self._piece, self._is_ending = None, False
        self._unrendered, self._samples = None, bytearray()
