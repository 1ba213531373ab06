"""Sorting a hand by hand: by answering two questions, or by dragging."""

from oneonta_tui.table.questions import digit_key
from oneonta_tui.ui.table_screen.card_questions import which_card_goes_where
from oneonta_tui.ui.table_screen.hands import Hands
from oneonta_tui.ui.table_screen.playback import Beat, Playback
from oneonta_tui.ui.table_screen.scene import Slot
from oneonta_tui.ui.widgets.prompt import Prompt


class Sorting:
    def __init__(self, hands: Hands, playback: Playback) -> None:
        self._hands = hands
        self._playback = playback
        self.prompt: Prompt | None = None

    def begin(self, seat: int) -> None:
        held = self._playback.view.hands[seat]
        if held and self._playback.beat is not Beat.DEAL:
            question = which_card_goes_where(self._playback.view, seat, self._hands.slots[seat])
            self.prompt = Prompt(question, lambda slots: self.move(*slots))

    def end(self) -> None:
        self.prompt = None

    def press(self, key: str) -> None:
        if key in (" ", "esc"):
            self.end()
        elif self.prompt:
            self.prompt.press(key)

    def move(self, source: Slot, destination: Slot) -> None:
        self._hands.move(source.seat, source.index, destination.index)
        if self.prompt:
            self.begin(source.seat)
            keys = [choice.key for choice in self.prompt.question.choices]
            if (key := digit_key(destination.index + 1)) in keys:
                self.prompt.selected = keys.index(key)
