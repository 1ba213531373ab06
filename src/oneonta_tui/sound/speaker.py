"""Plays sounds and music without ever holding up the caller."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from oneonta_tui.sound.effects import effects

if TYPE_CHECKING:
    from oneonta_tui.sound.worker import Worker

CATEGORIES = ("ragtime", "waltz", "blues", "march", "folk", "baroque")


class Speaker:
    """No method raises. Where there is no way to make a sound, all of them do nothing."""

    def __init__(self) -> None:
        self._worker: Worker | None = None
        self._music: tuple[str, ...] = ()
        self._closed = False

    def warm_up(self) -> None:
        """Get the device ready, so that the first sound is on time."""
        if worker := self._started():
            worker.warm_up()

    def play(self, name: str) -> None:
        if name in effects() and (worker := self._started()):
            worker.play(name)

    def set_music(self, categories: Sequence[str]) -> None:
        """Play tunes of these categories, one after another. With no category, stop."""
        known = _known(categories)
        if known != self._music and (worker := self._started()):
            self._music = known
            worker.set_music(known)

    def play_ending(self, has_won: bool, categories: Sequence[str]) -> None:
        """Play a piece for a win or a loss. Any music gives way to it, and then resumes."""
        if (known := _known(categories)) and (worker := self._started()):
            worker.play_ending(has_won, known)

    def hush(self) -> None:
        """Stop the effects and an ending, and drop those that are waiting. The music goes on."""
        if self._worker:
            self._worker.hush()

    def close(self) -> None:
        """Fall silent for good."""
        self._closed = True
        if self._worker:
            self._worker.finish()

    def _started(self) -> "Worker | None":
        if self._closed:
            return None
        if self._worker is None:
            from oneonta_tui.sound.worker import Worker

            self._worker = Worker()
        return self._worker


def _known(categories: Sequence[str]) -> tuple[str, ...]:
    return tuple(category for category in CATEGORIES if category in categories)
