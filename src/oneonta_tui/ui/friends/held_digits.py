"""In company a digit may begin a sentence, so it answers only once nothing has followed it."""

from collections.abc import Iterator
from math import inf

from oneonta_tui.ui.app import App
from oneonta_tui.ui.friends.chat import PAUSE_SECONDS
from oneonta_tui.ui.table_screen.prompts import Prompts
from oneonta_tui.ui.widgets.prompt import Prompt

DIGITS = frozenset("0123456789+-")  # With the signs of a bid.


class HeldDigits:
    def __init__(self, app: App, prompts: Prompts) -> None:
        self._app, self._prompts = app, prompts
        self._heard = ""  # The last, until it reaches the screen. A click on a key is not heard.
        self._typed, self._due = "", -inf
        self._keys: list[tuple[str, float]] = []  # Each with when it was pressed.
        self._prompt: Prompt | None = None

    @property
    def wait(self) -> float | None:
        """How long until the keys that are held count."""
        return self._due - self._app.clock if self._keys else None

    def overhear(self, typed: str, meaning: str) -> None:
        now = self._app.clock
        self._typed = self._typed + typed if now < self._due else typed
        self._heard = meaning
        if len(self._typed) <= 3:  # A key that is tapped and tapped must get through in the end.
            self._due = now + PAUSE_SECONDS

    def holds(self, key: str) -> bool:
        """A key that came before its question was drawn is left for `StaleKeys` to judge."""
        is_typed, self._heard, prompt = key == self._heard, "", self._prompts.prompt
        if not (is_typed and prompt and self._prompts.stale_keys.is_seen):
            return False
        if not (self._keys and prompt is self._prompt):
            self._keys, self._prompt = [], prompt
            keys = [choice.key for choice in prompt.question.choices]
            prompt.selected = keys.index(key) if key in keys else prompt.selected
        self._keys.append((key, self._app.pressed_at))
        return True

    def as_text(self) -> str:
        """What has just been typed. None of it is a key any more."""
        text = self._typed if self._keys or self._app.clock < self._due else ""
        self._keys, self._due = [], -inf
        return text

    def release(self) -> Iterator[tuple[str, float]]:
        """For as long as the question that they were meant for stands."""
        keys, self._keys, self._due = self._keys, [], -inf
        return (each for each in keys if self._prompts.prompt is self._prompt)

    def close(self) -> None:
        """A prompt refers back to its screen, which would then wait for the collector."""
        self._keys, self._prompt = [], None
