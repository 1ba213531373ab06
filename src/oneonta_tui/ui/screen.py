"""What every screen provides."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from oneonta_tui.ui.app import App
from oneonta_tui.ui.canvas import Canvas
from oneonta_tui.ui.events import Mouse

FRAME_SECONDS = 1 / 40


class Tip(Struct, frozen=True):
    """A key of this screen, named and clickable in the bottom of the frame."""

    key: str
    label: str
    word: str


HELP_TIP = Tip("?", "?", "Help")
BACK_TIP = Tip("esc", "Esc", "Back")
SHOW_ME_TIP = Tip("m", "M", "Show me")
FORM_TIPS = Tip("down", "↑↓", "Choose"), Tip("right", "←→", "Change")


class Screen:
    floats = False  # Drawn over the screen below it, which waits.
    is_paced = False  # Up and Down change the speed of play.
    is_fleeting = False  # Any key ends it, even one that does something else too.
    is_for_others = False  # People point cameras at it, so no secret may be in the frame.
    title = "ONEONTA"  # In the frame. It also names the manual that F5 opens first.
    closing_keys: Sequence[str] = ("esc",)
    mouse_keys: Mapping[str, str] = {}  # The key that each action of the mouse stands for.

    def __init__(self, app: App) -> None:
        self.app = app

    @property
    def heading(self) -> str:
        return ""

    @property
    def tips(self) -> Sequence[Tip]:
        return (BACK_TIP,)

    @property
    def takes_text(self) -> bool:
        """Whether letters are the screen's own, and not shortcuts."""
        return False

    @property
    def is_asking(self) -> bool:
        """Whether one key could now make a move, so that no slip or held key may pass for it."""
        return False

    @property
    def takes_minus(self) -> bool:
        """Whether `-` is an answer itself, and so not the 6 of an AZERTY keyboard."""
        return False

    @property
    def stage(self) -> object:
        """Changes whenever a click in the same place could come to mean something else."""
        return None

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def advance(self, seconds: float) -> float | None:
        """Let time pass. Returns how soon to be called again, or None to sleep until a key."""
        return None

    def press(self, key: str) -> None:
        if key in self.closing_keys:
            self.dismiss()

    def overhears(self, typed: str, meaning: str) -> bool:
        """Whether this character starts some text, whatever key it would have been."""
        return False

    def paste(self, text: str) -> bool:
        """Called only if it `takes_text`. Returns whether all of the text fitted."""
        return False

    def click(self, action: object | None, mouse: Mouse) -> None:
        """`action` is the target that was drawn under the pointer, if any."""
        if mouse.action in self.mouse_keys:
            self.press(self.mouse_keys[mouse.action])

    def uncovered(self) -> None:
        """Called when the screen above has gone."""

    def dismiss(self) -> None:
        self.app.remove(self)

    def close(self) -> None:
        """Called once, when the screen is taken away."""
