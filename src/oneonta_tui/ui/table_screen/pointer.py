"""What the mouse does at the table."""

from oneonta_tui.table.questions import digit_key
from oneonta_tui.ui.app import App
from oneonta_tui.ui.canvas import Rect
from oneonta_tui.ui.events import Mouse
from oneonta_tui.ui.sizes import Size
from oneonta_tui.ui.table_screen.playback import Playback
from oneonta_tui.ui.table_screen.prompts import Prompts
from oneonta_tui.ui.table_screen.scene import Slot
from oneonta_tui.ui.table_screen.sorting import Sorting
from oneonta_tui.ui.widgets.prompt import Pick, Prompt


def _felt(size: Size) -> Rect:
    """Without the prompt bar: a click that just misses an answer is no click on the felt."""
    return Rect(1, 1, size.width - 2, size.height - 4)


class Pointer:
    def __init__(self, app: App, playback: Playback, prompts: Prompts, sorting: Sorting) -> None:
        self._app = app
        self._playback = playback
        self._prompts = prompts
        self._sorting = sorting
        self._grabbed: tuple[Slot, object] | None = None  # With the screen's stage at the time.

    @property
    def _prompt(self) -> Prompt | None:
        return self._sorting.prompt or self._prompts.prompt

    @property
    def grabbed(self) -> Slot | None:
        return self._grabbed[0] if self._grabbed else None

    def click(self, action: object | None, mouse: Mouse, stage: object) -> None:
        if mouse.action == "release":
            self._release(action, stage)
        elif mouse.action not in ("left", "right") or not self._prompts.stale_keys.is_seen:
            return
        elif isinstance(action, Slot) and mouse.action == "left":
            if self._app.settings.autosort or self._sorting.prompt:
                self._pick(action)
            else:
                # This may be the start of a drag, so the card is played on release.
                self._grabbed = (action, stage)
        elif isinstance(action, Pick):
            if self._prompt and mouse.action == "left":
                self._prompt.press(action.key)
        elif _felt(self._app.size).holds(mouse.x, mouse.y):
            self._click_felt(mouse)

    def _release(self, action: object | None, stage: object) -> None:
        grabbed, self._grabbed = self._grabbed, None
        if not grabbed or not isinstance(action, Slot) or action.seat != grabbed[0].seat:
            return
        slot, stage_then = grabbed
        if action != slot:
            self._sorting.move(slot, action)
        elif stage == stage_then:
            self._pick(slot)

    def _pick(self, slot: Slot) -> None:
        if not (prompt := self._prompt):
            return
        asked = prompt.question.hand
        if asked == slot.seat:
            prompt.press(digit_key(slot.index + 1))
        elif asked is not None:
            prompt.refuse("Not that hand: pick a lit card.")
        elif self._playback.is_held:
            prompt.press("enter")
        else:
            self._app.announce("First answer the question below")

    def _click_felt(self, mouse: Mouse) -> None:
        prompt = self._prompt
        if not prompt:
            if mouse.action == "left":
                self._playback.hurry()
        elif not self._prompts.stale_keys.is_just_after_pause(self._app.clock):
            prompt.press(prompt.key_for_blank(mouse) or "")
