"""Names the keys that work, in the bottom of the frame, after input that came to nothing."""

from oneonta_tui.ui.canvas import Canvas, Cell, Rect, clipped, width_of
from oneonta_tui.ui.colors import BLACK, YELLOW
from oneonta_tui.ui.events import Key
from oneonta_tui.ui.screen import Screen, Tip
from oneonta_tui.ui.widgets.prompt import Pick

_DIGITS = "1234567890"
_ENTER_TIP = Tip("enter", "Enter", "")
_HELP_TIP = Tip("f5", "F5", "Help")


class Reminder:
    """A key that leaves the picture as it was has meant nothing, whatever the screen."""

    def __init__(self) -> None:
        self._picture: list[list[Cell]] = []  # The last frame, without any reminder.
        self._doubt = ""
        self._lead = ""
        self._place: object = None

    def show(self, lead: str, place: object) -> None:
        """For as long as the player is at this place."""
        self._lead, self._place = lead, place

    def show_if_nothing_changes(self, lead: str) -> None:
        self._doubt = lead

    def clear(self) -> None:
        self._doubt, self._lead, self._place = "", "", None

    def draw(self, canvas: Canvas, screen: Screen, place: object) -> None:
        """Over a frame that is otherwise finished."""
        if self._doubt and canvas.rows == self._picture:
            self.show(self._doubt, place)
        self._doubt, self._picture = "", canvas.rows
        if self._lead and self._place == place:
            self._picture = [row.copy() for row in canvas.rows]
            _draw_bar(canvas, self._lead, _working_keys(canvas, screen))


def offered(canvas: Canvas) -> list[str]:
    """The keys of the choices that are on show."""
    return [*dict.fromkeys(each.key for each in canvas.actions() if isinstance(each, Pick))]


def _working_keys(canvas: Canvas, screen: Screen) -> list[Tip]:
    choices = offered(canvas)
    digits = "".join(digit for digit in _DIGITS if digit in choices)
    is_run = len(digits) > 2 and (digits in _DIGITS[:-1] or digits == _DIGITS)
    labels = [f"{min(digits)}-{max(digits)}"] if is_run else [*digits]
    labels += [key.upper() for key in choices if len(key) == 1 and key not in _DIGITS]
    tips = [Tip("", " ".join(labels), "")] if labels else []
    named = {tip.key for tip in screen.tips}
    if "enter" not in named and ("enter" in choices or Key("enter") in canvas.actions()):
        tips.append(_ENTER_TIP)
    return [*tips, *screen.tips, *([] if named & {"?", "f5"} else [_HELP_TIP])]


def _draw_bar(canvas: Canvas, lead: str, tips: list[Tip]) -> None:
    bar = Rect(1, canvas.height - 2, canvas.width - 2)
    texts = [f"{tip.label} {tip.word}".strip() for tip in tips]
    if width_of(f" {lead} {', '.join(texts)}") > bar.width:
        texts = [tip.label for tip in tips]
    canvas.fill(bar, YELLOW)
    canvas.target(bar, None)
    x = max(bar.x, (canvas.width - width_of(f"{lead} {', '.join(texts)}")) // 2)
    x = canvas.text(x, bar.y, lead, BLACK)
    for at, (tip, text) in enumerate(zip(tips, texts, strict=True)):
        end = canvas.text(x, bar.y, clipped(f"{',' * bool(at)} {text}", bar.right - x), BLACK)
        if tip.key:
            canvas.target(Rect(x + 1, bar.y, end - x - 1), Key(tip.key))
        x = end
