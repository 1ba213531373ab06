"""Plays sounds without ever holding up the caller."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from oneonta_tui.sound.worker import Worker

SOUNDS = (
    "intro",
    "deal",
    "card",
    "trick_won",
    "trick_lost",
    "bid_made",
    "bid_missed",
    "win",
    "loss",
    "refusal",
    *(
        f"{feat}_{side}"
        for feat in ("march", "lone_march", "euchre")
        for side in ("ours", "theirs")
    ),
)


class Speaker:
    """No method raises. Where there is no way to make a sound, all of them do nothing."""

    def __init__(self) -> None:
        self._worker: Worker | None = None
        self._closed = False

    def warm_up(self) -> None:
        """Get the device ready, so that the first sound is on time."""
        if worker := self._started():
            worker.warm_up()

    def play(self, name: str) -> None:
        if name in SOUNDS and (worker := self._started()):
            worker.play(name)

    def hush(self) -> None:
        """Stop what is playing, and drop what is waiting to."""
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
