"""The audio device, through pygame. Every call may be slow or raise; one thread makes them all."""

import os
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from oneonta_tui.resources import resource

if TYPE_CHECKING:
    from pygame.mixer import Sound


class Device:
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

    def open(self) -> None:
        if not self.is_open:
            with _stderr_muted():
                self._mixer.init(frequency=44_100, size=-16, channels=2, buffer=1024)

    def play(self, name: str) -> float:
        """Start a sound and return its length in seconds. One that will not load is skipped."""
        if name not in self._sounds:
            try:
                self._sounds[name] = self._mixer.Sound(resource("assets/sounds") / f"{name}.wav")
            except (OSError, RuntimeError):  # pygame.error is a RuntimeError.
                return 0.0
        self._sounds[name].play()
        return self._sounds[name].get_length()

    def stop(self) -> None:
        if self.is_open:
            self._mixer.stop()

    def close(self) -> None:
        self._sounds.clear()  # They are in the device's format, which may differ next time.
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
