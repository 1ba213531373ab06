"""Tells a key that is held down from one that is pressed again.

A terminal reports no release, so a first repeat looks just like a second press. Only what follows
tells them apart, and so such a press waits for as long as the next repeat could take.
"""

from math import inf

REPEAT_SECONDS = 0.1  # Presses closer together than this are a key held down.
_LATEST_FIRST_REPEAT = 0.72  # Desktops start repeating after 0.25 to 0.66 seconds.


class HeldKeys:
    def __init__(self) -> None:
        self.key = ""  # The last one,
        self.pressed_at = -inf  # and when it came.
        self.is_waiting = False
        self._is_held = False

    @property
    def due(self) -> float:
        """When the waiting key turns out to be a press."""
        return self.pressed_at + REPEAT_SECONDS

    def lets_through(self, key: str, now: float, *, is_answer: bool) -> bool:
        """Only an answer is ever dropped or made to wait."""
        gap = now - self.pressed_at if key == self.key else inf
        self.key, self.pressed_at = key, now
        self._is_held = gap < REPEAT_SECONDS and (self._is_held or self.is_waiting)
        self.is_waiting = is_answer and REPEAT_SECONDS <= gap <= _LATEST_FIRST_REPEAT
        return not (is_answer and (self._is_held or self.is_waiting))
