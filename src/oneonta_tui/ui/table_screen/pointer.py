"""What the mouse does at the table."""

from typing import TYPE_CHECKING

from oneonta_tui.table.questions import digit_key
from oneonta_tui.ui.canvas import Rect
from oneonta_tui.ui.events import Mouse
from oneonta_tui.ui.sizes import Size
from oneonta_tui.ui.table_screen.scene import Slot
from oneonta_tui.ui.widgets.prompt import Pick

if TYPE_CHECKING:
    from oneonta_tui.ui.table_screen.screen import TableScreen


def _felt(size: Size) -> Rect:
    """Without the prompt bar: a click that just misses an answer is no click on the felt."""
    return Rect(1, 1, size.width - 2, size.height - 4)


class Pointer:
    def __init__(self, table: "TableScreen") -> None:
        self._table = table
        self._grabbed: tuple[Slot, object] | None = None  # With the table's stage at the time.

    @property
    def grabbed(self) -> Slot | None:
        return self._grabbed[0] if self._grabbed else None

    def click(self, action: object | None, mouse: Mouse) -> None:
        table = self._table
        if mouse.action == "release":
            self._release(action)
        elif mouse.action not in ("left", "right") or not table.asking.guard.is_seen:
            return
        elif isinstance(action, Slot) and mouse.action == "left":
            if table.app.settings.autosort or table.sorting.prompt:
                self._pick(action)
            else:
                # This may be the start of a drag, so the card is played on release.
                self._grabbed = (action, table.stage)
        elif isinstance(action, Pick):
            if table.prompt and mouse.action == "left":
                table.prompt.press(action.key)
        elif _felt(table.app.size).holds(mouse.x, mouse.y):
            self._click_felt(mouse)

    def _release(self, action: object | None) -> None:
        grabbed, self._grabbed = self._grabbed, None
        if not grabbed or not isinstance(action, Slot) or action.seat != grabbed[0].seat:
            return
        slot, stage = grabbed
        if action != slot:
            self._table.sorting.move(slot, action)
        elif self._table.stage == stage:
            self._pick(slot)

    def _pick(self, slot: Slot) -> None:
        table = self._table
        prompt, asked = table.prompt, table.scene().asked_hand
        if not prompt:
            return
        if asked == slot.seat:
            prompt.press(digit_key(slot.index + 1))
        elif asked is not None:
            prompt.refuse("Not that hand: pick a lit card.")
        elif table.playback.is_held:
            prompt.press("enter")
        else:
            table.app.announce("First answer the question below")

    def _click_felt(self, mouse: Mouse) -> None:
        prompt = self._table.prompt
        if not prompt:
            if mouse.action == "left":
                self._table.playback.hurry()
        elif not self._table.asking.guard.is_just_after_pause(self._table.app.clock):
            prompt.press(prompt.key_for_blank(mouse) or "")
