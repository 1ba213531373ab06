"""Keeps a key that was meant for an earlier moment from answering a new question."""

from oneonta_tui.ui.held_keys import REPEAT_SECONDS

# A second press this soon is a bounce or a double tap: nobody reads a question so fast.
_BOUNCE_SECONDS = 0.25
# Enter or a click also ends a pause, so it may arrive just after the pause ended by itself.
_LATE_SECONDS = 0.3


class StaleKeys:
    def __init__(self) -> None:
        self.is_seen = False
        self._asked_at = 0.0
        self._after_pause = False
        self._answer_key = ""
        self._answered_at = 0.0
        self._pressed_at = 0.0

    def asked(self, now: float, after_pause: bool) -> None:
        self.is_seen, self._asked_at, self._after_pause = False, now, after_pause

    def drawn(self) -> None:
        self.is_seen = True

    def used(self, key: str, now: float) -> None:
        """The key answered a question or cut a pause short."""
        self._answer_key, self._answered_at, self._pressed_at = key, now, now

    def allows(self, key: str, now: float) -> bool:
        if key == self._answer_key:
            is_held = now - self._pressed_at < REPEAT_SECONDS
            self._pressed_at = now
            if is_held or now - self._answered_at < _BOUNCE_SECONDS:
                return False
        # Whoever types 1 and 0 for a bid of ten does not mean the tenth card.
        if (self._answer_key, key) == ("1", "0") and now - self._answered_at < 2 * _BOUNCE_SECONDS:
            return False
        return self.is_seen and not (key == "enter" and self.is_just_after_pause(now))

    def is_just_after_pause(self, now: float) -> bool:
        return self._after_pause and now - self._asked_at < _LATE_SECONDS
