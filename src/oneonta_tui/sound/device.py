"""The audio device, through pygame. Every call may be slow or raise; one thread makes them all."""

import os
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from oneonta_tui.resources import resource
from oneonta_tui.sound.effects import effects
from oneonta_tui.sound.pitch import RATE

if TYPE_CHECKING:
    from pygame.mixer import Sound

FADE_SECONDS = 0.2
RETRY_SECONDS = 5.0  # How long to leave a device that would not open.
_MUSIC_CHANNEL = 0


class NoDeviceError(Exception):
    """For now: headphones come and go, and another program may be holding the device."""


class Mixer:
    def __init__(self) -> None:
        os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
        os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"
        self._sounds: dict[str, Sound] = {}
        # pygame warns about its own dependencies as it loads.
        warnings.filterwarnings("ignore", module=r"pygame|pkg_resources|importlib")
        with _stderr_muted():
            from pygame import mixer
        self._mixer = mixer

    @property
    def is_open(self) -> bool:
        return self._mixer.get_init() is not None

    @property
    def is_playing_music(self) -> bool:
        return self.is_open and self._mixer.Channel(_MUSIC_CHANNEL).get_busy()

    def open(self) -> None:
        if not self.is_open:
            try:
                with _stderr_muted():
                    # Music comes as bare samples, so SDL must convert if the hardware differs.
                    self._mixer.init(RATE, size=-16, channels=1, buffer=512, allowedchanges=0)
            except RuntimeError:  # pygame.error is one.
                raise NoDeviceError from None
            self._mixer.set_reserved(_MUSIC_CHANNEL + 1)

    def play(self, name: str) -> float:
        """Start a sound and return its length in seconds. One that will not load is skipped."""
        if name not in self._sounds:
            try:
                self._sounds[name] = self._mixer.Sound(resource(effects()[name]))
            except (OSError, RuntimeError):  # pygame.error is a RuntimeError.
                return 0.0
        self._sounds[name].play()
        return self._sounds[name].get_length()

    def stop_effects(self) -> None:
        if self.is_open:
            for number in range(_MUSIC_CHANNEL + 1, self._mixer.get_num_channels()):
                self._mixer.Channel(number).stop()

    def play_music(self, samples: bytearray) -> float:
        """Start a piece, in place of any other, and return its length in seconds."""
        sound = self._mixer.Sound(buffer=samples)
        channel = self._mixer.Channel(_MUSIC_CHANNEL)
        channel.stop()  # A fade that is only played over leaves the volume down.
        channel.play(sound)
        return sound.get_length()

    def fade_music(self) -> None:
        self._mixer.Channel(_MUSIC_CHANNEL).fadeout(round(1000 * FADE_SECONDS))

    def close(self) -> None:
        self._sounds.clear()  # They do not outlive the mixer.
        if self.is_open:
            with _stderr_muted():
                self._mixer.quit()


@contextmanager
def _stderr_muted() -> Iterator[None]:
    """Audio libraries write to descriptor 2 from C, and so over the screen.

    Python's own stderr moves to a copy meanwhile, so that the main thread can still report a
    crash while a device is slow to open.
    """
    stream = sys.stderr
    saved = os.dup(2)
    with os.fdopen(saved, "w", buffering=1, errors="backslashreplace") as copy:
        if stream is sys.__stderr__:
            sys.stderr = copy
        try:
            with Path(os.devnull).open("wb") as null:
                os.dup2(null.fileno(), 2)
            yield
        finally:
            os.dup2(saved, 2)
            if sys.stderr is copy:
                sys.stderr = stream
